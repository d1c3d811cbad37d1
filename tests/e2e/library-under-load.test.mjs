// The library under load, limits and faults.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { importStaged, staged } from "../support/package.mjs";
import { execOk } from "../support/process.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";

const { createClient } = await importStaged();

/** Runs `body` in a process of its own, with `createClient`, `oneNoul` and `reply` in scope, and gives what it returns. */
async function inProcess(flags, body) {
  const script = `const { createClient } = await import(${JSON.stringify(staged("dist", "index.js"))});
    const oneNoul = ${oneNoul};
    const reply = () => Response.json({ model: "m", answers: { q: { type: "noul", noul: 1 } }, usage: { input_tokens: 1, output_tokens: 1 } });
    console.log(JSON.stringify(await (${body})()));`;
  return JSON.parse(await execOk(process.execPath, [...flags, "--input-type=module", "-e", script]));
}

test("ten calls on one long state are one request, billed about once", async (t) => {
  const server = await serverFor(t);
  const jev = createClient({ baseUrl: server.url, apiKey: KEY, cache: false });
  const state = "word ".repeat(2400);
  const ask = (n, options) =>
    jev.ask({ state, questions: { q: { type: "noul", instructions: `Question ${n}?` } } }, options);
  const alone = (await ask(0)).usage.input_tokens;
  const together = await Promise.all(Array.from({ length: 10 }, (_, n) => ask(n)));
  const billed = server.stats.inputTokens - alone;
  assert.ok(alone > 4000 && server.stats.requests === 2 && billed * 5 < alone * 10);
  assert.equal(
    together.reduce((sum, { usage }) => sum + usage.input_tokens, 0),
    billed,
  );

  const controller = new AbortController();
  const pair = Promise.allSettled([ask(1, { signal: controller.signal }), ask(2)]);
  controller.abort();
  const [cancelled, answered] = await pair;
  assert.deepEqual([cancelled.reason.code, answered.value.answers.q.noul], ["cancelled", 0.91]);
  assert.doesNotMatch(server.requests[2].text, /Question 1/);
});

test("a connection outlasts fetch's four idle seconds, and one that the server closed is replaced", async (t) => {
  const server = await serverFor(t);
  const jev = createClient({ baseUrl: server.url, apiKey: KEY, cache: false });
  await jev.ask(oneNoul());
  await sleep(5000);
  await jev.ask(oneNoul());
  assert.equal(server.stats.connections, 1);
  server.closeIdleConnections();
  assert.equal((await jev.ask(oneNoul())).answers.q.noul, 0.91);
});

test("a trap fails the calls in flight, and the next call works", async () => {
  const outcomes = await inProcess([], async () => {
    const stalled = createClient({ apiKey: "k", fetch: () => new Promise(() => {}) }).ask(oneNoul());
    const jev = createClient({ apiKey: "k", fetch: async () => reply() });
    await jev.ask(oneNoul("first"));
    // The core reads this clock without a guard, so a throw unwinds through it just as a trap does.
    const { now } = performance;
    performance.now = () => {
      performance.now = now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    const failed = await Promise.allSettled([stalled, jev.ask(oneNoul("second"))]);
    return [...failed.map(({ reason }) => reason.code), (await jev.ask(oneNoul("third"))).answers.q.noul];
  });
  assert.deepEqual(outcomes, ["unavailable", "unavailable", 1]);
});

test("oversize, deep, cyclic and much-shared input and an endless reply are refused under a 256 MB heap", async () => {
  const codes = await inProcess(["--max-old-space-size=256"], async () => {
    const endless = () =>
      new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) }));
    const jev = createClient({ apiKey: "k", fetch: async () => endless() });
    const grow = (times, step) => Array.from({ length: times }).reduce(step, ["x"]);
    const cyclic = [];
    cyclic.push({ cyclic });
    const states = [
      "x".repeat(2e8),
      "密".repeat(2e7),
      "x".repeat(5e6),
      grow(40, (half) => [half, half]),
      grow(2e5, (inner) => [inner]),
      cyclic,
      "fine",
    ];
    const codes = [];
    for (const state of states) codes.push(await jev.ask(oneNoul(state)).catch(({ code }) => code));
    return codes;
  });
  assert.deepEqual(codes, [...Array(4).fill("too-large"), "invalid-input", "invalid-input", "invalid-response"]);
});
