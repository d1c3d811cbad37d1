// Whole processes: `jev ask` against a minimal SDK script, and the time that each real host takes to load the plugin.

import { root } from "../scripts/lib/run.mjs";
import { staged } from "../tests/support/package.mjs";
import { cleanEnv, execOk } from "../tests/support/process.mjs";
import { KEY, ticket } from "../tests/support/requests.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";
import { loadsInDsh, loadsInOpenClaw } from "./support/host-loading.mjs";
import { median, printTable } from "./support/measure.mjs";

const RUNS = 31;
const HOST_RUNS = 5;
const server = await startServer({ key: KEY });
const cwd = scratch({
  "empty.mjs": "",
  "sdk.mjs": `import { readFileSync } from "node:fs";
    import { TypeSafeClient } from ${JSON.stringify(`${root}/node_modules/@typesafe-ai/sdk/dist/index.mjs`)};
    console.log(JSON.stringify(await new TypeSafeClient().systemOne(JSON.parse(readFileSync(0, "utf8")))));`,
});
const env = cleanEnv({ TYPESAFE_BASE_URL: server.url, TYPESAFE_API_KEY: KEY, NODE_OPTIONS: undefined });

const sides = {
  "Node, empty script": ["empty.mjs"],
  "Minimal SDK script": ["sdk.mjs"],
  "`jev ask - --json`": [staged("dist", "jev.js"), "ask", "-", "--json"],
};
const times = Object.keys(sides).map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [at, args] of Object.values(sides).entries()) {
    const started = performance.now();
    await execOk(process.execPath, args, {
      cwd,
      env,
      input: JSON.stringify({ ...ticket, state: `Run ${run}` }),
    });
    times[at].push(performance.now() - started);
  }
}
await server.close();
printTable(`Start-up in ms, median of ${RUNS}`, [
  ["What", "Time"],
  ...Object.keys(sides).map((name, at) => [name, median(times[at]).toFixed(1)]),
]);

const [dsh, openclaw] = [await loadsInDsh(HOST_RUNS), await loadsInOpenClaw(HOST_RUNS)];
printTable(`Loading and registering the plugin in ms, median of ${HOST_RUNS}`, [
  ["Where", "Time"],
  ["DSH", median(dsh).toFixed(1)],
  ["OpenClaw's gateway", median(openclaw.ours).toFixed(1)],
  ["The same, with the host's copying and hashing of the package", median(openclaw.whole).toFixed(1)],
]);
