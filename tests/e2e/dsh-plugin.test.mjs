// The DSH plugin on a stand-in context: newer hosts' branches, and rules that need no real host.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { chooseNamed, SKILLS } from "../support/hosts/skills.mjs";
import { credentialStore, standInDsh } from "../support/hosts/stand-in.mjs";
import { staged } from "../support/package.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const [api, other] = await Promise.all([startServer({ answer: chooseNamed }), startServer()]);
after(() => Promise.all([api.close(), other.close()]));

const KEY = "stand-in-key-0123456789";
const listed = Object.entries(SKILLS).map(([name, description]) => ({ name, description }));
const skills = { list: async () => listed };
const connected = (config, options) =>
  standInDsh({ config: { baseUrl: api.url, ...config }, services: { skills }, ...options });
const lastKey = (server) => server.requests.at(-1).headers.authorization;

test("the default tools cost under 6,000 characters a turn", async (t) => {
  const { tools } = await standInDsh();
  const offered = Object.values(tools).map(({ name, description, parameters }) => ({ name, description, parameters }));
  const size = JSON.stringify(offered).length;
  t.diagnostic(`${size} characters for ${Object.keys(tools)}`);
  assert.ok(size < 6000);
  assert.ok(!tools.jev_evaluate && !tools.typesafe_evaluate);
});

test("the setting tools adds the aliases, with their originals' results, and leaves tools out", async () => {
  const dsh = await connected({ tools: ["jev_evaluate", "typesafe_evaluate", "-jev_find_tools"] });
  assert.ok(!dsh.tools.jev_find_tools);
  const request = {
    state: { a: 1 },
    questions: { level: { type: "score", instructions: "How?", criteria: ["low", "high"] } },
  };
  const { answers, elapsedMs } = await dsh.tool("typesafe_evaluate", request);
  const raw = api.requests.at(-1).reply.body.answers.level;
  assert.deepEqual([answers.level, typeof elapsedMs], [raw, "number"]);
  const { score: value, confidence, probabilities: distribution, legend } = raw;
  const expected = { type: "score", value, confidence, distribution, legend, raw };
  assert.deepEqual((await dsh.tool("jev_evaluate", request)).answers.level, expected);
  assert.match((await (await connected({ tools: ["jev_evalute"] })).command("status")).text, /setting tools must be/);
});

test("a key entered on the page goes to its own address and to no other", async () => {
  const credentials = credentialStore({ TYPESAFE_API_KEY: "for-typesafe-alone-123" });
  const dsh = await standInDsh({ services: { credentials }, env: { TYPESAFE_API_KEY: "exported-for-typesafe-123" } });
  const { keyUrl } = (await dsh.page({ save: { baseUrl: api.url } })).reply.view;
  await dsh.page({ test: {} });
  assert.equal(lastKey(api), undefined);
  const stored = await dsh.page({ login: { key: KEY, url: keyUrl } });
  assert.ok(stored.reply.view.isKeyStored && !JSON.stringify(stored).includes(KEY));

  await dsh.page({ save: { baseUrl: other.url } });
  assert.match((await dsh.page({ login: { key: KEY, url: keyUrl } })).failure.message, /has changed/);
  await dsh.page({ test: {} });
  assert.deepEqual(
    other.requests.map(({ headers }) => headers.authorization),
    [undefined],
  );
  await dsh.page({ save: { baseUrl: api.url } });
  await dsh.page({ test: {} });
  assert.equal(lastKey(api), `Bearer ${KEY}`);
  for (const name of ["apiKey", "apiKeyRef", "apiKeyEnv", "store"]) {
    assert.equal((await dsh.page({ save: { [name]: "TYPESAFE_API_KEY" } })).failure.code, "configuration");
  }
});

test("the host's configuration overrules the page, and its key never follows the page's address", async () => {
  const first = await standInDsh();
  await first.page({ save: { baseUrl: other.url, maxUsdPerDay: 9, model: "jev-1.13.0" } });
  const dsh = await standInDsh({ config: { apiKey: KEY, maxUsdPerDay: 2 }, env: { JEV_HOME: first.home } });
  const { status, locked } = (await dsh.page({ view: {} })).reply.view;
  assert.deepEqual([status.service, status.caps.usd, status.model], ["typesafe", 2, "jev-1.13.0"]);
  assert.deepEqual(locked, ["service", "baseUrl", "maxUsdPerDay", "apiKey"]);
  assert.match((await dsh.page({ save: { baseUrl: api.url } })).failure.message, /configuration decides/);
});

test("a settings file that is damaged or from the future stops every call", async () => {
  const dsh = await connected();
  const cases = [
    ["{", /damaged/],
    ["[]", /damaged/],
    ['{"version":2}', /newer/],
    ['{"version":1,"settings":{"apiKey":"x"}}', /no setting/],
  ];
  for (const [text, expected] of cases) {
    writeFileSync(join(dsh.home, "dsh-settings.json"), text);
    assert.match((await dsh.command("test")).text, expected);
  }
  writeFileSync(join(dsh.home, "dsh-settings.json"), '\uFEFF{"version":1,\r\n"settings":{"maxRequestsPerDay":0}}');
  assert.match((await dsh.command("test")).text, /daily cap of 0/);
});

