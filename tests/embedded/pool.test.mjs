import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fetchModel, startPool } from "../../bench/embedded/setup.mjs";
import { scratch } from "../support/scratch.mjs";

const { model, dir } = await fetchModel("xsmall");
const never = new AbortController().signal;

function job(count, state = "I was charged twice, please send my money back.") {
  const question = (index) => ({ type: "noul", instructions: `The customer was charged ${index} times.` });
  const questions = Object.fromEntries(Array.from({ length: count }, (_, index) => [`q${index}`, question(index)]));
  return { model, body: JSON.stringify({ model, state, questions }) };
}

/** Minutes of work. */
const longJob = () => job(400, "All is well. ".repeat(100));

test("an idle pool gives its memory back, and answers again afterwards", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const pool = startPool(dir, 1);
  const started = once(process, "worker");
  const before = process.memoryUsage.rss();
  const answer = await pool.infer(job(1), never);
  const taken = process.memoryUsage.rss() - before;
  assert.ok(taken > 50e6 && taken < 500e6, `${taken} bytes`);

  const [worker] = await started;
  t.mock.timers.tick(60_000);
  await once(worker, "exit");
  const kept = process.memoryUsage.rss() - before;
  assert.ok(kept < taken / 3, `${kept} of ${taken} bytes`);
  assert.equal(await pool.infer(job(1), never), answer);
});

test("two workers give the same answers as one", async () => {
  const [one, two] = await Promise.all([1, 2].map((size) => startPool(dir, size).infer(job(40), never)));
  assert.equal(Object.keys(JSON.parse(one).answers).length, 40);
  assert.equal(two, one);
});

test("a small job passes a long one, and cancelling the long one stops its work", async () => {
  const pool = startPool(dir, 1);
  const started = once(process, "worker");
  const controller = new AbortController();
  const long = pool.infer(longJob(), controller.signal);
  const answer = await pool.infer(job(1), never);

  const [worker] = await started;
  let replies = 0;
  worker.on("message", () => replies++);
  controller.abort(new Error("enough"));
  await assert.rejects(long, /enough/);
  assert.equal(
    await pool.infer(job(9), never).then((text) => JSON.parse(text).answers.q0.noul),
    JSON.parse(answer).answers.q0.noul,
  );
  // A plan, nine pairs and a response, and at most the one pair that was under way.
  assert.ok(replies <= 12, `${replies} replies`);
});

test("missing or damaged files are a configuration error", async () => {
  const [config, tokenizer] = ["config.json", "tokenizer.json"].map((name) => readFileSync(join(dir, name)));
  const damaged = { "config.json": config, "tokenizer.json": tokenizer, "model.safetensors": "<html>Sign in</html>" };
  for (const folder of [scratch(), scratch(damaged)]) {
    const { error } = JSON.parse(await startPool(folder, 2).infer(job(1), never));
    assert.equal(error.code, "configuration");
    assert.match(error.message, /jev models pull/);
  }
});
