import type { Operation, Setup } from "#glue/core.js";
import { encode } from "../core/encode.ts";
import type { Port } from "../core/port.ts";
import { Core, type RunOptions } from "../core/runtime.ts";
import type { Client } from "./types.ts";

/** `whenLoaded` is for a runtime that must fetch the wasm module first. */
export function clientOn(port: Port, setup: Setup, whenLoaded?: () => Promise<unknown>): Client {
  const core = new Core(port, () => encode(setup));

  async function run<T>(operation: Operation, input?: unknown, options?: RunOptions): Promise<T> {
    if (whenLoaded) await whenLoaded();
    return JSON.parse(await core.run(encode(operation), encode(input), options));
  }

  return {
    async ask(request, { signal, ...options } = {}) {
      const images = request?.images;
      return Array.isArray(images) && images.every((image) => image instanceof Uint8Array)
        ? run({ name: "ask", options }, { ...request, images: undefined }, { signal, images })
        : run({ name: "ask", options }, request, { signal });
    },
    map: (job, { signal, ...options } = {}) => run({ name: "map", options }, job, { signal }),
    models: () => run({ name: "models" }),
    status: () => run({ name: "status" }),
    usage: (options) => run({ ...options, name: "usage" }),
  };
}
