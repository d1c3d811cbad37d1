// Whole processes: `jev ask` against a minimal SDK script, and the time to load each host's entry and register.

import { statSync } from "node:fs";
import { root } from "../scripts/lib/run.mjs";
import { staged } from "../tests/support/package.mjs";
import { cleanEnv, execOk } from "../tests/support/process.mjs";
import { KEY, ticket } from "../tests/support/requests.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";
import { median, printTable } from "./support/measure.mjs";

const RUNS = 31;
const server = await startServer({ key: KEY });
const entry = (name) => JSON.stringify(staged("dist", name));
// A host has long since loaded Node's own modules, and every method of these stand-ins does nothing.
const timeLoad = (
  load,
) => `for (const name of ["fs", "os", "path", "util", "tty", "module", "crypto", "http"]) await import("node:" + name);
  const { createRequire } = await import("node:module");
  const host = new Proxy(() => {}, { get: () => host });
  const started = performance.now();
  ${load};
  console.log(performance.now() - started);`;
const cwd = scratch({
  "empty.mjs": "",
  "sdk.mjs": `import { readFileSync } from "node:fs";
    import { TypeSafeClient } from ${JSON.stringify(`${root}/node_modules/@typesafe-ai/sdk/dist/index.mjs`)};
    console.log(JSON.stringify(await new TypeSafeClient().systemOne(JSON.parse(readFileSync(0, "utf8")))));`,
  "dsh.mjs": timeLoad(`(await import(${entry("index.js")})).apply(host, {})`),
  "openclaw.mjs": timeLoad(`createRequire(import.meta.url)(${entry("openclaw.js")}).default.register(host)`),
});
const env = cleanEnv({ TYPESAFE_BASE_URL: server.url, TYPESAFE_API_KEY: KEY, NODE_OPTIONS: undefined });

const sides = {
  "Node, empty script": ["empty.mjs"],
  "Minimal SDK script": ["sdk.mjs"],
  "`jev ask - --json`": [staged("dist", "jev.js"), "ask", "-", "--json"],
  "Loading the DSH plugin": ["dsh.mjs"],
  "Loading the OpenClaw plugin": ["openclaw.mjs"],
};
const times = Object.keys(sides).map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [at, args] of Object.values(sides).entries()) {
    const started = performance.now();
    const printed = await execOk(process.execPath, args, {
      cwd,
      env,
      input: JSON.stringify({ ...ticket, state: `Run ${run}` }),
    });
    times[at].push(Number(printed) || performance.now() - started);
  }
}
await server.close();
printTable(
  `Start-up in ms, median of ${RUNS}. The core wasm is ${(statSync(staged("dist", "core.wasm")).size / 1e6).toFixed(2)} MB`,
  [["What", "Time"], ...Object.keys(sides).map((name, at) => [name, median(times[at]).toFixed(1)])],
);
