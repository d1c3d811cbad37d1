// Calls at an agent's pace, over TLS, at a simulated distance: the library, real DSH and real OpenClaw against the
// official SDK and OpenClaw's guarded fetch. All run at once, a few seconds out of step. The first call is left out.

import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../scripts/lib/run.mjs";
import { createDsh } from "../tests/support/hosts/dsh.mjs";
import { createOpenClaw, pluginSettings } from "../tests/support/hosts/openclaw.mjs";
import { call } from "../tests/support/llm.mjs";
import { packTarball, staged } from "../tests/support/package.mjs";
import { cleanEnv, execOk } from "../tests/support/process.mjs";
import { oneNoul } from "../tests/support/requests.mjs";
import { startServer } from "../tests/support/server.mjs";
import { median, printTable } from "./support/measure.mjs";
import { timerPlugin } from "./support/timer-plugin.mjs";
import { certificate, relayTo } from "./support/tls-relay.mjs";

const [PAUSE_MS, ROUND_TRIP_MS, SERVICE_MS, CALLS] = [30_000, 150, 80, 4];
const tls = certificate();
const env = { NODE_EXTRA_CA_CERTS: tls.path };
const server = await startServer({ latencyMs: SERVICE_MS });
const baseUrl = `${await relayTo(server.url, tls, ROUND_TRIP_MS)}/v1`;

async function paced(timeOne) {
  const times = [await timeOne(0)];
  while (times.length < CALLS) times.push(await sleep(PAUSE_MS).then(() => timeOne(times.length)));
  return times;
}

async function inScript(makeAsk) {
  const script = `const ask = await (${makeAsk})(${JSON.stringify({ baseUrl, library: staged("dist", "index.js") })});
    for (let n = 0; n < ${CALLS}; n++) {
      if (n > 0) await new Promise((resolve) => setTimeout(resolve, ${PAUSE_MS}));
      const started = performance.now();
      await ask({ ...${JSON.stringify(oneNoul())}, state: String(n) });
      console.log(performance.now() - started);
    }`;
  const printed = await execOk(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    env: cleanEnv(env),
  });
  return printed.trim().split("\n").map(Number);
}

const tarball = await packTarball();
const [dsh, openclaw] = [await createDsh({ env }), await createOpenClaw({ env })];
await dsh.install(tarball);
await openclaw.install(tarball);
openclaw.load("timer", timerPlugin());
openclaw.configure({ ...pluginSettings({ baseUrl }), agents: { defaults: { decisionModel: "typesafe/jev-latest" } } });
const gateway = await openclaw.startGateway();

const sides = {
  "Official SDK": () =>
    inScript(async ({ baseUrl }) => {
      const { TypeSafeClient } = await import("@typesafe-ai/sdk");
      const client = new TypeSafeClient({ apiKey: "key", baseURL: new URL(baseUrl).origin });
      return (request) => client.systemOne(request);
    }),
  "OpenClaw's guarded fetch": () =>
    paced(() =>
      gateway.rpc("timer.guarded", {
        url: `${baseUrl}/systemone`,
        body: JSON.stringify({ model: "jev-latest", ...oneNoul() }),
      }),
    ),
  "Ours, library": () =>
    inScript(async ({ baseUrl, library }) => (await import(library)).createClient({ baseUrl }).ask),
  "Ours, OpenClaw's decision runtime": () =>
    paced((n) =>
      gateway.rpc("timer.provider", {
        batch: { state: `${n}`, questions: { q: { type: "boolean", instructions: "So?" } } },
      }),
    ),
  /** Code Mode can read the receipt, whose time runs from our admission to our answer. */
  async "Ours, DSH"() {
    const code = (n) => `return (await tools.typesafe_ask(${JSON.stringify(oneNoul(`${n}`))})).receipt.elapsedMs;`;
    const step = (n) => () => sleep(n && PAUSE_MS, call("run_code", { code: code(n), description: "Ask" }));
    const steps = Array.from({ length: CALLS }, (_, n) => step(n));
    return (await dsh.turn(steps, { config: { baseUrl }, env: { DSH_TOOLS_MODE: "code" } })).results.map(Number);
  },
};
const times = await Promise.all(Object.values(sides).map((side, at) => sleep(4000 * at).then(side)));
const [sdk, guarded] = times.map((each) => median(each.slice(1)));
const row = (name, at) => {
  const later = median(times[at].slice(1));
  return [name, Math.round(times[at][0]), Math.round(later), (later / sdk).toFixed(2), (later / guarded).toFixed(2)];
};
printTable(`Latency in ms, calls ${PAUSE_MS / 1000} s apart; the floor is ${ROUND_TRIP_MS + SERVICE_MS}`, [
  ["Client", "First call", "Later calls", "Share of the SDK's", "Share of guarded fetch's"],
  ...Object.keys(sides).map(row),
]);
await Promise.all([dsh.close(), openclaw.close()]);
await server.close();
