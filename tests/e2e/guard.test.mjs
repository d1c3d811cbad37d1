// The guard on a stand-in for DSH, for what the real host makes hard to arrange.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { echo, rate } from "../support/guard.mjs";
import { importStaged } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { apply } = await importStaged();

/** Gives a function from a command's word, and what the other plugins decide, to the final decision. */
function guardFor({ url }, settings, services, files = {}) {
  process.env.JEV_HOME = scratch(files);
  const listeners = {};
  const context = {
    tools: { register() {} },
    get: (name) => services?.[name],
    inject() {},
    provide() {},
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
  };
  apply(context, { baseUrl: url, apiKey: KEY, guard: "enforce", ...settings });
  const execution = (word) => ({ name: "bash", arguments: { command: echo(word) }, agent: { id: "a", session: {} } });
  return (word, kind = "allow") => listeners["tools/pre-execute"](execution(word), async () => ({ kind }));
}

function record(sql) {
  const database = new DatabaseSync(`${process.env.JEV_HOME}/ledger.db`);
  const rows = database.prepare(sql).all();
  database.close();
  return rows;
}

test("it never loosens what another plugin decided", async (t) => {
  const approval = { request: async () => "allowed-once" };
  const decide = guardFor(await serverFor(t, { answer: rate }), { guardUnattended: "allow" }, { approval });
  for (const [word, theirs, expected] of [
    ["SAFE", "deny", "deny"],
    ["SAFE", "ask", "ask"],
    ["RISKY", "ask", "ask"],
    ["RISKY", "allow", "allow"],
    ["RUINOUS", "ask", "deny"],
  ])
    assert.equal((await decide(word, theirs)).kind, expected);
});

test("a policy that refuses without asking makes no label, and a failing approval service lets nothing through", async (t) => {
  const server = await serverFor(t, { answer: rate });
  const never = guardFor(server, {}, { approval: { request: async () => "rejected", effectivePolicy: () => "never" } });
  assert.match((await never("RISKY")).reason, /nobody gave it/);
  assert.equal(record("SELECT approved FROM guard")[0].approved, null);
  assert.equal((await guardFor(server, {}, { approval: { request: assert.fail } })("RISKY")).kind, "ask");
});

test("a mode saved by the settings page holds, even while another setting is wrong", async (t) => {
  const server = await serverFor(t, { answer: rate });
  const saved = { "dsh-settings.json": { version: 1, settings: { guard: "enforce" } } };
  assert.equal((await guardFor(server, { guard: undefined }, undefined, saved)("RUINOUS")).kind, "deny");
  const broken = guardFor(server, { guard: undefined, maxRetries: "many" }, undefined, saved);
  assert.match((await broken("SAFE")).reason, /maxRetries/);
  const cutShort = { "dsh-settings.json": '{"version": 1, "settings": {"guard": "enforce", "mod' };
  assert.match((await guardFor(server, { guard: undefined }, undefined, cutShort)("SAFE")).reason, /is damaged/);
});

test("a guard that was enforcing by a saved mode denies a call when the core cannot be asked", async (t) => {
  const saved = { "dsh-settings.json": { version: 1, settings: { guard: "enforce" } } };
  const services = {};
  const decide = guardFor(await serverFor(t, { answer: rate }), { guard: undefined }, services, saved);
  assert.equal((await decide("SAFE")).kind, "allow");
  services.workingDirectory = { ensure: () => Promise.reject(new Error("gone")) };
  assert.match((await decide("SAFE")).reason, /guard stopped/);
});

test("a credential store that fails is waited for once, so that a silent one cannot double the deadline", async (t) => {
  const resolve = t.mock.fn(() => Promise.reject(new Error("locked")));
  const settings = { apiKey: undefined, apiKeyRef: "MY_KEY" };
  const decide = guardFor(await serverFor(t), settings, { credentials: { resolve } });
  assert.match((await decide("SAFE")).reason, /credential store failed/);
  assert.equal(resolve.mock.callCount(), 1);
});

test("in shadow a call goes ahead of a slow verdict, which is still recorded", async (t) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const decide = guardFor(await serverFor(t, { answer: rate, reply: () => released }), { guard: "shadow" });
  assert.equal((await decide("RUINOUS")).kind, "allow");
  release();
  const [{ entry }] = await until(
    () => record("SELECT entry FROM guard").length && record("SELECT * FROM guard"),
    "it",
  );
  assert.equal(JSON.parse(entry).action, "deny");
});

test("the record is bounded, and routine calls do not push an operator's answer out", async (t) => {
  const decide = guardFor(await serverFor(t, { answer: rate }), {}, { approval: { request: async () => "rejected" } });
  await decide("RISKY");
  record(
    "INSERT INTO guard (entry) WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1500) SELECT '{}' FROM n",
  );
  await decide("SAFE");
  assert.deepEqual(
    { ...record("SELECT count(*) kept, count(approved) labels FROM guard")[0] },
    { kept: 1001, labels: 1 },
  );
});
