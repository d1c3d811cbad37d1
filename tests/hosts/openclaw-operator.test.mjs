// What an operator does in real OpenClaw: move from the official plugin, log in and type commands.
import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { createOpenClaw, pluginSettings } from "../support/hosts/openclaw.mjs";
import { connectGateway } from "../support/hosts/openclaw-gateway.mjs";
import { chooseNamed, filesHolding, skillFiles } from "../support/hosts/skills.mjs";
import { call } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "ts-piped-key-91be04d7aa";
const INHERITED = "ts-inherited-key-70ac5e19";
const ROTATED = "ts-rotated-key-3c77f0b2";
const ownEntry = (entry) => ({ plugins: { entries: { "jev-decisions": entry } } });
let api, host, gateway;

before(async () => {
  api = await startServer({ key: [KEY, INHERITED], answer: (question, about) => chooseNamed(question, about) });
  host = await createOpenClaw({ files: skillFiles("skills"), env: { JEV_HOME: scratch() } });
  await host.install(await packTarball());
  host.configure(pluginSettings({ tools: ["jev_evaluate"] }));
});

after(() => Promise.all([host?.close(), api?.close()]));

test("the steps for moving from the official plugin lose no setting, and status names each that is left", async () => {
  const manifest = { id: "typesafe", configSchema: { type: "object" } };
  const standIn = scratch({
    "package.json": { name: "typesafe", version: "1.0.0", type: "module", openclaw: { extensions: ["./index.js"] } },
    "openclaw.plugin.json": manifest,
    "index.js": 'export default { id: "typesafe", register() {} };',
  });
  await host.install(standIn);
  const old = { apiKey: INHERITED, baseUrl: `${api.url}/v1`, timeoutMs: 5000 };
  host.configure(pluginSettings(old, "typesafe"));
  const status = async (...flags) => JSON.parse(await host.cli(["jev", "status", "--json", ...flags]));
  const { problem, notices } = await status();
  assert.match(problem.message, /openclaw jev login/);
  assert.match(
    notices.join(),
    /typesafe\.config sets apiKey, baseUrl, timeoutMs.*still has plugins\.entries\.typesafe/,
  );

  host.configure(pluginSettings(old));
  await host.cli(["plugins", "uninstall", "typesafe", "--force"]);
  const allow = host.readConfig().plugins.allow.filter((id) => id !== "typesafe");
  host.configure({ plugins: { allow, entries: { typesafe: null } } });
  const moved = await status("--test");
  assert.deepEqual([moved.state, moved.notices], ["ready", []]);
  host.configure(pluginSettings({ apiKey: null, baseUrl: null, timeoutMs: null }));
  rmSync(join(host.stateDir, "jev-decisions", "key-address.json"));
});

test("openclaw jev login ends in a SecretRef that works with and without the gateway", async () => {
  await host.cli(["jev", "login", "--base-url", api.url], { input: `${KEY}\n` });
  assert.equal(host.readConfig().plugins.entries["jev-decisions"].config.apiKey.source, "file");
  const { code, stdout } = await host.tryCli(["jev", "find", "Bake", "bread"]);
  assert.deepEqual([code, stdout], [1, "No skill fits (1.00).\n"]);
  gateway = await host.startGateway();
  assert.match((await gateway.command("/jev test")).reply, /^It works/);
  assert.deepEqual(filesHolding(host.stateDir, KEY), [join(host.stateDir, "jev-decisions", "secrets.json")]);
});

test("every subcommand answers", async () => {
  const { session } = await gateway.command("/typesafe");
  const expectations = [
    ["status", /^Ready/],
    ["help", /\/jev playground/],
    ["login", /openclaw jev login/],
    ["login typed-by-mistake", /not stored.*rotate it/],
    ["playground The site is down", /^urgent: /],
    ["skills", /in all: .*sql-tuning/],
    ["skills Use «sql-tuning»", /^The best skill is sql-tuning/],
    ["tools", /allowConversationAccess/],
    ["models", /^jev-latest, /],
    ["usage", /^Today: \d+ requests/],
    ["auto on", /blocks them.*allowConversationAccess/],
    ["disable", /is off/],
    ["test", /switched off for this session/],
    ["enable", /is on/],
    ["test", /^It works/],
  ];
  for (const [line, expected] of expectations) {
    assert.match((await gateway.command(`/jev ${line}`, { session })).reply, expected);
  }
});

