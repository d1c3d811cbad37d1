// The guard in real OpenClaw, from the packed tarball.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DOWN, echo, ran, rate } from "../support/guard.mjs";
import { createOpenClaw, pluginSettings } from "../support/hosts/openclaw.mjs";
import { call } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { startServer } from "../support/server.mjs";

const server = await startServer({ answer: rate });
const openclaw = await createOpenClaw({ files: { "note.txt": "a note" } });
after(() => Promise.all([openclaw.close(), server.close()]));
await openclaw.install(await packTarball());
openclaw.configure(pluginSettings({ baseUrl: `${server.url}/v1`, cache: false, maxRetries: 0 }));

const exec = (word) => call("exec", { command: echo(word) });
const all = ["SAFE", "RISKY", "RUINOUS"].map(exec);
let gateway;
const set = (settings) => gateway.patchConfig(pluginSettings(settings));

test("outside the gateway nobody can answer, so it does as set", async () => {
  openclaw.configure(pluginSettings({ guard: "enforce", guardUnattended: "allow" }));
  const turn = openclaw.llm.script(all);
  await openclaw.cli(["agent", "--local", "--agent", "main", "--message", turn.prompt, "--json"]);
  assert.deepEqual(ran(turn), [true, true, false]);
});

test("it runs under agent exec too, where the host by itself calls no hooks", async () => {
  assert.deepEqual(ran(await openclaw.agentExec(all)), [true, true, false]);
});

test("it is off by default, and in shadow it records all but read-only calls and blocks none", async () => {
  openclaw.configure(pluginSettings({ guard: null, guardUnattended: null }));
  gateway = await openclaw.startGateway();
  server.requests.length = 0;
  assert.deepEqual([ran(await gateway.turn([exec("RUINOUS")])), server.requests.length], [[true], 0]);
  await set({ guard: "shadow" });
  const turn = await gateway.turn([...all, call("read", { path: "note.txt" })]);
  assert.deepEqual([ran(turn), server.requests.length], [[true, true, true, false], 3]);
  assert.match(turn.results[3], /a note/);
  const { reply } = await gateway.command("/jev guard");
  assert.match(reply, /shadow mode.*Would have been held: 2.*exec +would deny.*exec +would ask/s);
  assert.doesNotMatch(reply, /planted/);
});

test("in enforce it blocks or asks, and the operator's answers export as labels", async () => {
  await set({ guard: "enforce" });
  const turn = gateway.turn([...all, exec("RISKY")]);
  const answered = [];
  for (const decision of ["allow-once", "deny"]) {
    const { id, request } = await gateway.event("plugin.approval.requested", ({ id }) => !answered.includes(id));
    assert.equal(request.title, `Risky exec: ${echo("RISKY")}`);
    answered.push(id);
    await gateway.rpc("plugin.approval.resolve", { id, decision });
  }
  assert.deepEqual(ran(await turn), [true, true, false, false]);
  assert.match((await turn).results[2], /destructive 0.98.*It was denied/);
  const path = /calibrate (\S*)/.exec((await gateway.command("/jev guard export")).reply)[1];
  assert.deepEqual(readFileSync(path, "utf8").match(/"label":\w+/g), ['"label":false', '"label":true']);
});

test("with the service down it does as set", async () => {
  server.set({ reply: DOWN });
  for (const [guardOnFailure, runs] of [
    ["allow", true],
    ["deny", false],
  ]) {
    await set({ guardOnFailure });
    assert.deepEqual(ran(await gateway.turn([exec("SAFE")])), [runs]);
  }
});
