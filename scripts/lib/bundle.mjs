// Bundles the shim, and emits the library's type declarations.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const NODE_ENTRIES = {
  index: "js-shim/library/node.ts",
  jev: "js-shim/cli/jev.ts",
  "jev-gate": "js-shim/cli/jev-gate.ts",
  openclaw: "js-shim/openclaw/entry.ts",
  "embedded-worker": "js-shim/embedded/worker.ts",
  "workbook-worker": "js-shim/workbook/worker.ts",
  cli: "js-shim/cli/run.ts",
  git: "js-shim/cli/git.ts",
  proxy: "js-shim/node/proxy.ts",
  embedded: "js-shim/embedded/index.ts",
};

/**
 * Each file that Node loads costs about a millisecond, so an entry holds all its code but that of the other entries.
 * @type {import("esbuild").Plugin}
 */
const entriesStayApart = {
  name: "entries-stay-apart",
  setup(build) {
    const names = new Map(Object.entries(NODE_ENTRIES).map(([name, source]) => [join(root, source), name]));
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const name = kind !== "entry-point" && names.get(join(resolveDir, path));
      return name ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

/** The declarations that the package's root can reach. */
const PUBLIC_TYPES = [
  "library/node",
  "library/types",
  "library/questions",
  "library/map",
  "library/calibration",
  "library/labelled",
  "core/error",
  "core/sdk-image",
  "dsh/plugin",
  "dsh/host",
  "dsh/service",
  "library/browsing",
];

/** @param {string} distDir */
export async function bundle(distDir) {
  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const common = {
    absWorkingDir: root,
    outdir: distDir,
    bundle: true,
    format: "esm",
    metafile: true,
    logLevel: "warning",
  };
  const builds = await Promise.all([
    build({
      ...common,
      entryPoints: NODE_ENTRIES,
      platform: "node",
      target: "node20",
      plugins: [entriesStayApart],
      // The proxy agents' logger is CommonJS, and requires Node's own modules.
      banner: {
        js: 'import { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);',
      },
      external: ["openclaw/*"],
    }),
    build({ ...common, entryPoints: { browser: "js-shim/library/browser.ts" }, target: "es2022" }),
    // DSH's page takes one classic script, and lends it React and its own components.
    build({
      ...common,
      entryPoints: { client: "js-shim/page/entry.tsx" },
      target: "es2022",
      format: "cjs",
      loader: { ".css": "text" },
      external: ["react", "@deepseek-ai/*"],
      banner: { js: 'window.__ModuleLoader__.load({ id: "jev-decisions", factory(require) {\nconst module = {};' },
      footer: { js: "return module.exports;\n} });" },
    }),
  ]);
  const inputs = Object.assign({}, ...builds.map(({ metafile }) => metafile?.inputs));
  writeFileSync(join(root, "build", "metafile.json"), JSON.stringify({ inputs }));
}

/** @param {{ glueDir: string, distDir: string }} folders */
export function emitTypes({ glueDir, distDir }) {
  const emitted = join(root, "build", "types");
  rmSync(emitted, { recursive: true, force: true });
  run("tsc", [
    "--noEmit",
    "false",
    "--noCheck",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    emitted,
  ]);
  for (const name of PUBLIC_TYPES)
    cpSync(join(emitted, "js-shim", `${name}.d.ts`), join(distDir, "types", `${name}.d.ts`));
  cpSync(join(glueDir, "types.d.ts"), join(distDir, "types", "core.d.ts"));
}
