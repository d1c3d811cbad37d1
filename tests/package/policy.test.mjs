// The manual's program with a policy, against the package as users get it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { packTarball } from "../support/package.mjs";
import { cleanEnv, exec, execOk } from "../support/process.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const TYPES = `import { createClient } from "jev-decisions";
  const jev = createClient();
  const questions = { team: { type: "choice", options: ["billing", "technical"] } } as const;
  const judged = await jev.ask({ state: "s", questions, policy: "team.json" });
  const team: "billing" | "technical" = judged.answers.team.choice;
  const verdict: "accept" | "reject" | "review" = judged.verdict;
  // @ts-expect-error there is no verdict without a policy
  (await jev.ask({ state: "s", questions, examples: [{ text: "t", label: "billing" }] })).verdict;
  // @ts-expect-error only a policy brings a question
  await jev.ask({ state: "s" });
  await jev.map({ rows: ["s"], policy: { jevPolicy: 2 } });`;

test("a policy that is imported as an object gives a typed verdict", async (t) => {
  const page = readFileSync(join(root, "docs", "library.md"), "utf8");
  const [, program] = page.match(/## With a policy.*?```ts\n(.*?)```/s);
  const cwd = scratch({ "package.json": { private: true, type: "module" }, "main.ts": program, "types.ts": TYPES });
  cpSync(join(root, "examples", "triage"), cwd, { recursive: true });
  await execOk("npm", ["install", "--offline", "--no-audit", await packTarball()], { cwd });
  const labelled = readFileSync(join(cwd, "labelled.csv"), "utf8").split("\n");
  const isNo = (state) => labelled.some((line) => line.includes(state) && line.endsWith(",no"));
  const server = await serverFor(t, { answer: (_, { state }) => (isNo(state) ? 0.1 : 0.9) });
  const options = { cwd, env: cleanEnv(server.env) };
  const calibrate = "calibrate labelled.csv --column body --questions questions.json --save refund.json";
  await execOk(join(cwd, "node_modules", ".bin", "jev"), calibrate.split(" "), options);

  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts", "types.ts"];
  const { code, stdout } = await exec(join(root, "node_modules", ".bin", "tsc"), flags, { cwd });
  assert.equal(code, 0, stdout);
  assert.equal(await execOk(process.execPath, ["main.ts"], options), "refund\n");
});