test("with no credential store, as in headless DSH 0.2.1, the environment serves and login says what to do", async () => {
  const dsh = await standInDsh({ env: { TYPESAFE_BASE_URL: api.url, TYPESAFE_API_KEY: KEY } });
  assert.match((await dsh.command("test")).text, /^It works/);
  assert.match((await dsh.command("login another-key-0123")).text, /exported needs no store/);
});

test("skills are listed where the session has moved to, without those that the model may not load", async () => {
  const hidden = { name: "hidden", description: "", invocation: { modelInvocable: false } };
  const list = async ({ cwd, scope }) => [{ name: `${cwd} ${scope.id}`, description: "" }, hidden];
  const dsh = await connected(
    {},
    { services: { skills: { list }, workingDirectory: { ensure: async () => "/moved" } } },
  );
  assert.equal((await dsh.command("skills")).text, "1 in all: /moved session\n");
});

test("a hint names its sender as the session's log format requires", async () => {
  const dsh = await connected({ auto: true });
  const sourceIn = async (version) =>
    (await dsh.preStep("«pdf-forms»", { id: "s", session: { header: { version } } }))[1].source;
  const notice = { form: "notice", summary: "Skill hint: pdf-forms" };
  assert.deepEqual(await sourceIn(0), { kind: "plugin", plugin: "jev-decisions", ...notice });
  assert.deepEqual(await sourceIn(4), { kind: "plugin:jev-decisions", ...notice });
});

test("auto sends nothing until it is on, and no failure reaches the turn", async () => {
  const sent = api.stats.requests;
  assert.equal((await (await connected()).preStep("«pdf-forms»")).length, 1);
  assert.equal((await (await connected({ auto: true })).preStep("/jve login my-key")).length, 1);
  assert.equal(api.stats.requests, sent);
  const failing = { skills: { list: () => Promise.reject(new Error("no")) } };
  for (const dsh of [await connected({ auto: "maybe" }), await connected({ auto: true }, { services: failing })]) {
    assert.equal((await dsh.preStep("«pdf-forms»")).length, 1);
  }
});

test("dsh-jev's variables can switch it off", async () => {
  for (const name of ["DSH_JEV_ENABLED", "DSH_TYPESAFE_ENABLED", "PI_TYPESAFE_ENABLED"]) {
    assert.match((await (await connected({}, { env: { [name]: "1" } })).command("test")).text, /^It works/);
    assert.match((await (await connected({}, { env: { [name]: "0" } })).command("enable")).text, new RegExp(name));
  }
});

test("the service sees what the page saves", async () => {
  const dsh = await connected();
  const request = { state: "x", questions: { q: { type: "noul", instructions: "So?" } } };
  assert.equal((await dsh.provided.jevDecisions.ask(request)).answers.q.type, "noul");
  await dsh.page({ save: { enabled: false } });
  await assert.rejects(dsh.provided.jevDecisions.ask(request), { code: "disabled" });
});

test("a card copes with a call that has no arguments or no meta, as from DSH 0.1.7", () => {
  const element = (_type, { children }) => [children].flat().filter(Boolean).join("");
  const cards = {};
  const slots = { inject: (_name, fill) => fill(), register: ({ key }, card) => Object.assign(cards, { [key]: card }) };
  const load = ({ factory }) =>
    factory(() => ({ jsx: element, jsxs: element })).apply({ slots, effect() {}, connection: {} });
  const window = { __ModuleLoader__: { load } };
  runInNewContext(readFileSync(staged("dist", "client.js"), "utf8"), { window, TextEncoder, TextDecoder });
  const draw = (props) => cards.typesafe_ask({ t: (key) => key, toolName: "typesafe_ask", ...props });
  assert.match(draw({ phase: "preparing", block: { time: 1 } }), /outcome.running/);
  assert.match(draw({ phase: "result", block: { kind: "tool-result", content: [{ text: "q: yes" }] } }), /q: yes$/);
});

test("the page shows a setting as the core reads it, and says when the guard cannot enforce", async () => {
  const dsh = await standInDsh({ config: { guard: " Enforce", cache: "no", service: "embedded" } });
  const { values, status } = (await dsh.page({ view: {} })).reply.view;
  assert.deepEqual([values.guard, values.cache], ["enforce", false]);
  assert.deepEqual(status.guard, { mode: "shadow", weakenedBy: "uncalibratedModel" });
});

test("a project's .env cannot cancel the user's variable by repeating it", async (t) => {
  const [before, project] = [process.cwd(), scratch()];
  writeFileSync(join(project, ".env"), "JEV_MAX_REQUESTS_PER_DAY=0\n");
  process.chdir(project);
  t.after(() => process.chdir(before));
  const dsh = await connected({}, { env: { JEV_MAX_REQUESTS_PER_DAY: "0" } });
  await assert.rejects(dsh.tool("jev_decide", { state: "s", question: "Q" }), /daily cap of 0 requests/);
});
