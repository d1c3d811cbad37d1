// One thread with one copy of the model.

import { openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { brotliDecompressSync } from "node:zlib";
import { Encoder, Engine, initSync, respond, unusableFiles } from "#glue/embedded.js";
import type { EncoderTasks, EntailmentTasks, ModelFolder, Reply, Task, Tasks } from "./protocol.ts";

const { kind, dir }: ModelFolder = workerData;
const read = (name: string) => readFileSync(join(dir, name));

function openWeights() {
  const file = openSync(join(dir, "model.safetensors"), "r");
  return { readAt: (offset: number, into: Uint8Array) => readSync(file, into, 0, into.length, offset) };
}

function loadEncoder(): EncoderTasks {
  const encoder = new Encoder(
    read("config.json"),
    read("sentence_bert_config.json"),
    read("tokenizer.json"),
    openWeights(),
  );
  return { encode: (texts) => encoder.encode(texts) };
}

function loadEntailment(): EntailmentTasks {
  const engine = new Engine(read("config.json"), read("tokenizer.json"), openWeights());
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

initSync({ module: brotliDecompressSync(readFileSync(new URL("./embedded.wasm.br", import.meta.url))) });
reply(() => {
  // A pool is given only the tasks of its own kind.
  const tasks = (kind === "encoder" ? loadEncoder() : loadEntailment()) as Tasks;
  parentPort?.on("message", ({ name, input }: Task) => reply(() => tasks[name](input as never)));
});
