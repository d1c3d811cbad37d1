// One thread with one copy of the model.

import { openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { Engine, initSync, respond, unusableFiles } from "#glue/embedded.js";
import type { Reply, Task, Tasks } from "./protocol.ts";

function load(dir: string): Tasks {
  const weights = openSync(join(dir, "model.safetensors"), "r");
  const engine = new Engine(readFileSync(join(dir, "config.json")), readFileSync(join(dir, "tokenizer.json")), {
    readAt: (offset, into) => readSync(weights, into, 0, into.length, offset),
  });
  return {
    plan(body) {
      const pairs = engine.plan(body);
      const { tokens, ends } = pairs;
      pairs.free();
      return { tokens, ends };
    },
    logits: (pair) => engine.logits(pair),
    respond: ({ model, body, logits, tokens }) => respond(model, body, logits, tokens),
  };
}

/** Anything but a refusal ends the thread, since the wasm's memory cannot be trusted after a trap. */
function reply(work: () => unknown): void {
  let message: Reply;
  try {
    message = { value: work() };
  } catch (error) {
    if (typeof error === "string") message = { refusal: error };
    else if (error instanceof Error && "syscall" in error) message = { refusal: unusableFiles(error.message) };
    else throw error;
  }
  parentPort?.postMessage(message);
}

initSync({ module: readFileSync(new URL("./embedded.wasm", import.meta.url)) });
reply(() => {
  const tasks = load(workerData);
  parentPort?.on("message", ({ name, input }: Task) => reply(() => tasks[name](input as never)));
});
