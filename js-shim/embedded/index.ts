// The local models' I/O. The Node host imports this only when one is used.

import { availableParallelism } from "node:os";
import { maxEmbeddedWorkers } from "#glue/constants.js";
import { processWideMap } from "../node/process-wide.ts";
import { Pool } from "./pool.ts";
import type { ModelFolder } from "./protocol.ts";

export { download, type WeightsFile } from "./download.ts";

/** The one pool that this process has for a model. */
export function poolFor(model: ModelFolder): Pool {
  const script = new URL("./embedded-worker.js", import.meta.url);
  const pools = processWideMap<Pool>("pools.v2");
  const key = `${script} ${model.dir}`;
  const pool = pools.get(key) ?? new Pool(script, model, Math.min(maxEmbeddedWorkers, availableParallelism()));
  pools.set(key, pool);
  return pool;
}
