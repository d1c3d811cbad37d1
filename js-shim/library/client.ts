import { candidateFields, pageFields } from "#glue/constants.js";
import type { Operation, Setup } from "#glue/core.js";
import { encode } from "../core/encode.ts";
import type { Port } from "../core/port.ts";
import { Core, type RunOptions } from "../core/runtime.ts";
import { encodeRequest } from "./request.ts";
import type { Client } from "./types.ts";

/** Copies the named fields and touches no other, which could be huge, circular or a getter. */
function pick(given: unknown, fields: string[]): unknown {
  if (typeof given !== "object" || given === null) return given;
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(given, field)]));
}

/** `whenLoaded` is for a runtime that must fetch the wasm module first. */
export function clientOn(port: Port, setup: Setup, whenLoaded?: () => Promise<unknown>): Client {
  const core = new Core(port, () => encode(setup));

  async function run<T>(operation: Operation, input?: unknown, options?: RunOptions): Promise<T> {
    if (whenLoaded) await whenLoaded();
    return JSON.parse(await core.run(encode(operation), encode(input), options));
  }

  return {
    async ask(request, { signal, ...options } = {}) {
      if (whenLoaded) await whenLoaded();
      const { json, images } = await encodeRequest(request);
      return JSON.parse(await core.run(encode({ name: "ask", options } satisfies Operation), json, { signal, images }));
    },
    map: (job, { signal, ...options } = {}) => run({ name: "map", options }, job, { signal }),
    calibrate: (job, { signal, ...options } = {}) => run({ name: "calibrate", options }, job, { signal }),
    learn: (job, { signal } = {}) => run({ name: "learn" }, job, { signal }),
    compare: (job, { signal, ...options } = {}) => run({ name: "compare", options }, job, { signal }),
    async resolve(request, { signal, ...options } = {}) {
      const { sentence, candidates: given, model } = request ?? {};
      const candidates = Array.isArray(given) ? given.map((one) => pick(one, candidateFields)) : undefined;
      return run({ name: "resolve", options }, { sentence, candidates, model }, { signal });
    },
    async judge(request, { signal, ...options } = {}) {
      const { claim, page, model } = request ?? {};
      return run({ name: "judge", options }, { claim, page: pick(page, pageFields), model }, { signal });
    },
    models: () => run({ name: "models" }),
    status: () => run({ name: "status" }),
    usage: (options) => run({ ...options, name: "usage" }),
  };
}
