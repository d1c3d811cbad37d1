// The library's type declarations. They are CommonJS, which every setting of TypeScript can read, and an ES module
// re-exports each entry.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root, run } from "./run.mjs";

const ENTRIES = { index: "library/node", testing: "library/testing" };
/** The name under which the core's own types are published. */
const CORE = "core";
const IMPORTED = /(?<=from "|import\(")(?:#glue\/types\.js|\.[^"]*\.ts)(?=")/g;

/** @param {{ glueDir: string, distDir: string }} folders */
export function emitTypes({ glueDir, distDir }) {
  const emitted = join(root, "build", "types");
  rmSync(emitted, { recursive: true, force: true });
  const onlyDeclarations = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run("tsc", [...onlyDeclarations, "--rootDir", ".", "--outDir", emitted]);

  // The loop also visits the names that it adds, and so publishes whatever an entry can reach.
  const names = new Set(Object.values(ENTRIES));
  for (const name of names) {
    const source = name === CORE ? join(glueDir, "types.d.ts") : join(emitted, "js-shim", `${name}.d.ts`);
    const folder = posix.dirname(name);
    const text = readFileSync(source, "utf8").replace(IMPORTED, (path) => {
      const imported = path.startsWith("#") ? CORE : posix.join(folder, path.slice(0, -".ts".length));
      names.add(imported);
      const relative = posix.relative(folder, `${imported}.cjs`);
      return relative.startsWith(".") ? relative : `./${relative}`;
    });
    mkdirSync(join(distDir, "types", folder), { recursive: true });
    writeFileSync(join(distDir, "types", `${name}.d.cts`), text);
  }
  for (const [entry, name] of Object.entries(ENTRIES))
    writeFileSync(join(distDir, "types", `${entry}.d.ts`), `export * from "./${name}.cjs";\n`);
}
