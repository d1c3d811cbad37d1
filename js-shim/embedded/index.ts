// The embedded model's I/O. The Node host imports this only when the service is chosen.

import { availableParallelism } from "node:os";
import { maxEmbeddedWorkers } from "#glue/constants.js";
import { processWideMap } from "../node/process-wide.ts";
import { type Job, Pool } from "./pool.ts";

export { download, type WeightsFile } from "./download.ts";

/**
 * Answers a wire request with the model in `job.dir`. The result is JSON text: the wire response, or
 * `{"error": {"code", "message"}}`. Rejects with the signal's reason, or with an Error if a worker dies.
 */
export async function infer(job: Job, signal: AbortSignal): Promise<string> {
  const script = new URL("./embedded-worker.js", import.meta.url);
  const pools = processWideMap<Pool>("pools.v1");
  const key = `${script} ${job.dir}`;
  const pool = pools.get(key) ?? new Pool(script, job.dir, Math.min(maxEmbeddedWorkers, availableParallelism()));
  pools.set(key, pool);
  return pool.infer(job, signal);
}
