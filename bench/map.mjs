// `jev map` over real HTTP: against a rate limit that it is not told, and on a million rows.
// node bench/map.mjs [limits] [scale]

import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { listen } from "../tests/support/listen.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";
import { printTable } from "./support/measure.mjs";
import { measureJev } from "./support/process-usage.mjs";

const BATCH = 200;
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["limits", "scale"];

/**
 * @param {string} url
 * @param {number} rows
 */
async function map(url, rows) {
  const cwd = scratch({ "in.csv": "id,text\n" });
  // A child's peak memory starts at its parent's, so this process stays small.
  for (let start = 0; start < rows; start += BATCH) {
    const lines = Array.from(
      { length: BATCH },
      (_, n) => `${start + n},"Order ${start + n} came late. Why is that?"\n`,
    );
    appendFileSync(join(cwd, "in.csv"), lines.join(""));
  }
  const args = ["map", "in.csv", "-c", "text", "-q", "Is it urgent?", "--out", "out.jsonl", "--base-url", url];
  const usage = await measureJev([...args, "--max-usd-per-day", "1000"], cwd);
  const results = readFileSync(join(cwd, "out.jsonl"), "utf8").trimEnd().split("\n");
  const answered = results.filter((line, n) => line.startsWith(`{"row":${n + 1},"id":"${n}","answers"`)).length;
  return { ...usage, lost: rows - answered };
}

if (wanted.includes("limits")) {
  /** @type {(string | number)[][]} */
  const table = [["Limit (requests/s)", "Rows", "Lost", "Seconds", "Share of the limit", "Refused"]];
  for (const { rateLimit, rows } of [
    { rateLimit: 20, rows: 800 },
    { rateLimit: 80, rows: 3000 },
    { rateLimit: 400, rows: 16_000 },
  ]) {
    const { url, stats, close } = await startServer({ rateLimit, latencyMs: 250, record: false });
    const { seconds, lost } = await map(url, rows);
    await close();
    const shares = [rows / seconds / rateLimit, stats.rateLimited / stats.requests];
    table.push([rateLimit, rows, lost, seconds.toFixed(1), ...shares.map((share) => `${(100 * share).toFixed(1)}%`)]);
  }
  printTable("An undisclosed limit at 250 ms, from the start of the process to its end", table);
}

if (wanted.includes("scale")) {
  // The test server checks every request, and would take more of the machine than the client does.
  const reply = JSON.stringify({
    model: "jev-1.14.0",
    answers: { answer: { type: "noul", noul: 0.42 } },
    usage: { input_tokens: 300, output_tokens: 20 },
  });
  const { url, close } = await listen(
    createServer((request, response) => request.resume().on("end", () => response.end(reply))),
  );
  /** @type {(string | number)[][]} */
  const table = [["Distinct rows", "Lost", "Seconds", "CPU seconds", "Peak memory (MB)"]];
  for (const rows of [100_000, 1_000_000]) {
    const { lost, seconds, cpuSeconds, megabytes } = await map(url, rows);
    table.push([rows, lost, seconds.toFixed(1), cpuSeconds.toFixed(1), megabytes.toFixed(0)]);
    console.error(table.at(-1)?.join(" "));
  }
  await close();
  printTable("A server that answers at once", table);
}
