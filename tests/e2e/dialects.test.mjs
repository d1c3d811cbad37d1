// What each service is sent. These follow the services' documented shapes: no recording shows these requests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { answersTo } from "../support/system-one/answers.mjs";

const { createClient } = await importStaged();
const png = blackPng(300, 300);

async function exchange(t, options, request, inputTokens = 10) {
  const usage = { input_tokens: inputTokens, output_tokens: 0 };
  const server = await serverFor(t, {
    reply: ({ body }) => ({ body: { model: body.model ?? "m", answers: answersTo(body.input ?? body), usage } }),
  });
  const { receipt, answers } = await createClient({ baseUrl: server.url, apiKey: KEY, ...options }).ask(request);
  return { ...server.requests[0], receipt, answers };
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
  assert.equal(clef.receipt.costUsd.toFixed(7), "0.0000024");
  await assert.rejects(exchange(t, { ...options, model: "clef" }, oneNoul(), 65_536), { code: "too-large" });
  await assert.rejects(exchange(t, { ...options, model: "clef-flash" }, oneNoul(), 24_576), { code: "too-large" });
  await assert.rejects(exchange(t, { service: "cloudflare" }, oneNoul()), { message: /account id/ });
});

test("Ollama takes bare base64 images and 26 options at most", async (t) => {
  const { body, receipt } = await exchange(t, { service: "ollama", model: "clef" }, { ...oneNoul(), images: [png] });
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

const CLEF = { service: "cloudflare", accountId: "a1", model: "clef" };
const withImages = (...images) => ({ ...oneNoul(), images });

test("Clef is sent only ids that it takes, and the caller gets its own back", async (t) => {
  const { q } = oneNoul().questions;
  for (const id of ["is it spam?", "紧急", "x".repeat(101)]) {
    const { body, answers } = await exchange(t, CLEF, { state: "s", questions: { [id]: q, q0: q } });
    assert.deepEqual(Object.keys(body.questions), ["q0", "q1"]);
    assert.deepEqual(Object.keys(answers), [id, "q0"]);
  }
  const questions = Array.from({ length: 65 }, (_, n) => ({ id: `q${n}`, ...q }));
  await assert.rejects(exchange(t, CLEF, { state: "s", questions }), { message: /64 questions at most/ });
});

test("a service that needs instructions gets them, and Ollama gets descriptions as text", async (t) => {
  const questions = {
    a: { type: "noul", yes: { is: "spam" } },
    b: { type: "choice", criteria: { x: ["one"], y: null } },
    c: { type: "score", criteria: [{ n: 0 }, "high"] },
  };
  for (const options of [CLEF, { service: "llamacpp" }, { service: "ollama" }]) {
    const { body } = await exchange(t, options, { state: "s", questions });
    for (const { instructions } of Object.values(body.questions)) assert.match(instructions, /\?$/);
  }
  const { body, answers } = await exchange(t, { service: "ollama" }, { state: "s", questions });
  assert.deepEqual(
    Object.values(body.questions).map(({ criteria }) => criteria),
    [{ true: '{"is":"spam"}' }, { x: '["one"]', y: null }, ['{"n":0}', "high"]],
  );
  assert.deepEqual(answers.c.legend, { 0: { n: 0 }, 1: "high" });
});

test("images are held to the limits of the model that will see them", async (t) => {
  const [icon, screen] = [blackPng(64, 64), blackPng(1920, 1080)];
  const urls = [icon, screen].map((image) => `data:image/png;base64,${image.toString("base64")}`);
  for (const options of [CLEF, { service: "llamacpp" }]) {
    assert.deepEqual((await exchange(t, options, withImages(icon, screen))).body.images, urls);
  }
  const several = (count, mib = 0) =>
    Array.from({ length: count }, (_, n) => Buffer.concat([blackPng(300 + n, 300), Buffer.alloc(mib * 2 ** 20)]));
  for (const [options, images, message] of [
    [{}, [screen], /each side must be 280 to 1568/],
    [CLEF, several(5), /4 images at most/],
    [CLEF, several(1, 4), /images of 4 MiB at most/],
    [CLEF, several(3, 3), /8 MiB of images at most/],
    [CLEF, [blackPng(4001, 4000)], /16000000 in all/],
    [{ ...CLEF, model: "jev-latest" }, [png], /cannot see images/],
    [{ service: "ollama" }, [png], /cannot see images/],
    [{ service: "llamacpp" }, several(9), /8 images at most/],
  ]) {
    await assert.rejects(exchange(t, options, withImages(...images)), { message });
  }
});

test("Vercel is given its own name for a pinned version", async (t) => {
  const { body } = await exchange(t, { service: "vercel", model: "jev-1.14.0" }, oneNoul());
  assert.equal(body.model, "typesafe-ai/jev-1.14.0");
});
