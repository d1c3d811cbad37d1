// What a release stored opens whole. Each file in the fixtures was written by that release, against the test server.
import assert from "node:assert/strict";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { gate } from "../support/gate.mjs";
import { standInDsh } from "../support/hosts/stand-in.mjs";
import { network, standInOpenClaw } from "../support/hosts/stand-in-openclaw.mjs";
import { importStaged } from "../support/package.mjs";
import { repository } from "../support/repository.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { createClient } = await importStaged();

/** Where the test server was, and about when. Nothing is sent there. */
const ADDRESS = "http://127.0.0.1:47613";
const WRITTEN_AT = new Date("2027-01-05T21:00Z");
const questions = { answer: { type: "noul", instructions: "The customer wants money back." } };
const offline = { baseUrl: ADDRESS, apiKey: KEY, model: "jev-1.14.0", fetch: () => assert.fail("It was asked again.") };

function stored() {
  const folder = scratch();
  cpSync(new URL("../fixtures/stored/0.1.0", import.meta.url), folder, { recursive: true });
  // Git does not keep this.
  chmodSync(join(folder, "home", "keys.json"), 0o600);
  return (name) => join(folder, name);
}

test("the ledger keeps its spend, its cache and a session's switch", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: WRITTEN_AT });
  const home = stored()("home");
  const client = createClient({ ...offline, store: home });
  const [{ date, requests, inputTokens, usd }] = (await client.usage()).days;
  assert.deepEqual([date, requests, inputTokens, usd], ["2027-01-05", 43, 12_259, 0.000514878]);
  const { answers, receipt } = await client.ask({ state: "I want a refund", questions });
  assert.deepEqual([answers.answer.noul, receipt.cached], [0.91, true]);
  const dsh = await standInDsh({ env: { JEV_HOME: home } });
  await assert.rejects(dsh.tool("typesafe_ask", { state: "Text", questions }), /\/jev enable/);
});

test("the ledger counts on from where it was, against the same cap", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: WRITTEN_AT });
  const server = await serverFor(t);
  const client = createClient({ baseUrl: server.url, apiKey: KEY, store: stored()("home"), maxRequestsPerDay: 44 });
  await client.ask({ state: "One more", questions });
  await assert.rejects(client.ask({ state: "One too many", questions }), /\(44 used today\)/);
  assert.equal((await client.usage()).today.inputTokens, 12_259 + server.stats.inputTokens);
});

test("keys.json gives its key and that key's address", async () => {
  const { code, stdout } = await jev(["status"], { env: { JEV_HOME: stored()("home") } });
  assert.equal(code, 0);
  assert.ok(stdout.includes(ADDRESS) && /Key.*keys\.json/.test(stdout), stdout);
});

test("secrets.json still holds its key to the address of the login", async (t) => {
  const server = await serverFor(t);
  const config = {
    secrets: { providers: { "jev-decisions": { path: stored()("openclaw/jev-decisions/secrets.json") } } },
    plugins: { entries: { "jev-decisions": { config: { baseUrl: `${server.url}/v1`, apiKey: KEY } } } },
  };
  const { command } = await standInOpenClaw(t, { sdk: network, runtime: { config: { current: () => config } } });
  assert.ok((await command("test", { config })).includes(`entered for another address, ${ADDRESS}`));
});

test("dsh-settings.json gives every setting", async () => {
  const { page } = await standInDsh({ env: { JEV_HOME: stored()("home") } });
  const { values } = (await page({ view: {} })).reply.view;
  assert.deepEqual(values, { baseUrl: ADDRESS, model: "jev-1.14.0", maxUsdPerDay: 2.5, guard: "shadow" });
});

test("a journal spares every request, and its output is recognised as ours", async () => {
  const path = stored();
  const before = readFileSync(path("answers.csv"), "utf8");
  const job = { input: path("rows.csv"), column: "body", questions, out: path("answers.csv") };
  assert.equal((await createClient(offline).map(job)).reused, 2);
  assert.equal(readFileSync(path("answers.csv"), "utf8"), before);
});

test("a policy gives its question, its model and both thresholds", async (t) => {
  const { env } = await serverFor(t, { answer: (_question, { state }) => Number(state) });
  const codes = [];
  for (const state of ["0.5", "0.49", "0.09", "0.08"]) {
    const { stdout } = await jev(["ask", "--policy", stored()("policy.json"), "--state", state, "--json"], { env });
    codes.push(JSON.parse(stdout).verdict);
  }
  assert.deepEqual(codes, ["accept", "review", "review", "reject"]);
});

test("a rules file gives each rule with its paths and threshold", async (t) => {
  const { env } = await serverFor(t, { answer: () => 0.75 });
  const { cwd, write } = repository({ "rules.json": readFileSync(stored()("rules.json")) });
  write({ "src/a.js": "new\n" });
  const { rules } = await gate(["--rules", "rules.json", "-d"], { env, cwd });
  assert.deepEqual(
    rules.map(({ id, status }) => `${id} ${status}`),
    ["secrets passed", "sql rejected", "skipped-tests not-applicable"],
  );
});