test("disable, as a session's first message, stops its tools and no other session's", async () => {
  const { session } = await gateway.command("/jev disable");
  const steps = [call("jev_evaluate", { state: { a: 1 }, questions: { q: { type: "noul", instructions: "So?" } } })];
  assert.match((await gateway.turn(steps, { session })).results[0], /switched off for this session/);
  assert.match((await gateway.turn(steps)).results[0], /^q: /);
});

test("disable covers the session's subagents", async () => {
  const { session } = await gateway.command("/jev disable");
  // The parent quotes the task, so its next request reaches the child's script too.
  const isParent = () => child.requests.at(-1).messages.some(({ tool_calls }) => tool_calls);
  const step = () => (isParent() ? "Done." : call("jev_decide", { state: "x", question: "So?" }));
  const child = host.llm.script([step, step]);
  await gateway.turn([call("tool_call", { id: "sessions_spawn", args: { task: child.prompt } })], { session });
  assert.match(await gateway.server.until(() => child.results[0], "the subagent had asked"), /switched off/);
});

test("a client that is no operator can look and cannot change", async () => {
  const writer = await connectGateway({ ...gateway, llm: host.llm, scopes: ["operator.read", "operator.write"] });
  assert.match((await writer.command("/jev status")).reply, /^Ready/);
  for (const line of ["disable", "enable", "logout", "auto on"]) {
    assert.match((await writer.command(`/jev ${line}`)).reply, /^Only an operator/);
  }
});

test("conversation access reveals the tools and lets hints through", async () => {
  await gateway.patchConfig(ownEntry({ hooks: { allowConversationAccess: true }, config: { auto: true } }));
  const turn = await gateway.turn([call("jev_find_tools", { query: "Use «exec»" })], { prompt: "Use «pdf-forms»" });
  assert.match(JSON.stringify(turn.requests[0].messages), /Hint from Jev: the skill \\"pdf-forms/);
  assert.match(turn.results[0], /^The best tool is exec/);
  assert.match((await gateway.command("/jev tools", turn)).reply, /in all: .*typesafe_ask/);
});

test("the key does not follow a change of address in the form", async (t) => {
  const other = await startServer();
  t.after(() => other.close());
  await gateway.patchConfig(pluginSettings({ baseUrl: `${other.url}/v1` }));
  assert.match((await gateway.command("/jev test")).reply, /entered for another address/);
  assert.equal(other.stats.requests, 0);
});

test("a new login reaches the running gateway", async () => {
  api.set({ key: ROTATED });
  await host.cli(["jev", "login", "--base-url", api.url], { input: ROTATED });
  const works = async () => (await gateway.command("/jev test").catch(() => {}))?.reply.startsWith("It works");
  await gateway.server.until(works, "the new key was in use");
  assert.deepEqual(filesHolding(host.stateDir, KEY), []);
});

test("logout removes the reference and the key", async () => {
  assert.match((await gateway.command("/jev logout")).reply, /^The key is removed\.$/);
  assert.equal(host.readConfig().plugins.entries["jev-decisions"].config.apiKey, undefined);
  assert.deepEqual(filesHolding(host.stateDir, ROTATED), []);
});

test("a key typed into the form stays with its address, though no call was made there", async (t) => {
  const other = await startServer({ key: KEY });
  t.after(other.close);
  await gateway.patchConfig(pluginSettings({ baseUrl: `${api.url}/v1`, apiKey: "typed-into-the-form" }));
  await until(() => existsSync(join(host.stateDir, "jev-decisions", "key-address.json")), "the key was seen", 30_000);
  await gateway.patchConfig(pluginSettings({ baseUrl: `${other.url}/v1` }));
  assert.match((await gateway.command("/jev test")).reply, /entered for another address/);
  assert.equal(other.stats.requests, 0);
});
