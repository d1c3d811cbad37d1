// Gzip and workbooks, off the event loop. `src/host/machine.rs` has the contract of each method.

import { abortable, type Effect, fault } from "../core/port.ts";
import { load } from "./builtins.ts";

export type Job = { workbook: Uint8Array; sheet: string | undefined; maxBytes: number } | { lines: Uint8Array };

function inWorker(job: Job): Effect<Uint8Array> {
  const { Worker }: typeof import("node:worker_threads") = load("node:worker_threads");
  return abortable(
    (signal) =>
      new Promise((resolve, reject) => {
        // A host's flags and NODE_OPTIONS can stop a worker from starting, and it needs no keys.
        const options = { workerData: job, execArgv: [], env: {} };
        const worker = new Worker(new URL("./workbook-worker.js", import.meta.url), options);
        worker.on("message", (reply) => (typeof reply === "string" ? reject(fault(reply)) : resolve(reply)));
        worker.on("error", reject);
        signal.addEventListener("abort", () => void worker.terminate());
      }),
  );
}

export const packed = {
  readSheet: (workbook: Uint8Array, sheet: string | undefined, maxBytes: number) =>
    inWorker({ workbook, sheet, maxBytes }),
  writeWorkbook: (lines: Uint8Array) => inWorker({ lines }),

  gunzip(bytes: Uint8Array, maxOutputLength: number): Promise<Uint8Array> {
    const { gunzip }: typeof import("node:zlib") = load("node:zlib");
    return new Promise((resolve, reject) =>
      gunzip(bytes, { maxOutputLength, chunkSize: 1 << 20 }, (error, text) => (error ? reject(error) : resolve(text))),
    );
  },
};
