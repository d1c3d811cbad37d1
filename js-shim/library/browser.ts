// The package's root in a browser.

import init, { webFetch } from "#glue/core.js";
import { type Fetch, sendWith } from "../core/fetch.ts";
import { networkPort } from "../core/port.ts";
import { clientOn } from "./client.ts";
import type { Client, ClientOptions } from "./types.ts";

export { JevError } from "../core/error.ts";

let loading: Promise<unknown> | undefined;

function whenLoaded(): Promise<unknown> {
  loading ??= init({ module_or_path: new URL("./core.wasm", import.meta.url) }).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

const fetchFromCore: Fetch = (url, { headers, body, signal }) =>
  webFetch(url, new Headers(headers), body as string | null, signal as AbortSignal);

export function createClient({ fetch = fetchFromCore, ...settings }: ClientOptions = {}): Client {
  return clientOn(networkPort(sendWith(fetch)), { surface: "library", settings }, whenLoaded);
}
