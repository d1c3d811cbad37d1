// Skills to find, a service that finds them, and a search for what must not have been written down.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SKILLS = { "pdf-forms": "Fill in PDF forms", "sql-tuning": "Speed up slow database queries" };

export const skillFiles = (folder) =>
  Object.fromEntries(
    Object.entries(SKILLS).map(([name, description]) => [
      `${folder}/${name}/SKILL.md`,
      `---\nname: ${name}\ndescription: ${description}\n---\n\nSteps.\n`,
    ]),
  );

/** For the test server: a finder's choice goes to the option that the task names in «», and otherwise to "none". */
export function chooseNamed({ type, criteria }, { state }) {
  if (type !== "choice" || !state.task) return undefined;
  const wanted = /«(.*)»/.exec(state.task)?.[1] ?? "none";
  return Object.keys(criteria).map((label) => Number(label === wanted));
}

/** Installed code is left out, since OpenClaw copies and removes a great deal of it as it runs. */
export function filesHolding(folder, text) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return readFileSync(path).includes(text) ? [path] : [];
    return entry.isDirectory() && !["node_modules", "plugin-captures"].includes(entry.name)
      ? filesHolding(path, text)
      : [];
  });
}
