// Builds the embedded model's wasm module.

import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { root, run } from "./run.mjs";

const targetDir = join(root, "embedded", "target");
/** Holds `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` for each crate that has been built. */
export const boundDir = join(targetDir, "bound");

/**
 * Compiles a crate with the embedded model's flags and binds it. The speed baseline is built by this too, so that the
 * two sides differ only in their code.
 * @param {string} crateDir relative to the repository
 * @param {string} name the crate's library name
 */
export function buildSimdCrate(crateDir, name) {
  const flags = [
    "-Ctarget-feature=+simd128",
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    `--remap-path-prefix=${root}/=`,
  ];
  const target = "wasm32-unknown-unknown";
  run("cargo", ["build", "--release", "--locked", "--target", target, "--target-dir", targetDir], {
    cwd: join(root, crateDir),
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    stdio: ["ignore", 2, 2],
  });

  const compiled = join(targetDir, target, "release", `${name}.wasm`);
  const boundAt = statSync(join(boundDir, `${name}.d.ts`), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (boundAt < statSync(compiled).mtimeMs) {
    const options = ["--target", "web", "--remove-name-section", "--omit-default-module-path"];
    run("wasm-bindgen", [...options, "--out-dir", boundDir, compiled], { stdio: ["ignore", 2, 2] });
  }
}

/**
 * Copies a bound module's `NAME.js` and `NAME.d.ts` to `glueDir`, and its wasm to `distDir` as `NAME.wasm.br`.
 * OpenClaw copies and hashes the whole package at each start, which costs more than unpacking a module when it is used.
 * @param {string} from
 * @param {string} name
 * @param {{ glueDir: string, distDir: string }} folders
 */
export function copyModule(from, name, { glueDir, distDir }) {
  mkdirSync(glueDir, { recursive: true });
  mkdirSync(distDir, { recursive: true });
  for (const file of [`${name}.js`, `${name}.d.ts`]) copyFileSync(join(from, file), join(glueDir, file));
  const wasm = readFileSync(join(from, `${name}_bg.wasm`));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
  writeFileSync(join(distDir, `${name}.wasm.br`), brotliCompressSync(wasm, { params }));
}

/** @param {{ glueDir: string, distDir: string }} folders */
export async function buildEmbedded(folders) {
  buildSimdCrate("embedded", "embedded");
  copyModule(boundDir, "embedded", folders);
}
