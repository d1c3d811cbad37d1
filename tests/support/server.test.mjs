import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync, zstdCompressSync } from "node:zlib";
import { needsData, readJsonLines } from "./data.mjs";
import { blackPng } from "./png.mjs";
import { startServer } from "./server.mjs";
import { choiceAnswer, scoreAnswer } from "./system-one/answers.mjs";

const noul = { type: "noul", instructions: "Is it urgent?" };
const valid = { model: "jev-latest", state: "The site is down.", questions: { q: noul } };
const asking = (questions) => ({ ...valid, questions });
const labels = (count) => Array.from({ length: count }, (_, index) => `label ${index}`);
const options = (count) => Object.fromEntries(labels(count).map((label) => [label, null]));

async function serve(t, serverOptions) {
  const server = await startServer(serverOptions);
  t.after(server.close);
  const send = (body, init) =>
    fetch(`${server.url}/v1/systemone`, {
      method: "POST",
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
      ...init,
    });
  const post = async (body, headers) => {
    const response = await send(body, { headers });
    return { status: response.status, body: await response.json() };
  };
  return { server, send, post };
}

test("refusals equal the recorded ones", needsData("recorded.jsonl"), async (t) => {
  const { post } = await serve(t, { key: "right" });
  const recorded = new Map(readJsonLines("recorded.jsonl").map((record) => [record.id, record]));
  const cases = {
    "ts-401-bad-key": [asking({}), { authorization: "Bearer wrong" }],
    "ts-403-no-key": [valid, {}],
    "ts-422-empty-questions": [asking({})],
    "ts-400-empty-choice": [asking({ c: { type: "choice", criteria: {} } })],
    "ts-400-bare-noul": [asking({ n: { type: "noul" } })],
    "ts-400-invalid-request": [asking({ q: { ...noul, type: "boolean" } })],
    "ts-400-unknown-model": [{ ...valid, model: "jev-1.13" }],
    "ts-400-max-tokens": [{ ...valid, state: "汉".repeat(40_000) }],
    "ts-400-too-many-choices": [asking({ q: { type: "choice", criteria: options(256) } })],
    "ts-400-too-many-levels": [asking({ q: { type: "score", criteria: labels(11) } })],
    "ts-400-images-header-missing": [asking({ q: { type: "box", instructions: "The button" } })],
  };
  for (const [id, [body, headers = { authorization: "Bearer right" }]] of Object.entries(cases)) {
    const { status, response } = recorded.get(id);
    assert.deepEqual(await post(body, headers), { status, body: response }, id);
  }
});

test("confidence follows the formulas that fit recorded answers", () => {
  const score = scoreAnswer({ criteria: labels(4) }, [0.02, 0.16, 0.46, 0.36]);
  assert.deepEqual([score.score, score.confidence], [2.16, 0.44]);
  const choice = choiceAnswer({ criteria: options(3) }, [0.1, 0.2, 0.7]);
  assert.deepEqual([choice.choice, choice.confidence], ["label 2", 0.55]);
});

test("other malformed requests are refused, and a 422 echoes the state", async (t) => {
  const { post } = await serve(t);
  const cases = [
    [400, { ...valid, temperature: 0 }],
    [400, { ...valid, state: "ok \ud83d" }],
    [400, { ...valid, state: JSON.parse("[".repeat(65) + "]".repeat(65)) }],
    [400, asking([{ id: "q", ...noul }])],
    [400, asking({ "": noul })],
    [422, { ...valid, state: null }],
    [422, asking({ q: { type: "score", criteria: ["fine", null, "broken"] } })],
    [422, Buffer.from(`\ufeff${JSON.stringify(valid)}`)],
  ];
  for (const [status, body] of cases) assert.equal((await post(body)).status, status, JSON.stringify(body));
  const { body } = await post({ ...valid, model: undefined });
  assert.match(body.detail[0].input, /The site is down/);
});

test("an answer depends on its own question alone, and the state is billed once", async (t) => {
  const { post } = await serve(t);
  const state = "word ".repeat(3000);
  const one = (await post({ ...valid, state })).body;
  const two = (await post({ ...asking({ other: { type: "choice", criteria: options(3) }, q: noul }), state })).body;
  assert.deepEqual(two.answers.q, one.answers.q);
  assert.ok(one.usage.input_tokens > 5000 && two.usage.input_tokens - one.usage.input_tokens < 50);
});

test("compressed bodies get the same answer", async (t) => {
  const { post } = await serve(t);
  const json = JSON.stringify(valid);
  const plain = await post(valid);
  assert.deepEqual(await post(gzipSync(json), { "content-encoding": "gzip" }), plain);
  assert.deepEqual(await post(zstdCompressSync(json), { "content-encoding": "zstd" }), plain);
  assert.equal((await post(valid, { "content-encoding": "br" })).status, 415);
});

test("an image must be used and of a size that the API takes", async (t) => {
  const { post } = await serve(t);
  const locate = (state, side) => {
    const assets = { "<a>": { type: "image", format: "png", data_base64: blackPng(side, side).toString("base64") } };
    const questions = { q: { type: "box", instructions: "The button" } };
    return post({ ...valid, state, questions, assets }, { "typesafe-danger-zone-images": "true" });
  };
  const { box } = (await locate("See <a>", 280)).body.answers.q;
  assert.ok(box.top < box.bottom && box.left < box.right);
  assert.equal((await locate("See <a>", 279)).status, 400);
  assert.equal((await locate("See nothing", 280)).status, 400);
});

test("requests past the rate limit get a 429", async (t) => {
  const { server, post } = await serve(t, { rateLimit: 3 });
  await Promise.all(Array.from({ length: 5 }, () => post(valid)));
  assert.deepEqual([server.stats.answered, server.stats.rateLimited], [3, 2]);
});

test("queued replies and faults are used once each", async (t) => {
  const { server, send, post } = await serve(t, { answer: () => 0.25 });
  server.enqueue({ status: 529, body: { detail: "busy" } }, { redirect: "/elsewhere" }, { fault: "reset" });
  server.enqueue({ fault: "half-body" }, { fault: "endless-body" }, { fault: "stall" });
  assert.deepEqual(await post(valid), { status: 529, body: { detail: "busy" } });
  assert.equal((await send(valid, { redirect: "manual" })).headers.get("location"), "/elsewhere");
  await assert.rejects(send(valid), /fetch failed/);
  await assert.rejects((await send(valid)).text(), /terminated/);
  let received = 0;
  for await (const chunk of (await send(valid)).body) {
    received += chunk.length;
    if (received > 5e6) break;
  }
  assert.ok(received > 5e6);
  await assert.rejects(send(valid, { signal: AbortSignal.timeout(500) }), { name: "TimeoutError" });
  assert.deepEqual((await post(valid)).body.answers, { q: { type: "noul", noul: 0.25 } });
});
