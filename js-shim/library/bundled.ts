// The package's root when a bundler builds for Node. A bundle leaves our files behind, so this one carries the core.

import { initSync } from "#glue/core.js";
import { sendWith } from "../core/fetch.ts";
import { fault } from "../core/port.ts";
import { loadWith } from "../core/runtime.ts";
import { load } from "../node/builtins.ts";
import { nodePort } from "../node/port.ts";
import { sendByDefault } from "../node/transport.ts";
import { clientOn } from "./client.ts";
import type { Client, ClientOptions } from "./types.ts";

export { JevError } from "../core/error.ts";
export * from "./builders.ts";
export * from "./calibration.ts";

/** The build puts core.wasm here, compressed and in base64. */
declare const PACKED_CORE: string;

loadWith(() => {
  const { brotliDecompressSync }: typeof import("node:zlib") = load("node:zlib");
  initSync({ module: brotliDecompressSync(Buffer.from(PACKED_CORE, "base64"), { chunkSize: 1 << 20 }) });
});

function refuse(): never {
  throw fault("BUNDLED");
}

/** Every local model starts with `download`, so nothing is fetched that could not be run. */
const withoutWorkers = { download: refuse, readSheet: refuse, writeWorkbook: refuse };

export function createClient({ fetch, onDecision, ...settings }: ClientOptions = {}): Client {
  const port = nodePort(fetch ? sendWith(fetch) : sendByDefault);
  const machine = { ...port.machine, ...withoutWorkers };
  return clientOn({ ...port, machine }, { surface: "library", settings }, { onDecision });
}
