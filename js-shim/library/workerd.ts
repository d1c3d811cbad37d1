// The package's root on Cloudflare Workers, which compile no wasm but what a script imports.

import type { Setup } from "#glue/core.js";
import { initSync } from "#glue/core.js";
import { sendWith } from "../core/fetch.ts";
import { networkPort } from "../core/port.ts";
import { loadWith } from "../core/runtime.ts";
import { clientOn } from "./client.ts";
// @ts-expect-error The file is beside this one only once it is built.
import module from "./core.wasm";
import type { Client, ClientOptions } from "./types.ts";

export { JevError } from "../core/error.ts";
export * from "./builders.ts";
export * from "./calibration.ts";

loadWith(() => initSync({ module }));

/** A worker has these only with Node compatibility. */
const variables = () => globalThis.process?.env ?? {};

export function createClient({ fetch, onDecision, ...settings }: ClientOptions = {}): Client {
  const port = {
    ...networkPort(sendWith(fetch ?? ((url, init) => globalThis.fetch(url, init)))),
    variable: (name: string) => variables()[name],
    environment: () => JSON.stringify(Object.entries(variables())),
  };
  // A fetch ends with the incoming request that began it, so a call from another request must not wait for it.
  const setup: Setup = { surface: "library", settings, missingFeatures: ["sharedRequests"] };
  return clientOn(port, setup, { onDecision });
}
