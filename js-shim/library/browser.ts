// The package's root in a browser.

import { failures } from "#glue/constants.js";
import init, { webFetch } from "#glue/core.js";
import { JevError } from "../core/error.ts";
import { type Fetch, sendWith } from "../core/fetch.ts";
import { networkPort } from "../core/port.ts";
import { clientOn } from "./client.ts";
import type { Client, ClientOptions, Settings } from "./types.ts";

export { JevError } from "../core/error.ts";
export * from "./builders.ts";

let loading: Promise<unknown> | undefined;

function whenLoaded(): Promise<unknown> {
  loading ??= init({ module_or_path: new URL("./core.wasm", import.meta.url) }).catch((cause) => {
    loading = undefined;
    throw Object.assign(new JevError(failures.notFetched), { cause });
  });
  return loading;
}

const fetchFromCore: Fetch = (url, { headers, body, signal }) =>
  webFetch(url, new Headers(headers), body as string | null, signal as AbortSignal);

/** A base URL such as "/relay/v1" is on the page's own site. A bare host name is not taken for a path. */
function onThisSite(baseUrl: string | undefined): string | undefined {
  return typeof baseUrl === "string" && /^\.{0,2}\//.test(baseUrl) ? new URL(baseUrl, location.href).href : baseUrl;
}

export function createClient({ fetch = fetchFromCore, onDecision, ...given }: ClientOptions = {}): Client {
  const { baseURL, baseUrl = baseURL, ...others }: Settings & { baseURL?: string } = given;
  const settings = { ...others, baseUrl: onThisSite(baseUrl) };
  return clientOn(networkPort(sendWith(fetch)), { surface: "library", settings }, { whenLoaded, onDecision });
}
