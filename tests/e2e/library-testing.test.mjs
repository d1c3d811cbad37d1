// `jev-decisions/testing`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { KEY, oneNoul, ticket } from "../support/requests.mjs";

const { box, createClient } = await importStaged();
const { fakeFetch } = await importStaged("dist/testing.js");
const clientOf = (fetch, options) => createClient({ apiKey: KEY, service: "typesafe", fetch, ...options });
const answersTo = async (request, reply, options) => (await clientOf(fakeFetch(reply), options).ask(request)).answers;
const FINE = { team: "technical", anger: 1.25, urgent: 0.9 };

test("short values become whole answers, in each service's dialect", async () => {
  const legend = { 0: "Calm", 1: "Cross", 2: "Furious" };
  for (const service of ["typesafe", "openrouter", "vercel", "cloudflare", "kev", "ollama", "llamacpp"]) {
    assert.deepEqual(await answersTo(ticket, FINE, { service, accountId: "abc" }), {
      team: { type: "choice", choice: "technical", confidence: 1, probabilities: { billing: 0, technical: 1 } },
      anger: { type: "score", score: 1.25, confidence: 0.75, legend, probabilities: { 0: 0, 1: 0.75, 2: 0.25 } },
      urgent: { type: "noul", noul: 0.9 },
    });
  }
  const spread = { team: { billing: 0.4, technical: 0.6 }, anger: { 0: 0.5, 2: 0.5 }, urgent: false };
  const { team, anger, urgent } = await answersTo(ticket, spread);
  assert.deepEqual([team.choice, team.confidence, anger.score, urgent.noul], ["technical", 0.6, 1, 0]);
  const dog = { top: 0.1, bottom: 0.5, left: 0.2, right: 0.6 };
  const photo = { images: [new Blob([blackPng(300, 300)])], questions: { dog: box("The dog") } };
  assert.deepEqual((await answersTo(photo, { dog })).dog.box, dog);
});

test("a function answers each request, and requests are recorded as they were sent", async () => {
  const fetch = fakeFetch(async ({ state }) => (state === "bad" ? "too-large" : { q: state.startsWith("yes") }));
  const { results } = await clientOf(fetch).map({ rows: [`yes ${KEY}`, "no", "bad"], questions: oneNoul().questions });
  assert.deepEqual(
    results.map(({ answers, error }) => error?.code ?? answers.q.noul),
    [1, 0, "too-large"],
  );
  const { state, questions } = fetch.requests[0];
  assert.deepEqual({ state, questions }, oneNoul("yes [REDACTED:api-key:1]"));
});

test("merged calls that use one id each get its answer", async () => {
  const fetch = fakeFetch({ q: 0.7 });
  const jev = clientOf(fetch);
  const ask = (instructions) => jev.ask({ state: "s", questions: { q: { type: "noul", instructions } } });
  const all = await Promise.all(["One?", "Two?"].map(ask));
  assert.deepEqual([fetch.requests.length, ...all.map(({ answers }) => answers.q.noul)], [1, 0.7, 0.7]);
});

test("it fails at once with any code that a service can cause, and names those for any other", async () => {
  const codes = `invalid-input, authentication, no-credit, content-blocked, configuration, timeout, too-large, \
rate-limited, unavailable, invalid-response`;
  assert.throws(() => fakeFetch("budget"), { message: `A service cannot fail with "budget". It can with ${codes}.` });
  for (const code of codes.split(", ")) {
    const fetch = fakeFetch(code);
    await assert.rejects(clientOf(fetch).ask(ticket), { name: "JevError", code });
    assert.equal(fetch.requests.length, 1, code);
    const mapping = clientOf(fetch).map({ rows: ["one"], questions: ticket.questions });
    const { error } = await mapping.then(
      ({ results }) => results[0],
      (error) => ({ error }),
    );
    assert.equal(error.code, code);
  }
});

test("the real checks refuse an answer that a service could not give", async () => {
  for (const [mistake, message] of [
    [{ team: "sales" }, /"team" chooses something that was not offered/],
    [{ team: { billing: 0.5 } }, /"team" has probabilities that do not add up/],
    [{ anger: 3 }, /"anger" has probabilities for other options/],
    [{ urgent: 1.5 }, /"urgent" has no probability/],
    [{ urgent: undefined }, /"urgent" is missing/],
  ]) {
    await assert.rejects(answersTo(ticket, { ...FINE, ...mistake }), { code: "invalid-response", message });
  }
});

test("the client's own failures come from its options", async () => {
  const fetch = fakeFetch(FINE);
  await assert.rejects(clientOf(fetch, { maxUsdPerDay: 0 }).ask(ticket), { code: "budget" });
  await assert.rejects(clientOf(fetch, { apiKey: "" }).ask(ticket), { code: "no-credential" });
  assert.deepEqual(fetch.requests, []);
});

test("a mistake in the function is shown, and is not taken for an outage", async (t) => {
  const printed = t.mock.method(console, "error", () => {});
  const mistake = new Error("an assertion failed");
  for (const reply of [() => Promise.reject(mistake), () => {}]) {
    const fetch = fakeFetch(reply);
    await assert.rejects(clientOf(fetch).ask(ticket), { code: "configuration", message: /given to fakeFetch/ });
    assert.equal(fetch.requests.length, 1);
  }
  assert.equal(printed.mock.calls[0].arguments[0], mistake);
});
