import { receive, requestInit } from "../core/fetch.ts";
import { abortable, fault, type Send } from "../core/port.ts";
import { loadKeptAliveFetch } from "./pools.ts";

let keptAliveFetch: ReturnType<typeof loadKeptAliveFetch> | undefined;

/** The host's guarded fetch, which applies the operator's network policy and proxy. */
export const sendGuarded: Send = (url, headers, body, proxy) =>
  abortable(async (signal) => {
    const { fetchWithSsrFGuard } = await import("openclaw/plugin-sdk/ssrf-runtime");
    keptAliveFetch ??= loadKeptAliveFetch();
    try {
      const { response, release } = await fetchWithSsrFGuard({
        url,
        init: requestInit(headers, body, signal),
        signal,
        policy: { allowedOrigins: [new URL(url).origin] },
        fetchImpl: await keptAliveFetch,
        maxRedirects: 0,
        mode: proxy ? "trusted_env_proxy" : "strict",
        // The host's debug capture would record the key and the state.
        capture: false,
      });
      return await receive(response).finally(release);
    } catch (error) {
      const { name } = error as Error;
      if (name === "GuardedFetchRedirectError") return { status: 0, headers: [], body: new Uint8Array() };
      throw name === "SsrFBlockedError" ? fault("BLOCKED") : error;
    }
  });
