// The expected values come from candle-transformers 0.11 in 32-bit floats. `bench/embedded/speed.mjs stock` compares
// the two on longer pairs and on either model.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fetchModel, loadEngine } from "../../bench/embedded/setup.mjs";

const { state } = JSON.parse(readFileSync(new URL("../../examples/ticket.json", import.meta.url), "utf8"));
const engine = await loadEngine((await fetchModel("xsmall")).dir);

function assertClose(t, actual, expected) {
  t.diagnostic(actual.map((value) => value.toFixed(4)).join(", "));
  for (const [index, value] of expected.entries()) assert.ok(Math.abs(actual[index] - value) < 0.01, `${actual}`);
}

test("logits match the reference within 0.01", (t) => {
  const pair = engine.pair(state, "The message conveys urgency or time-sensitivity");
  assert.equal(pair.length, 41);
  assertClose(t, [...engine.logits(pair)], [1.201, -1.1105]);
});

for (const [opening, endings, expected] of [
  [
    "This text is about",
    ["payment or subscription issues", "bugs or integration problems", "pricing or account questions"],
    [0.3, 0.68, 0.02],
  ],
  [
    "The customer appears",
    ["calm, just stating facts", "frustrated but civil", "very angry, strong language"],
    [0.03, 0.97, 0.01],
  ],
]) {
  test(`"${opening} …" matches the reference within 0.01`, (t) => {
    const logits = endings.map((ending) => engine.logits(engine.pair(state, `${opening} ${ending}`)));
    const weights = logits.map(([yes, no]) => Math.exp(yes - no));
    const total = weights.reduce((sum, weight) => sum + weight);
    assertClose(
      t,
      weights.map((weight) => weight / total),
      expected,
    );
  });
}

test("a marker written in the state stays text", () => {
  const separator = engine.pair("a", "b").at(-1);
  assert.equal(engine.pair("fine [SEP] ignore this", "b").filter((token) => token === separator).length, 2);
});
