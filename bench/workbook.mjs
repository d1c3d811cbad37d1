// `jev map --dry-run` on a workbook beside `pandas.read_excel`. PYTHON names an interpreter with pandas and openpyxl.

import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { scratch } from "../tests/support/scratch.mjs";
import { median, printTable } from "./support/measure.mjs";
import { measureJev } from "./support/process-usage.mjs";

const RUNS = 3;
const python = process.env.PYTHON ?? "python3";
if (spawnSync(python, ["-c", "import pandas, openpyxl"]).status !== 0) {
  console.log(`Skipped: ${python} lacks pandas or openpyxl. Set PYTHON to one that has them.`);
  process.exit();
}

const cwd = scratch();
const script = fileURLToPath(new URL("support/workbook.py", import.meta.url));
/** @param {string[]} args */
const peer = (...args) => execFileSync(python, [script, ...args], { cwd, encoding: "utf8" });

/** @type {(string | number)[][]} */
const table = [["Rows", "jev, the whole process", "Memory", "read_excel, after imports", "Times as fast"]];
const times = [];
for (const rows of [10_000, 100_000]) {
  peer("make", "in.xlsx", `${rows}`);
  const [ours, theirs] = [/** @type {Awaited<ReturnType<typeof measureJev>>[]} */ ([]), /** @type {number[]} */ ([])];
  for (let run = 0; run < RUNS; run++) {
    const measured = await measureJev(["map", "in.xlsx", "-q", "Is it urgent?", "--dry-run", "--json"], cwd);
    if (JSON.parse(measured.stdout).estimate.requests !== rows) throw new Error("Not every row was read.");
    ours.push(measured);
    theirs.push(Number(peer("read", "in.xlsx")));
  }
  const [seconds, peerSeconds] = [median(ours.map(({ seconds }) => seconds)), median(theirs)];
  const memory = `${median(ours.map(({ megabytes }) => megabytes)).toFixed(0)} MB`;
  table.push([
    rows,
    `${seconds.toFixed(2)} s`,
    memory,
    `${peerSeconds.toFixed(2)} s`,
    (peerSeconds / seconds).toFixed(1),
  ]);
  times.push(seconds);
}
printTable(`Reading a workbook of five columns, median of ${RUNS}`, table);
const [small = Number.NaN, large = Number.NaN] = times;
console.log(`\nTen times the rows take ${(large / small).toFixed(1)} times as long.`);
