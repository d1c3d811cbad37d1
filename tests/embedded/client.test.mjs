// The embedded model as a user of the library meets it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { catalog, embeddedClient } from "../../bench/embedded/setup.mjs";
import { staged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";

const ticket = JSON.parse(readFileSync(new URL("../../examples/ticket.json", import.meta.url), "utf8"));
const jev = await embeddedClient();
const noul = (instructions) => ({ q: { type: "noul", instructions } });

test("the example ticket gets sensible answers from the named model", async () => {
  const { model, answers, usage } = await jev.ask(ticket);
  assert.equal(model, catalog.defaultModel);
  assert.equal(answers.team.choice, "technical");
  assert.ok(Math.abs(answers.frustration.score - 1) < 0.4, `${answers.frustration.score}`);
  assert.ok(answers.urgent.noul > 0.7, `${answers.urgent.noul}`);
  assert.ok(usage.input_tokens > 200);
});

test("it also answers through require, and onDecision is told", async () => {
  const { createClient } = createRequire(import.meta.url)(staged("dist", "index.cjs"));
  const seen = [];
  const onDecision = ({ receipt, answers }) => seen.push([receipt.service, answers.team.choice]);
  await createClient({ service: "embedded", onDecision }).ask(ticket);
  assert.deepEqual(seen, [["embedded", "technical"]]);
});

test("a calm message gets other answers to the same questions", async () => {
  const state = "No rush at all, but what does the Pro plan cost? Thanks, I love the product.";
  const { answers } = await jev.ask({ state, questions: ticket.questions });
  assert.equal(answers.team.choice, "sales");
  assert.ok(answers.frustration.score < 0.5, `${answers.frustration.score}`);
  assert.ok(answers.urgent.noul < 0.3, `${answers.urgent.noul}`);
});

test("the last words of a full window are read, and one token more is too large", async () => {
  const questions = noul("The customer wants a refund.");
  const ask = (filler, ending) => jev.ask({ state: `${"ok ".repeat(filler)}${ending}`, questions });
  const ending = "I want a refund.";
  const filler = 512 - (await ask(0, ending)).usage.input_tokens;

  const full = await ask(filler, ending);
  assert.equal(full.usage.input_tokens, 512);
  assert.ok(full.answers.q.noul > (await ask(filler, "I love this product.")).answers.q.noul + 0.3);
  await assert.rejects(ask(filler + 1, ending), { code: "too-large", message: /513 tokens.*at most 512/ });
  await assert.rejects(ask(500_000, ending), { code: "too-large" });
});

test("more work than its limit is too large", async () => {
  const questions = Object.fromEntries(Array.from({ length: 700 }, (_, n) => [`q${n}`, noul(`It is day ${n}.`).q]));
  // Were it accepted, it would run for minutes.
  const signal = AbortSignal.timeout(15_000);
  await assert.rejects(jev.ask({ state: "ok ".repeat(480), questions }, { signal }), {
    code: "too-large",
    message: /fewer/,
  });
});

test("a script that it cannot read is refused by name, without quoting the text", async () => {
  for (const [request, message] of [
    [{ state: "请尽快给我退款", questions: noul("Is it urgent?") }, /^the state has text in the Han script[ -~]*$/i],
    [
      { state: "Refund me now", questions: noul("Это срочно?") },
      /^question "q" has text in the Cyrillic script[ -~]*$/i,
    ],
    [{ state: "", questions: noul("Is it urgent?") }, /state/],
  ]) {
    await assert.rejects(jev.ask(request), { code: "invalid-input", message });
  }
});

test("images are refused", async () => {
  const assets = { "<photo>": { type: "image", format: "png", data_base64: blackPng(280, 280).toString("base64") } };
  for (const request of [
    { state: "<photo>", assets, questions: noul("Is there a cat?") },
    { state: "<photo>", assets, questions: { q: { type: "box", instructions: "the cat" } } },
  ]) {
    await assert.rejects(jev.ask(request), { code: "invalid-input", message: /image/ });
  }
});

test("a call can be cancelled, and the next one is answered", async () => {
  const questions = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`q${n}`, noul(`It is day ${n}.`).q]));
  const controller = new AbortController();
  const long = jev.ask({ state: "ok ".repeat(400), questions }, { signal: controller.signal });
  const { answers } = await jev.ask({ state: "Send my money back.", questions: noul("Is a refund wanted?") });
  controller.abort();
  await assert.rejects(long, { code: "cancelled" });
  assert.equal(
    (await jev.ask({ state: "Send my money back!", questions: noul("Is it rude?") })).answers.q.type,
    answers.q.type,
  );
});

test("levels that it could only guess between are refused", async () => {
  for (const [criteria, message] of [
    [["1", "2", "3"], /Describe each level/],
    [["high", "very"], /cannot tell two/],
  ]) {
    const questions = { q: { type: "score", instructions: "How urgent is it?", criteria } };
    await assert.rejects(jev.ask({ state: "Help!", questions }), { code: "invalid-input", message });
  }
});
