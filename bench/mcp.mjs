// `jev mcp` against the least server and command hook on the official SDKs: start-up, and calls at an agent's pace over
// TLS at a simulated distance. The four kinds of call run at once, out of step.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { root } from "../scripts/lib/run.mjs";
import { rate } from "../tests/support/guard.mjs";
import { connect, connectTo, textOf } from "../tests/support/mcp.mjs";
import { cleanEnv, execOk } from "../tests/support/process.mjs";
import { oneNoul } from "../tests/support/requests.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";
import { median, printTable } from "./support/measure.mjs";
import { certificate, relayTo } from "./support/tls-relay.mjs";

const [PAUSE_MS, ROUND_TRIP_MS, SERVICE_MS, CALLS, STARTS] = [6000, 150, 80, 6, 15];
const tls = certificate();
const service = await startServer({ latencyMs: SERVICE_MS, answer: rate });
const env = {
  NODE_EXTRA_CA_CERTS: tls.path,
  TYPESAFE_BASE_URL: await relayTo(service.url, tls, ROUND_TRIP_MS),
  TYPESAFE_API_KEY: "key",
};
// On the later revision the client starts each server twice, first to learn what it speaks.
const options = { env, revision: "2025-11-25" };
const [sdkServer, sdkHook] = ["server", "hook"].map((name) => join(root, "bench", "support", `sdk-${name}.mjs`));
const outfile = join(scratch(), "bundled.mjs");
await build({ entryPoints: [sdkServer], outfile, bundle: true, minify: true, platform: "node", format: "esm" });

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const servers = {
  "Minimal server": () => connectTo([sdkServer], options),
  "Minimal server, bundled": () => connectTo([outfile], options),
  "jev mcp": () => connect(["--guard", "enforce"], options),
};
const starts = Object.keys(servers).map(() => []);
for (let round = 0; round < STARTS; round++) {
  for (const [at, start] of Object.values(servers).entries()) {
    const started = performance.now();
    const client = await start();
    await client.listTools();
    starts[at].push(performance.now() - started);
    await client.close();
  }
}
printTable(`From spawning to the list of tools, in ms; medians of ${STARTS}`, [
  ["Server", "Time"],
  ...Object.keys(servers).map((name, at) => [name, Math.round(median(starts[at]))]),
]);

// Each kind of call has its own server, so that none keeps another's connection open.
const clients = [await servers["Minimal server"](), await servers["jev mcp"](), await servers["jev mcp"]()];
const [minimal, ours, guarding] = clients;
const ask = (client) => async (n) => {
  const result = await client.callTool({ name: "typesafe_ask", arguments: oneNoul(`SAFE ${n}`) });
  assert.ok(!result.isError, textOf(result));
};
const toolCall = (n) => ({ agent: "claude", tool: "Bash", input: { command: `echo SAFE ${n}` } });
const hookEnv = cleanEnv(env);
const sides = {
  "Tool call, minimal server": ask(minimal),
  "Tool call, jev mcp": ask(ours),
  "Guarded call, command hook": async (n) =>
    assert.equal(
      await execOk(process.execPath, [sdkHook], { env: hookEnv, input: JSON.stringify(toolCall(n)) }),
      "{}\n",
    ),
  "Guarded call, jev mcp": async (n) =>
    assert.equal(textOf(await guarding.callTool({ name: "guard_tool_call", arguments: toolCall(n) })), "{}"),
};
const rows = Object.entries(sides).map(async ([name, call], at, all) => {
  const times = [];
  for (let n = 0; n < CALLS; n++) {
    await sleep(n === 0 ? (PAUSE_MS * at) / all.length : PAUSE_MS - times.at(-1));
    times.push(await timed(() => call(n)));
  }
  return [name, Math.round(times[0]), Math.round(median(times.slice(1)))];
});
printTable(`Latency in ms, calls ${PAUSE_MS / 1000} s apart; the floor is ${ROUND_TRIP_MS + SERVICE_MS}`, [
  ["Call", "First", "Later"],
  ...(await Promise.all(rows)),
]);
assert.equal(service.stats.answered, rows.length * CALLS, "every call reached the service");
await Promise.all(clients.map((client) => client.close()));
await service.close();
