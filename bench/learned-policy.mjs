// A learned policy of Banking77's 77 options at work: a warm `ask` in the library, and `jev map` on ever more rows.
// node bench/learned-policy.mjs [ask] [ROWS...]

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { dataPath } from "../tests/support/data.mjs";
import { importStaged } from "../tests/support/package.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { fetchModel, modelsDir } from "./embedded/setup.mjs";
import { median, printTable } from "./support/measure.mjs";
import { measureJev } from "./support/process-usage.mjs";

const CALLS = 300;
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["2000", "12000", "ask"];
const env = { JEV_MODEL_DIR: modelsDir };

/**
 * The text and the label of each row that takes one line and has no quotation marks of its own.
 * @param {string} file
 */
function rowsOf(file) {
  const rows = readFileSync(dataPath(`banking77/${file}`), "utf8").matchAll(/^(?:"([^"\n]+)"|([^",\n]+)),(\S+)\r?$/gm);
  return Array.from(rows, ([, quoted, bare, label]) => ({ text: quoted ?? bare, label })).slice(1);
}

await fetchModel("english");
const texts = rowsOf("test.csv").map(({ text }) => text);
const cwd = scratch({ "labelled.json": rowsOf("train.csv").filter((_, at) => at % 8 === 0) });
await measureJev("learn labelled.json --column text --min-precision 0.8 --save policy.json".split(" "), cwd, env);
const path = join(cwd, "policy.json");
console.log(`The policy takes ${(statSync(path).size / 1e6).toFixed(1)} MB.`);

/** @type {(string | number)[][]} */
const runs = [["Distinct rows", "Seconds", "Rows a second", "CPU seconds", "Peak memory (MB)"]];
for (const rows of wanted.map(Number).filter(Number.isFinite)) {
  const lines = Array.from({ length: rows }, (_, at) => `"${texts[at % texts.length]} ${at}"\n`);
  const args = ["map", "in.csv", "--policy", path, "--out", "out.csv", "--review", "review.csv", "--json"];
  const { stdout, seconds, cpuSeconds, megabytes } = await measureJev(
    args,
    scratch({ "in.csv": `text\n${lines.join("")}` }),
    env,
  );
  if (JSON.parse(stdout).judgedLocally !== rows) throw new Error(`not every row was judged: ${stdout}`);
  runs.push([rows, seconds.toFixed(1), (rows / seconds).toFixed(0), cpuSeconds.toFixed(1), megabytes.toFixed(0)]);
}
if (runs.length > 1) printTable("jev map, from the start of the process to its end", runs);

// This comes last, since a child's peak memory starts at its parent's.
if (wanted.includes("ask")) {
  Object.assign(process.env, env);
  const jev = (await importStaged()).createClient();
  /** @type {(string | number)[][]} */
  const table = [["Policy given as", "First call, ms", "Median, ms", "95th percentile, ms"]];
  for (const [form, policy] of [
    ["a path", path],
    ["an object", JSON.parse(readFileSync(path, "utf8"))],
  ]) {
    const times = [];
    for (let call = 0; call <= CALLS; call++) {
      const started = performance.now();
      await jev.ask({ state: texts[call * 10], policy });
      times.push(performance.now() - started);
    }
    const [first = 0, ...warm] = times;
    const slow = warm.toSorted((a, b) => a - b)[0.95 * CALLS] ?? 0;
    table.push([form, first.toFixed(0), median(warm).toFixed(1), slow.toFixed(1)]);
  }
  printTable(`ask in the library, ${CALLS} texts one after another`, table);
}
