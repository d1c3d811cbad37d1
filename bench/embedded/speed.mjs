// Speed, memory and logits of the embedded model. Run `npm run stage` first.
// Usage: node bench/embedded/speed.mjs stock|workers|memory [MODEL]

import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pathToFileURL } from "node:url";
import { boundDir, buildSimdCrate } from "../../scripts/lib/embedded.mjs";
import { fetchModel, loadEngine, startPool } from "./setup.mjs";

const [part = "stock", name] = process.argv.slice(2);
const { model, dir } = await fetchModel(name);
const never = new AbortController().signal;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Times two ways of doing the same work in alternation, so that a change in the machine's load meets both.
 * @param {number} rounds
 * @param {Record<string, () => unknown>} sides the slower one first
 */
async function race(rounds, sides) {
  const runs = Object.entries(sides).map(([side, work]) => ({ side, work, times: /** @type {number[]} */ ([]) }));
  // Round 0 loads and warms up.
  for (let round = 0; round <= rounds; round++) {
    for (const { work, times } of runs) {
      const start = performance.now();
      await work();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  const [slow = 0, quick = 0] = runs.map(({ times }) => median(times));
  const figures = runs.map(({ side, times }) => `${side} ${median(times).toFixed(1)} ms`);
  return `${figures.join(", ")}: ${(slow / quick).toFixed(2)} times (medians of ${rounds})`;
}

/**
 * @param {string} state
 * @param {number} count
 */
function job(state, count) {
  const question = { type: "noul", instructions: "The customer wants a refund." };
  const questions = Object.fromEntries(Array.from({ length: count }, (_, index) => [`q${index}`, question]));
  return { model, body: JSON.stringify({ model, state, questions }) };
}

const SHORT_STATE = "I was charged twice, please send my money back.";

/** Against unchanged candle-transformers, on one thread and on the same tokens. */
async function stock() {
  buildSimdCrate(join("bench", "embedded", "stock"), "stock");
  const { Stock, initSync } = await import(pathToFileURL(join(boundDir, "stock.js")).href);
  initSync({ module: readFileSync(join(boundDir, "stock_bg.wasm")) });
  const theirs = new Stock(
    readFileSync(join(dir, "config.json"), "utf8"),
    readFileSync(join(dir, "model.safetensors")),
  );
  const ours = await loadEngine(dir);

  for (const [repeats, rounds] of /** @type {const} */ ([
    [1, 21],
    [11, 3],
    [45, 1],
  ])) {
    const pair = ours.pair(`${SHORT_STATE} `.repeat(repeats), "The customer wants a refund.");
    const times = await race(rounds, { stock: () => theirs.logits(pair), embedded: () => ours.logits(pair) });
    const expected = theirs.logits(pair);
    const gap = Math.max(...ours.logits(pair).map((logit, index) => Math.abs(logit - expected[index])));
    console.log(`${pair.length} tokens: ${times}; logits ${expected.join(", ")}, ours within ${gap.toFixed(4)}`);
  }
}

async function workers() {
  const [one, two] = [startPool(dir, 1), startPool(dir, 2)];
  const work = job(SHORT_STATE, 40);
  const sides = { "one worker": () => one.infer(work, never), "two workers": () => two.infer(work, never) };
  console.log(`40 pairs of 20 tokens: ${await race(9, sides)}`);
}

/** From a cold start through full windows, which is when a worker is largest. */
async function memory() {
  const pool = startPool(dir, 1);
  const before = process.memoryUsage.rss();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = performance.now();
  await pool.infer(job(SHORT_STATE, 1), never);
  console.log(`first answer after ${Math.round(performance.now() - start)} ms`);
  const { usage } = JSON.parse(await pool.infer(job(`${SHORT_STATE} `.repeat(45), 4), never));
  const peak = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  console.log(`one worker added ${Math.round(peak)} MB at its peak, over 4 pairs of ${usage.input_tokens / 4} tokens`);
  console.log(`the event loop's longest delay was ${(delay.max / 1e6).toFixed(1)} ms`);
}

const measure = { stock, workers, memory }[part];
if (!measure) throw new Error("name a measurement: stock, workers or memory");
console.log(`${model}, Node ${process.version}, load average ${loadavg()[0]?.toFixed(2)}`);
await measure();
