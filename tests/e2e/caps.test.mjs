// The daily cap against real processes, each with the default $1 unless it says otherwise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { jev, startJev } from "../support/cli.mjs";
import { answer, gate, RULE } from "../support/gate.mjs";
import { importStaged } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { diffAdding, sourceFiles } from "../support/repository.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { createClient } = await importStaged();
const today = async (env) => JSON.parse((await jev(["usage", "--json"], { env })).stdout).today;
const large = (number) => oneNoul(`${number} ${"Some text. ".repeat(8_450)}`);
const LARGE_BYTES = JSON.stringify(large(0)).length;

/** A client at TypeSafe's price, whose requests go to `server`. */
const pricedClient = (server, settings) =>
  createClient({ apiKey: KEY, fetch: (_url, init) => fetch(`${server.url}/v1/systemone`, init), ...settings });

/** Two large requests fit only once the first has settled. */
const tightEnv = (server) => ({
  ...server.env,
  JEV_HOME: scratch(),
  JEV_MAX_INPUT_TOKENS_PER_DAY: String(Math.round(1.7 * LARGE_BYTES)),
});
const startLarge = (env, number, args = []) =>
  startJev(["ask", "-", ...args], { env, input: JSON.stringify(large(number)) });

test("a gate that fails open through an outage spends nothing, and works once the service is back", async (t) => {
  const server = await serverFor(t, { answer, reply: () => ({ status: 503, headers: { "retry-after-ms": "1" } }) });
  const env = { ...server.env, JEV_HOME: scratch() };
  const run = () => gate(["-c", RULE, "--fail-open"], { env, input: diffAdding(sourceFiles(1_300_000)) });
  for (let runs = 0; runs < 6; runs++) assert.equal((await run()).code, 0);
  const spent = await today(env);
  assert.deepEqual([spent.failures, spent.usd, spent.inputTokens], [server.stats.requests, 0, 0]);
  server.set({ reply: undefined });
  assert.equal((await run()).code, 0);
  assert.ok(server.stats.answered > 10);
});

for (const [where, store] of [
  ["in memory", false],
  ["on disk", scratch()],
]) {
  test(`400 large calls made at once, which really cost half the cap, are all answered ${where}`, async (t) => {
    const server = await serverFor(t, { record: false, latencyMs: 50 });
    const client = pricedClient(server, { store, timeoutMs: 120_000 });
    const decisions = await Promise.all(Array.from({ length: 400 }, (_, number) => client.ask(large(number))));
    const usd = decisions.reduce((sum, { receipt }) => sum + receipt.costUsd, 0);
    assert.ok(usd > 0.5 && usd < 0.55, `${usd}`);
    assert.equal(server.stats.requests, 400);
  });
}

test("255 large calls that are cancelled leave the day's allowance usable", async (t) => {
  const server = await serverFor(t, { record: false, reply: () => ({ fault: "stall" }) });
  const [store, stop] = [scratch(), Array.from({ length: 255 }, () => new AbortController())];
  const client = pricedClient(server, { store, timeoutMs: 120_000 });
  for (const [number, controller] of stop.entries()) {
    const asked = client.ask(large(number), { signal: controller.signal });
    while (server.stats.requests <= number) await sleep(1);
    controller.abort();
    await assert.rejects(asked, { code: "cancelled" });
  }
  const { usd, estimated } = await today({ JEV_HOME: store });
  assert.ok(estimated === 255 && usd > 0.45 && usd < 0.55, `${usd}`);
  server.set({ reply: undefined });
  assert.ok((await client.ask(large(255))).answers.q);
});

test("room that other processes hold", { concurrency: true }, async (t) => {
  const waitsForTheLiving = t.test("is waited for, however long their request takes", async (t) => {
    const server = await serverFor(t);
    // Longer than a reservation lasts without being renewed.
    server.enqueue({ latencyMs: 10_000 });
    const env = tightEnv(server);
    const first = startLarge(env, 1);
    await until(() => server.stats.requests === 1, "the first request arrived");
    const [patient, hasty] = [startLarge(env, 2), startLarge(env, 3, ["--timeout-ms", "300"])];
    assert.match((await hasty.done).stderr, /still in flight.*\(0 used today\).*\[budget\]/);
    assert.deepEqual([(await first.done).code, (await patient.done).code], [0, 0]);
    assert.deepEqual([server.stats.requests, server.stats.peakInFlight], [2, 1]);
  });
  const outlastsTheDead = t.test("comes back when they are killed, less an estimate", async (t) => {
    const server = await serverFor(t);
    server.enqueue({ fault: "stall" });
    const env = tightEnv(server);
    const killed = startLarge(env, 1, ["--timeout-ms", "600000"]);
    await until(() => server.stats.requests === 1, "the request arrived");
    killed.child.kill("SIGKILL");
    await killed.done;
    const { inputTokens, estimated } = await today(env);
    assert.ok(estimated === 1 && inputTokens >= server.stats.inputTokens && inputTokens < 0.51 * LARGE_BYTES);
    assert.equal((await startLarge(env, 2).done).code, 0);
  });
  await Promise.all([waitsForTheLiving, outlastsTheDead]);
});

test("four processes use up a cap on tokens and do not pass it, though each byte is a token", async (t) => {
  const server = await serverFor(t, { charsPerToken: 1.1, latencyMs: 30 });
  const env = { ...server.env, JEV_HOME: scratch(), JEV_MAX_INPUT_TOKENS_PER_DAY: "200000" };
  const rows = (run) => Array.from({ length: 40 }, (_, row) => JSON.stringify(`${run} ${row} ${"x".repeat(5_000)}`));
  const map = (run) => jev(["map", "-", "-q", "Is it so?"], { env, input: rows(run).join("\n") });
  for (const { stderr } of await Promise.all([1, 2, 3, 4].map(map))) assert.match(stderr, /daily cap of 200000/);
  const { inputTokens } = server.stats;
  assert.ok(inputTokens <= 200_000 && inputTokens > 194_000, `${inputTokens}`);
  assert.equal((await today(env)).inputTokens, inputTokens);
});
