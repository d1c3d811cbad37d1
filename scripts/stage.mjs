// Builds the package into build/package, which tests and benchmarks use. With --release the core is fully optimised.

import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { buildCore, writeGlue } from "./lib/core.mjs";
import { emitTypes } from "./lib/declarations.mjs";
import { buildEmbedded } from "./lib/embedded.mjs";
import { main, root } from "./lib/run.mjs";
import { useToolchain } from "./lib/toolchain.mjs";
import { buildWorkbook } from "./lib/workbook.mjs";

const template = join(root, "pkg-template");
/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** OpenClaw reads the skill's file, and DSH is given its parts. */
function readSkill() {
  const text = readFileSync(join(template, "skills", "typed-decisions", "SKILL.md"), "utf8");
  const parts = /^---\nname: (?<name>.*)\ndescription: (?<description>.*)\n---\n+(?<content>[\s\S]*)$/.exec(text);
  if (!parts) throw new Error("The skill must start with its name and description.");
  return parts.groups;
}

await main(async () => {
  await useToolchain();
  const manifest = readJson(join(root, "package.json"));
  // Built to one side, so that tests running meanwhile never see half a package.
  const next = join(root, "build", "next");
  const folders = { glueDir: join(root, "build", "glue"), distDir: join(next, "dist") };
  rmSync(next, { recursive: true, force: true });
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });

  const isRelease = process.argv.includes("--release");
  const { constants, types, openclaw } = await buildCore({ ...folders, isRelease });
  const { name: packageName, description, version } = manifest;
  writeGlue(folders.glueDir, { ...constants, packageName, description, version, skill: readSkill() }, types);
  await buildEmbedded(folders);
  buildWorkbook(folders);
  await bundle(folders.distDir, isRelease);
  emitTypes(folders);

  for (const name of ["cordis.patch.yml", "skills"])
    cpSync(join(template, name), join(folders.distDir, name), { recursive: true });
  const plugin = { ...readJson(join(template, "openclaw.plugin.json")), description, version, ...openclaw };
  writeFileSync(join(next, "openclaw.plugin.json"), `${JSON.stringify(plugin, null, 2)}\n`);
  for (const bin of Object.values(manifest.bin)) chmodSync(join(next, bin), 0o755);
  for (const name of ["package.json", "README.md", "LICENSE", ...manifest.files]) {
    const isMissing = !existsSync(join(next, name)) && existsSync(join(root, name));
    if (isMissing) cpSync(join(root, name), join(next, name), { recursive: true });
  }

  const staged = join(root, "build", "package");
  rmSync(staged, { recursive: true, force: true });
  renameSync(next, staged);
});
