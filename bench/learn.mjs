// `learn` on public data: accuracy on the test splits, whether a precision floor holds, and the time that it takes.
// node bench/learn.mjs [few] [all] [clinc] [floor[=FIRST-LAST]] [time] [stall]

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { jev as command } from "../tests/support/cli.mjs";
import { dataPath, readJsonLines } from "../tests/support/data.mjs";
import { importStaged } from "../tests/support/package.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { fetchModel, modelsDir } from "./embedded/setup.mjs";
import { printTable } from "./support/measure.mjs";
import { banking77, sample } from "./support/samples.mjs";
import { rememberVectors } from "./support/vector-cache.mjs";

/** @typedef {{ text: string, label: string }} Row */

const SEEDS = [1, 2, 3, 4, 5];
const { dir } = await fetchModel("english");
process.env.JEV_MODEL_DIR = modelsDir;
await rememberVectors(dir);
const jev = (await importStaged()).createClient();

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** @param {number[]} shares */
const spread = (shares) =>
  `${percent(shares.reduce((sum, share) => sum + share) / shares.length)} (${percent(Math.min(...shares))} to ${percent(Math.max(...shares))})`;

/**
 * Learns from `rows` and applies the policy to `test`, in which the label `oos` marks a row that fits no option.
 * Gives nothing if the rows support no policy.
 * @param {Row[]} rows
 * @param {Row[]} test
 * @param {number} [minPrecision]
 */
async function trial(rows, test, minPrecision) {
  const { learned } = await jev.learn({ rows, column: "text", minPrecision });
  if (!learned) return undefined;
  const { results } = await jev.map({ rows: test.map(({ text }) => ({ text })), policy: learned });
  const judged = test.map(({ label }, at) => ({
    isInScope: label !== "oos",
    isRight: results[at].answers.answer.choice === label,
    isAccepted: results[at].verdict === "accept",
  }));
  const inScope = judged.filter((row) => row.isInScope);
  const [accepted, others] = [inScope.filter((row) => row.isAccepted), judged.filter((row) => !row.isInScope)];
  return {
    right: inScope.filter((row) => row.isRight).length / inScope.length,
    accepted: accepted.length / inScope.length,
    precision: accepted.filter((row) => row.isRight).length / accepted.length,
    outOfScopeReviewed: others.filter((row) => !row.isAccepted).length / others.length,
  };
}

/**
 * @param {string} title
 * @param {Row[][]} samples
 * @param {Row[]} test
 * @param {number} [minPrecision]
 */
async function report(title, samples, test, minPrecision = 0.9) {
  const found = [];
  for (const rows of samples) found.push(await trial(rows, test, minPrecision));
  const saved = found.filter((figures) => figures !== undefined);
  const names = /** @type {const} */ (["right", "accepted", "precision", "outOfScopeReviewed"]);
  const measured = names.filter((name) => saved.some((figures) => !Number.isNaN(figures[name])));
  printTable(`${title}, with a floor of ${minPrecision}`, [
    ["Figure", "Mean (least to most)"],
    ["policies saved", `${saved.length} of ${samples.length}`],
    ["floor broken", saved.filter(({ precision }) => precision < minPrecision).length],
    ...measured.map((name) => [name, spread(saved.map((figures) => figures[name]))]),
  ]);
}

/** @type {Record<string, (argument?: string) => Promise<void>>} */
const parts = {
  async few() {
    const samples = SEEDS.map((seed) => sample(banking77("train"), 10, seed));
    // The lower floor gives every sample a policy, so that none is missing from the accuracy.
    for (const floor of [0.8, 0.9])
      await report("Banking77, ten examples an option", samples, banking77("test"), floor);
  },

  all: () => report("Banking77, all rows", [banking77("train")], banking77("test"), 0.97),

  async clinc() {
    const samples = SEEDS.map((seed) => sample(readJsonLines("clinc150/train.jsonl"), 10, seed));
    const test = readJsonLines("clinc150/test.jsonl");
    for (const floor of [0.9, 0.95]) await report("CLINC150, ten examples an option", samples, test, floor);
  },

  async floor(range = "1-40") {
    const [first = 1, last = first] = range.split("-").map(Number);
    const samples = Array.from({ length: last - first + 1 }, (_, at) =>
      sample(banking77("train"), 10, 100 + first + at),
    );
    await report(`Banking77, ten examples an option, samples ${range}`, samples, banking77("test"), 0.95);
  },

  async time() {
    const policy = join(scratch(), "policy.json");
    const started = performance.now();
    const words = ["learn", dataPath("banking77/train.csv"), "--label", "category", "--save", policy];
    const { code, stderr } = await command(words, { env: { JEV_MODEL_DIR: modelsDir }, timeoutMs: 600_000 });
    if (code !== 0) throw new Error(stderr);
    console.log(`\n\`jev learn\` on Banking77's 10,003 rows: ${((performance.now() - started) / 1e3).toFixed(1)} s`);
  },

  async stall() {
    const input = join(scratch(), "rows.json");
    writeFileSync(input, JSON.stringify(banking77("train")));
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await jev.learn({ input, save: `${input}.policy` });
    await new Promise((resolve) => setTimeout(resolve, 5));
    console.log(`\nThe longest that learning them held a program's event loop: ${(delay.max / 1e6).toFixed(0)} ms`);
  },
};

for (const word of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  const [name = "", argument] = word.split("=");
  const part = parts[name];
  if (!part) throw new Error(`Name any of ${Object.keys(parts).join(", ")}.`);
  await part(argument);
}
