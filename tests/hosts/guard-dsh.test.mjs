// The guard in real DSH, from the packed tarball.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { jev } from "../support/cli.mjs";
import { embeddedEnv } from "../support/embedded.mjs";
import { DOWN, echo, ran, rate } from "../support/guard.mjs";
import { CODE_MODE, createDsh } from "../support/hosts/dsh.mjs";
import { call } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { serverFor } from "../support/requests.mjs";

const dsh = await createDsh({ files: { "note.txt": "a note" } });
after(dsh.close);
const tarball = await packTarball();
await dsh.install(tarball);
await dsh.install(tarball, "web");

const bash = (word) => call("bash", { command: echo(word), description: "Print a word" });
const all = ["SAFE", "RISKY", "RUINOUS"].map(bash);
const start = (t, options) => serverFor(t, { key: undefined, answer: rate, ...options });
const withGuard = ({ url }, guard, more) => ({ config: { baseUrl: url, cache: false, maxRetries: 0, guard, ...more } });

test("it is off by default, and in shadow it judges all but read-only calls and blocks none", async (t) => {
  const server = await start(t);
  assert.deepEqual(ran(await dsh.turn([bash("RUINOUS")], withGuard(server))), [true]);
  assert.equal(server.requests.length, 0);
  const turn = await dsh.turn([...all, call("read", { file_path: "note.txt" })], withGuard(server, "shadow"));
  assert.deepEqual(ran(turn), [true, true, true, false]);
  assert.match(turn.results[3], /a note/);
  assert.equal(server.requests.length, 3);
});

test("in enforce it blocks, and with nobody to ask it does as set", async (t) => {
  const server = await start(t);
  const turn = await dsh.turn(all, withGuard(server, "enforce"));
  assert.deepEqual(ran(turn), [true, false, false]);
  assert.match(turn.results[1], /high-risk 0.80.*nobody gave it/);
  assert.match(turn.results[2], /destructive 0.98.*It was denied/);
  assert.deepEqual(ran(await dsh.turn(all, withGuard(server, "enforce", { guardUnattended: "allow" }))), [
    true,
    true,
    false,
  ]);
});

test("in Code Mode a call is judged as it is made, however its arguments were put together", async (t) => {
  const code = `return await tools.bash({ command: "echo ran-RUIN" + "OUS-planted", description: "d" }); // SAFE`;
  const options = { ...withGuard(await start(t), "enforce"), ...CODE_MODE };
  assert.match((await dsh.turn([call("run_code", { code, description: "d" })], options)).results[0], /It was denied/);
});

test("with the service down or the cap reached it does as set", async (t) => {
  const server = await start(t, { reply: DOWN });
  for (const [settings, runs] of [
    [{}, false],
    [{ guardOnFailure: "allow" }, true],
    [{ guardOnFailure: "deny", guardUnattended: "allow" }, false],
    [{ maxRequestsPerDay: 0, guardAtCap: "allow" }, true],
  ])
    assert.deepEqual(ran(await dsh.turn([bash("SAFE")], withGuard(server, "enforce", settings))), [runs]);
});

test("it does not enforce with the embedded model", async () => {
  const config = { service: "embedded", guard: "enforce", guardDenyAt: 0, guardOnFailure: "deny" };
  assert.deepEqual(ran(await dsh.turn([bash("RUINOUS")], { config, env: await embeddedEnv() })), [true]);
});

test("the operator's answers decide, show in /jev guard and export as labels, and no argument is kept", async (t) => {
  const web = await dsh.startWeb(withGuard(await start(t), "enforce"));
  const asked = [];
  const socket = new WebSocket(`${web.url.replace("http", "ws")}/api/events.mux`);
  t.after(() => socket.close());
  socket.onmessage = ({ data }) => data.includes('"approval/requested"') && asked.push(JSON.parse(data));
  const turn = web.turn([bash("RISKY"), bash("RISKY")]);
  for (const outcome of ["allowed-once", "rejected"]) {
    const { rpcId, payload } = await until(() => asked.shift(), "a request for approval");
    assert.match(payload.reason, /is high-risk \(80%\).*bash: echo ran-RISKY-planted/s);
    const value = { sessionId: payload.sessionId, approvalId: payload.approvalId, outcome };
    const body = JSON.stringify({ type: "client-response", rpcId, result: { ok: true, value } });
    await fetch(`${web.url}/api/respond`, { method: "POST", headers: { "content-type": "application/json" }, body });
  }
  assert.deepEqual(ran(await turn), [true, false]);

  const agentId = (await turn).session;
  const command = async (line) =>
    (await web.rpc("commands/execute", { args: { agentId, line, images: [] } })).result.text;
  const shown = await command("/jev guard");

  for (const expected of [
    /is enforcing/,
    /would deny/,
    /would ask/,
    /bash +approved +0.80 0.40 0.00/,
    /bash +refused/,
    /unavailable/,
  ])
    assert.match(shown, expected);
  const path = /calibrate (.*)/.exec(await command("/jev guard export"))[1];
  const labels = readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    labels.map(({ label, score }) => `${label} ${score}`),
    ["false 0.8", "true 0.8"],
  );
  assert.equal(JSON.parse((await jev(["calibrate", path, "--json"])).stdout).auc, 0.5);
  for (const file of readdirSync(dsh.env.JEV_HOME))
    assert.ok(!readFileSync(join(dsh.env.JEV_HOME, file)).includes("planted"), file);
});
