// Bundles the shim. docs/architecture.md says which runtime gets which build of the library.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { root } from "./run.mjs";

const NODE_ENTRIES = {
  index: "js-shim/library/node.ts",
  jev: "js-shim/cli/jev.ts",
  "jev-gate": "js-shim/cli/jev-gate.ts",
  openclaw: "js-shim/openclaw/entry.ts",
  "embedded-worker": "js-shim/embedded/worker.ts",
  "workbook-worker": "js-shim/workbook/worker.ts",
  cli: "js-shim/cli/run.ts",
  mcp: "js-shim/mcp/server.ts",
  programs: "js-shim/cli/programs.ts",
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

/**
 * The proxy agents import `kerberos` only for an option that we do not set. Users' bundlers would fail to find it.
 * @type {import("esbuild").Plugin}
 */
const noKerberos = {
  name: "no-kerberos",
  setup(build) {
    build.onResolve({ filter: /^kerberos$/ }, ({ path }) => ({ path, namespace: "empty" }));
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** The proxy agents' logger is CommonJS, and requires Node's own modules. See js-shim/node/builtins.ts for the form. */
const DEFINE_REQUIRE =
  'import NodeModule from "node:module";\nconst require = NodeModule.createRequire(process.execPath);';
const DEFINE_MODULE_URL = '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;';

/**
 * OpenClaw copies and hashes the whole package at each start, so this copy is kept small. A quality above 9 takes ten
 * times as long, and an unoptimised core is too large even for 9.
 * @param {string} distDir
 * @param {boolean} isRelease
 */
function packedCore(distDir, isRelease) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: isRelease ? 9 : 1 };
  return brotliCompressSync(readFileSync(join(distDir, "core.wasm")), { params }).toString("base64");
}

/**
 * @param {string} distDir
 * @param {boolean} isRelease
 */
export async function bundle(distDir, isRelease) {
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
  /** @type {import("esbuild").BuildOptions} */
  const forNode = { ...common, platform: "node", target: "node20" };
  const builds = await Promise.all([
    build({
      ...forNode,
      entryPoints: NODE_ENTRIES,
      plugins: [entriesStayApart, noKerberos],
      banner: { js: DEFINE_REQUIRE },
      external: ["openclaw/*"],
      alias: { "@modelcontextprotocol/server/_shims": "./js-shim/mcp/sdk-shims.ts" },
    }),
    // Jest cannot run `import()`, so these hold all their code.
    build({
      ...forNode,
      entryPoints: { index: NODE_ENTRIES.index, testing: "js-shim/library/testing.ts" },
      format: "cjs",
      plugins: [noKerberos],
      outExtension: { ".js": ".cjs" },
      banner: { js: DEFINE_MODULE_URL },
      define: { "import.meta.url": "moduleUrl" },
    }),
    build({
      ...forNode,
      entryPoints: { bundled: "js-shim/library/bundled.ts" },
      plugins: [entriesStayApart],
      // With `import.meta.url` in sight, webpack would copy files that this build never reads.
      define: { PACKED_CORE: JSON.stringify(packedCore(distDir, isRelease)), "import.meta.url": "undefined" },
    }),
    build({
      ...common,
      entryPoints: ["browser", "workerd", "testing"].map((name) => `js-shim/library/${name}.ts`),
      target: "es2022",
      external: ["./core.wasm"],
    }),
    // DSH's page takes one classic script, and lends it React and its own components.
    build({
      ...common,
      entryPoints: { client: "js-shim/page/entry.tsx" },
      target: "es2022",
      format: "iife",
      globalName: "page",
      loader: { ".css": "text" },
      external: ["react", "@deepseek-ai/*"],
      banner: { js: 'window.__ModuleLoader__.load({ id: "jev-decisions", factory(require) {' },
      footer: { js: "return page;\n} });" },
    }),
  ]);
  const inputs = Object.assign({}, ...builds.map(({ metafile }) => metafile?.inputs));
  writeFileSync(join(root, "build", "metafile.json"), JSON.stringify({ inputs }));
}
