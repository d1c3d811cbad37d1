import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cosine, fetchModel, loadEncoder, loadTokenizer, modelsDir, startPool } from "../../bench/embedded/setup.mjs";
import { jev } from "../support/cli.mjs";
import { scratch } from "../support/scratch.mjs";

const reference = JSON.parse(readFileSync(new URL("../fixtures/encoders.json", import.meta.url), "utf8"));
const { texts } = reference;
const WIDTH = 384;
const never = new AbortController().signal;
const english = (await fetchModel("english")).dir;

for (const name of ["english", "multilingual", "xsmall"]) {
  test(`${name} has the reference's tokens, and reads a marker as text`, async () => {
    const tokenizer = await loadTokenizer((await fetchModel(name)).dir);
    assert.deepEqual(
      texts.map((text) => tokenizer.tokens(text).join(" ")),
      reference[name].tokens,
    );
    const markers = name === "english" ? [0, 100, 101, 102, 103] : [0, 1, 2, 3];
    assert.ok(!tokenizer.tokens("[SEP] [CLS][PAD] </s> <s><pad>").some((token) => markers.includes(token)));
  });
}

for (const name of ["english", "multilingual"]) {
  test(`${name} has the reference's vectors, and the same bits in a batch as alone`, async (t) => {
    const encoder = await loadEncoder((await fetchModel(name)).dir);
    const together = encoder.encode(texts);
    const cosines = texts.map((text, at) => {
      const alone = encoder.encode([text]);
      assert.deepEqual(together.subarray(at * WIDTH, (at + 1) * WIDTH), alone);
      return cosine(alone, new Int16Array(Uint8Array.from(Buffer.from(reference[name].vectors[at], "base64")).buffer));
    });
    t.diagnostic(`least cosine ${Math.min(...cosines)}`);
    assert.ok(Math.min(...cosines) > 0.9999, `${cosines}`);
  });
}

test("a text of two windows is the sum of both", async () => {
  const encoder = await loadEncoder(english);
  // Each has 180 tokens.
  const halves = ["Please refund my order. ", "The server is down again! "].map((sentence) => sentence.repeat(30));
  const [first, second] = halves.map((half) => encoder.encode([half]));
  assert.deepEqual(
    encoder.encode([halves.join("")]),
    first.map((value, at) => value + second[at]),
  );
});

test("cancelled batches are not encoded, and the pool goes on", async () => {
  const pool = startPool(english, 1, "encoder");
  const started = once(process, "worker");
  const expected = await pool.encode(texts, never);
  const [worker] = await started;
  let replies = 0;
  worker.on("message", () => replies++);
  const controller = new AbortController();
  const batches = Array.from({ length: 20 }, () => pool.encode(texts, controller.signal));
  controller.abort(new Error("enough"));
  await Promise.all(batches.map((batch) => assert.rejects(batch, /enough/)));
  assert.deepEqual(await pool.encode(texts, never), expected);
  assert.equal(replies, 2);
});

test("find matches a task that shares no word with its tool, in English and in Chinese", async () => {
  await fetchModel("multilingual");
  const tools = { forex: "Convert currencies", mail: "Send a message", forecast: "Tell the weather" };
  const options = { cwd: scratch({ "tools.json": tools }), env: { JEV_MODEL_DIR: modelsDir }, timeoutMs: 120_000 };
  for (const [task, tool] of [
    ["dollars to euros", "forex"],
    ["明天会下雨吗", "forecast"],
  ]) {
    const { stdout } = await jev(["find", task, "--in", "tools.json", "--service", "embedded", "--json"], options);
    const { method, recommended } = JSON.parse(stdout);
    assert.deepEqual([method, recommended[0].name], ["similarity", tool]);
  }
});
