// Reads or writes one workbook, and ends. A large one takes seconds, and its memory goes back with the thread.

import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { brotliDecompressSync } from "node:zlib";
import { initSync, readSheet, writeWorkbook } from "#glue/workbook.js";
import type { Job } from "../node/packed.ts";

const job: Job = workerData;
initSync({ module: brotliDecompressSync(readFileSync(new URL("./workbook.wasm.br", import.meta.url))) });
try {
  const bytes = "lines" in job ? writeWorkbook(job.lines) : readSheet(job.workbook, job.sheet, job.maxBytes);
  parentPort?.postMessage(bytes, [bytes.buffer as ArrayBuffer]);
} catch (error) {
  // A refusal is thrown as its code. Anything else is a trap, which only a file's content can cause.
  parentPort?.postMessage(typeof error === "string" ? error : "EFTYPE");
}
