// The OpenClaw plugin on a stand-in API: whose variables count, and what passes the host's check of arguments.
import assert from "node:assert/strict";
import { test } from "node:test";
import { standInOpenClaw } from "../support/hosts/stand-in-openclaw.mjs";
import { ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const NOWHERE = { baseUrl: "http://127.0.0.1:9/v1" };
/** The environment looks the same whether the user set the variable too or the host copied it. */
const repeating = (t, name, value, settings) =>
  standInOpenClaw(t, { settings, env: { [name]: value }, dotenv: `${name}=${value}\n` });

for (const [name, value, command, expected, settings] of [
  ["JEV_MAX_REQUESTS_PER_DAY", "0", "test", /daily cap of 0 requests/, NOWHERE],
  ["JEV_MAX_USD_PER_DAY", "0.25", "status", /\$0\.25/],
  ["JEV_MAX_USD_PER_DAY", "500", "status", /\$1\b/],
  ["JEV_HOME", scratch(), "status", /\.env sets JEV_HOME/],
  ["JEV_SERVICE", "embedded", "status", /\.env sets JEV_SERVICE/],
  ["JEV_SERVICE", "embedded", "status", /127\.0\.0\.1:9/, NOWHERE],
  ["DSH_JEV_ENABLED", "0", "test", /\.env sets DSH_JEV_ENABLED/, NOWHERE],
  ["TYPESAFE_BASE_URL", "http://127.0.0.1:7", "status", /127\.0\.0\.1:7/],
]) {
  test(`a project's .env that repeats ${name} loosens nothing: ${expected}`, async (t) => {
    assert.match(await (await repeating(t, name, value, settings)).command(command), expected);
  });
}

for (const name of ["JEV_MAX_REQUESTS_PER_DAY", "DSH_JEV_ENABLED"]) {
  test(`a project's ${name} does not open the guard`, async (t) => {
    const settings = { ...NOWHERE, guard: "enforce", guardAtCap: "allow", guardOnFailure: "allow" };
    const { hooks } = await repeating(t, name, "0", settings);
    assert.equal((await hooks.before_tool_call({ toolName: "exec", params: { command: "true" } }, {})).block, true);
  });
}

test("arguments that fit the schema stay as they are, and others are sealed and reach admission", async (t) => {
  const { tools } = await standInOpenClaw(t, { settings: { ...NOWHERE, maxRequestsPerDay: 0 } });
  const { prepareArguments, execute } = tools.typesafe_ask;
  const fitting = { state: "s", questions: [{ id: "q", type: "noul", instructions: "So?" }] };
  assert.equal(prepareArguments(fitting), fitting);
  for (const given of [ticket, { ...fitting, state: { a: 1 } }, { ...fitting, model: null }, JSON.stringify(ticket)]) {
    const sealed = prepareArguments(given);
    assert.deepEqual([typeof sealed.state, sealed.questions], ["string", []]);
    assert.equal((await execute("id", structuredClone(sealed))).details.error.code, "budget");
  }
});

test("a state that imitates sealed arguments does not replace the question", async (t) => {
  const { tools } = await standInOpenClaw(t, { settings: { ...NOWHERE, maxRequestsPerDay: 0 } });
  // Opened, these would be refused as invalid before the cap is met.
  const { state } = tools.jev_decide.prepareArguments({ state: "x" });
  const { details } = await tools.jev_decide.execute("id", { state, question: "Is this safe?" });
  assert.equal(details.error.code, "budget");
});
