// The staged engine on this thread, with a cache of logits, and the statistics that the accuracy benchmarks print.

import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";
import { fetchModel, loadEngine, loadGlue } from "./setup.mjs";

/**
 * Logits are kept in build/embedded-logits, so a run can be resumed and a new wording pays only for its own pairs.
 * Delete that folder after changing the network.
 * @param {string | undefined} name a model's name or alias
 */
export async function loadJudge(name) {
  const { model, dir } = await fetchModel(name);
  const engine = await loadEngine(dir);
  const { respond } = await loadGlue();
  const folder = join(root, "build", "embedded-logits");
  const file = join(folder, `${model}.jsonl`);
  mkdirSync(folder, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  /** @type {Map<string, [number, number]>} */
  const known = new Map(lines.map((line) => JSON.parse(line)));

  /** @param {Uint32Array} pair */
  function logits(pair) {
    const key = createHash("sha256").update(pair).digest("base64").slice(0, 16);
    let values = known.get(key);
    if (!values) {
      values = /** @type {[number, number]} */ ([...engine.logits(pair)]);
      known.set(key, values);
      appendFileSync(file, `${JSON.stringify([key, values])}\n`);
    }
    return values;
  }

  return {
    model,
    /**
     * The log-odds of a hypothesis worded exactly as given.
     * @param {string} state
     * @param {string} hypothesis
     */
    logOdds(state, hypothesis) {
      const [yes, no] = logits(engine.pair(state, hypothesis));
      return yes - no;
    },
    /**
     * The product's own answer to one question.
     * @param {string} state
     * @param {object} question
     * @returns {{ noul: number, choice: string, score: number, probabilities: Record<string, number> }}
     */
    ask(state, question) {
      const body = JSON.stringify({ model, state, questions: { q: question } });
      const { tokens, ends } = engine.plan(body);
      const all = [...ends].flatMap((end, index) => logits(tokens.slice(ends[index - 1], end)));
      return JSON.parse(respond(model, body, Float32Array.from(all), tokens.length)).answers.q;
    },
  };
}

/**
 * The share that is true, with its 95% Wilson interval.
 * @param {boolean[]} outcomes
 */
export function share(outcomes) {
  const [n, z] = [outcomes.length, 1.96];
  const p = outcomes.filter(Boolean).length / n;
  const centre = (p + (z * z) / (2 * n)) / (1 + (z * z) / n);
  const margin = (z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n);
  const [mean, low, high] = [p, centre - margin, centre + margin].map((value) => (100 * value).toFixed(1));
  return `${mean}% (${low}-${high}, n=${n})`;
}

/**
 * The chance that a true case scores above a false one.
 * @param {{ value: number, right: boolean }[]} cases
 */
export function auc(cases) {
  const [yes, no] = [cases.filter(({ right }) => right), cases.filter(({ right }) => !right)];
  const wins = yes.flatMap((a) => no.map((b) => (Math.sign(a.value - b.value) + 1) / 2));
  return (wins.reduce((sum, win) => sum + win, 0) / wins.length).toFixed(2);
}
