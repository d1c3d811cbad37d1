// `jev calibrate` beside pandas with scikit-learn, on the same files. PYTHON names an interpreter that has both.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { importStaged } from "../tests/support/package.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { cpuMicroseconds, median, printTable } from "./support/measure.mjs";
import { measureJev } from "./support/process-usage.mjs";

const RUNS = 3;
const python = process.env.PYTHON ?? "python3";
const peerScript = fileURLToPath(new URL("support/calibrate.py", import.meta.url));
if (spawnSync(python, ["-c", "import pandas, sklearn"]).status !== 0) {
  console.log(`Skipped: ${python} lacks pandas or scikit-learn. Set PYTHON to one that has them.`);
  process.exit();
}

const { calibrate } = await importStaged();
let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** @type {(string | number)[][]} */
const table = [["Scores", "jev", "Python", "Python after imports", "calibrate() in memory", "Largest difference"]];
for (const { rows, decimals } of [
  { rows: 100_000, decimals: 2 },
  { rows: 1_000_000, decimals: 2 },
  { rows: 1_000_000, decimals: 9 },
]) {
  const samples = Array.from({ length: rows }, () => {
    const score = Number(random().toFixed(decimals));
    return { score, label: random() < score ** 1.3 };
  });
  const cwd = scratch({
    "in.csv": `label,score\n${samples.map(({ label, score }) => `${+label},${score}\n`).join("")}`,
  });
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const ours = await measureJev(["calibrate", "in.csv", "--json"], cwd);
    const peer = JSON.parse(spawnSync(python, [peerScript, "in.csv"], { cwd, encoding: "utf8" }).stdout);
    const before = cpuMicroseconds();
    calibrate("in memory", samples);
    const inMemory = (cpuMicroseconds() - before) / 1e6;
    const found = JSON.parse(ours.stdout);
    const figures = { ...found, f1: found.best.f1 };
    const difference = Math.max(
      ...Object.entries(peer.figures).map(([name, value]) => Math.abs(figures[name] - value)),
    );
    if (!(difference < 1e-9)) throw new Error(`the figures differ by ${difference}`);
    runs.push({ times: [ours.cpuSeconds, peer.cpuSeconds, peer.workSeconds, inMemory], difference });
  }
  const times = [];
  for (let column = 0; column < 4; column++) times.push(median(runs.map((run) => run.times[column])).toFixed(2));
  const difference = runs[0]?.difference.toExponential(0);
  table.push([`${rows} with ${decimals} decimals`, ...times, `${difference}`]);
}
printTable(`CPU seconds, the median of ${RUNS} runs`, table);
