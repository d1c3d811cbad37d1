// What each service is sent. These follow the services' documented shapes: no recording shows these requests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";

const { createClient } = await importStaged();
const png = blackPng(300, 300);

async function exchange(t, options, request, inputTokens = 10) {
  const usage = { input_tokens: inputTokens, output_tokens: 0 };
  const server = await serverFor(t, {
    reply: () => ({ body: { model: "m", answers: { q: { type: "noul", noul: 1 } }, usage } }),
  });
  const { receipt } = await createClient({ baseUrl: server.url, apiKey: KEY, ...options }).ask(request);
  return { ...server.requests[0], receipt };
}

test("Cloudflare takes Jev in an envelope, and Clef flat at its own address", async (t) => {
  const options = { service: "cloudflare", accountId: "a1" };
  const jev = await exchange(t, options, oneNoul());
  assert.deepEqual([jev.path, jev.body], ["/accounts/a1/ai/run", { model: "typesafe/jev", input: oneNoul() }]);
  const clef = await exchange(t, { ...options, model: "clef" }, oneNoul());
  assert.deepEqual(
    [clef.path, clef.body],
    ["/accounts/a1/ai/run/@cf/cloudflare/clef", { model: "clef", ...oneNoul() }],
  );
  assert.equal(clef.receipt.costUsd, null);
  await assert.rejects(exchange(t, { ...options, model: "clef-flash" }, oneNoul(), 24_576), { code: "too-large" });
  await assert.rejects(exchange(t, { service: "cloudflare" }, oneNoul()), { message: /account id/ });
});

test("Ollama takes bare base64 images and 26 options at most", async (t) => {
  const { body, receipt } = await exchange(t, { service: "ollama" }, { ...oneNoul(), images: [png] });
  assert.deepEqual([body.images, body.assets, receipt.costUsd], [[png.toString("base64")], undefined, 0]);
  const questions = { q: { type: "choice", options: Array.from({ length: 27 }, (_, n) => `o${n}`) } };
  await assert.rejects(exchange(t, { service: "ollama" }, { state: "s", questions }), {
    message: /26 options at most/,
  });
});

test("llama.cpp takes data URLs and needs no model", async (t) => {
  const { body } = await exchange(t, { service: "llamacpp" }, { ...oneNoul(), images: [png] });
  assert.deepEqual([body.images, "model" in body], [[`data:image/png;base64,${png.toString("base64")}`], false]);
});

test("Kev, which would ignore an image, is not sent one", async (t) => {
  await assert.rejects(exchange(t, { service: "kev" }, { ...oneNoul(), images: [png] }), {
    message: /cannot see images/,
  });
});

test("OpenRouter is given both sides of a noul", async (t) => {
  const { body } = await exchange(
    t,
    { service: "openrouter" },
    { state: "s", questions: { q: { type: "noul", yes: "Spam" } } },
  );
  assert.deepEqual(body.questions.q.criteria, { true: "Spam", false: "Otherwise" });
});
