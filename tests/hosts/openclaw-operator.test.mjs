// What an operator does in real OpenClaw: log in, type commands, and look at the form and the tab.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { createOpenClaw, pluginSettings } from "../support/hosts/openclaw.mjs";
import { connectGateway } from "../support/hosts/openclaw-gateway.mjs";
import { chooseNamed, filesHolding, skillFiles } from "../support/hosts/skills.mjs";
import { call } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "ts-piped-key-91be04d7aa";
const ROTATED = "ts-rotated-key-3c77f0b2";
const ownEntry = (entry) => ({ plugins: { entries: { "jev-decisions": entry } } });
let api, host, gateway;

before(async () => {
  api = await startServer({ key: KEY, answer: (question, about) => chooseNamed(question, about) });
  host = await createOpenClaw({ files: skillFiles("skills"), env: { JEV_HOME: scratch() } });
  await host.install(await packTarball());
  host.configure(pluginSettings({ tools: ["jev_evaluate"] }));
  host.configure({ plugins: { entries: { typesafe: { enabled: false, config: { apiKey: "left-behind" } } } } });
});

after(() => Promise.all([host?.close(), api?.close()]));

test("openclaw jev status names the next step and the leftovers", async () => {
  const { problem, notices } = JSON.parse(await host.cli(["jev", "status", "--json"]));
  assert.match(problem.message, /openclaw jev login/);
  assert.match(notices.join(), /key in plugins\.entries\.typesafe is not used/);
  host.configure({ plugins: { entries: { typesafe: null } } });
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

test("the form and the tab show in the Control UI", async (t) => {
  assert.equal((await fetch(`${gateway.url}/plugins/jev-decisions/status`)).status, 401);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  page.setDefaultTimeout(60_000);
  const shoot = (name) =>
    process.env.JEV_SCREENSHOTS && page.screenshot({ path: join(process.env.JEV_SCREENSHOTS, `${name}.png`) });
  await page.goto(`${gateway.url}/settings/plugins/jev-decisions?view=settings#token=${gateway.token}`);
  await page.getByText("US dollars a day").waitFor();
  await shoot("openclaw-form");
  await page.goto(`${gateway.url}/plugin?plugin=jev-decisions&id=status`);
  await page.frameLocator("iframe:visible").getByRole("cell", { name: "playground" }).waitFor();
  await shoot("openclaw-tab");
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
