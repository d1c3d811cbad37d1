// Builds the core's wasm module and the modules that the shim imports as `#glue/...`.

import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "./run.mjs";
import { WASM_TARGET } from "./toolchain.mjs";

/**
 * Writes `core.js` and `core.d.ts` to `glueDir` and `core.wasm` to `distDir`, and gives the core's definitions.
 * @param {{ glueDir: string, distDir: string, isRelease: boolean }} options
 */
export async function buildCore({ glueDir, distDir, isRelease }) {
  const profile = isRelease ? "release" : "stage";
  const remap = [`${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`].map(
    (pair) => `--remap-path-prefix=${pair}`,
  );
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(remap)}`;
  run("cargo", ["build", "--locked", "--lib", "--profile", profile, "--target", WASM_TARGET, "--config", config], {
    stdio: ["ignore", 2, 2],
  });

  const compiled = join(root, "target", WASM_TARGET, profile, "jev_decisions.wasm");
  const bound = join(root, "target", "bound", profile);
  const wasm = join(bound, "core_bg.wasm");
  const done = join(bound, "done");
  if ((statSync(done, { throwIfNoEntry: false })?.mtimeMs ?? 0) < statSync(compiled).mtimeMs) {
    const options = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
    // wasm-opt is left out: it saves 5%, and its inlining adds a third to the time that a first call spends compiling.
    if (isRelease) options.push("--remove-name-section");
    run("wasm-bindgen", [...options, "--out-name", "core", "--out-dir", bound, compiled]);
    writeFileSync(done, "");
  }
  for (const file of ["core.js", "core.d.ts"]) copyFileSync(join(bound, file), join(glueDir, file));
  copyFileSync(wasm, join(distDir, "core.wasm"));

  const core = await import(pathToFileURL(join(glueDir, "core.js")).href);
  core.initSync({ module: readFileSync(wasm) });
  return JSON.parse(core.definitions());
}

/**
 * Writes what the shim needs to know before any wasm is compiled, as `constants.ts`, and the public types.
 * @param {string} glueDir
 * @param {Record<string, unknown>} constants
 * @param {string} types
 */
export function writeGlue(glueDir, constants, types) {
  const toolType = `export interface ToolDefinition {
  name: string;
  offeredIf: Record<string, boolean>;
  label: string;
  description: string;
  parameters: object;
  output: { properties: object; [keyword: string]: unknown };
}`;
  /** @type {Record<string, string>} */
  const casts = { tools: " as ToolDefinition[]", failures: " as const" };
  const lines = Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)}${casts[name] ?? ""};`,
  );
  writeFileSync(join(glueDir, "constants.ts"), `${[toolType, ...lines].join("\n")}\n`);
  writeFileSync(join(glueDir, "types.d.ts"), types);
}
