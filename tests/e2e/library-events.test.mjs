// `onDecision`.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { test } from "node:test";
import { importStaged } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { KEY, oneNoul, serverFor, ticket } from "../support/requests.mjs";

const { createClient } = await importStaged();
const storage = new AsyncLocalStorage();

/** `seen` gives each event as "feature metadata context outcome". */
async function observed(t, serverOptions) {
  const server = await serverFor(t, serverOptions);
  const [events, seen] = [[], []];
  function onDecision(event) {
    const { feature, metadata, error, receipt } = event;
    const outcome = error?.code ?? (receipt.cached ? "cached" : `sent by ${receipt.sharedBy ?? 1}`);
    events.push(event);
    seen.push(`${feature} ${metadata?.name} ${storage.getStore()} ${outcome}`);
  }
  return { server, events, seen, jev: createClient({ baseUrl: server.url, apiKey: KEY, onDecision }) };
}

const as = (name, call) => storage.run(name, () => call({ metadata: { name } }));

test("an event holds the decision and the metadata, and neither state nor key", async (t) => {
  const { jev, events, server } = await observed(t);
  const metadata = { user: new Map([["never", "sent"]]) };
  const decision = await jev.ask(ticket, { metadata });
  assert.deepEqual(events, [{ feature: "ask", metadata, elapsedMs: decision.receipt.elapsedMs, ...decision }]);
  assert.equal(events[0].metadata, metadata);
  assert.deepEqual(Object.keys(server.requests[0].body), ["model", "state", "questions"]);

  const throwing = {
    toJSON() {
      throw new Error(ticket.state);
    },
  };
  await assert.rejects(jev.ask(oneNoul(throwing)));
  server.enqueue({ status: 400, body: { detail: `${ticket.state} ${KEY}` } });
  await assert.rejects(jev.ask(ticket, { cache: false }));
  assert.equal(events.length, 3);
  for (const secret of [ticket.state, KEY]) assert.ok(!JSON.stringify(events).includes(secret), secret);
});

test("each call gets one event in its own context, be it merged, cached, refused or cancelled", async (t) => {
  const { jev, seen, server } = await observed(t);
  await Promise.all([as("a", (own) => jev.ask(ticket, own)), as("b", (own) => jev.ask(oneNoul(ticket.state), own))]);
  await as("c", (own) => jev.ask(ticket, own));
  await assert.rejects(as("d", (own) => jev.ask({ state: Number.NaN }, own)));
  await assert.rejects(as("e", (own) => jev.ask(ticket, { ...own, timeout: 1 })));
  server.enqueue({ fault: "stall" });
  const controller = new AbortController();
  const stalled = as("f", (own) => jev.ask(oneNoul(), { ...own, signal: controller.signal }));
  await until(() => server.requests[1]?.reply, "the request arrived");
  controller.abort();
  await assert.rejects(stalled);
  await as("g", (own) => jev.judge({ claim: "It is.", page: "It is." }, own));
  await assert.rejects(as("h", (own) => jev.resolve({}, own)));
  assert.deepEqual(seen, [
    "ask a a sent by 2",
    "ask b b sent by 2",
    "ask c c cached",
    "ask d d invalid-input",
    "ask e e invalid-input",
    "ask f f cancelled",
    "judge g g sent by 1",
    "resolve h h invalid-input",
  ]);
});

test("runs over rows give one event for each row that is asked, however many attempts it takes", async (t) => {
  const reply = ({ body }) => (body.state.endsWith("bad") ? { status: 413 } : undefined);
  const { jev, seen, events, server } = await observed(t, { reply });
  server.enqueue({ status: 429, headers: { "retry-after-ms": "1" } });
  const map = (name) =>
    as(name, (own) => jev.map({ rows: [`${name} 1`, `${name} 2`, `${name} bad`], questions: ticket.questions }, own));
  await Promise.all([map("a"), map("b")]);
  const expected = (name) => ["sent by 1", "sent by 1", "too-large"].map((outcome) => `map ${name} ${name} ${outcome}`);
  assert.deepEqual(seen.sort(), [...expected("a"), ...expected("b")]);
  assert.ok(events.every(({ elapsedMs }) => elapsedMs > 0));
});

test("a listener that throws, rejects or edits its event harms no call", async (t) => {
  const server = await serverFor(t);
  const clientWith = (onDecision) => createClient({ baseUrl: server.url, apiKey: KEY, onDecision });
  const edit = (event) => {
    event.answers.team.choice = "edited";
  };
  for (const onDecision of [() => assert.fail(), async () => assert.fail(), edit]) {
    const jev = clientWith(onDecision);
    assert.equal((await jev.ask(ticket)).answers.team.choice, "billing");
    const { results } = await jev.map({ rows: ["one"], questions: ticket.questions });
    assert.equal(results[0].answers.team.choice, "billing");
    await assert.rejects(jev.ask({}), { code: "invalid-input" });
  }
  for (const mistake of [console, false])
    assert.throws(() => clientWith(mistake), { code: "configuration", message: /onDecision must be a function/ });
});
