import { receive, requestInit } from "../core/fetch.ts";
import { abortable, fault, type Send } from "../core/port.ts";
import { type Dispatcher, longLived } from "../node/keep-alive.ts";
import { processWideMap } from "../node/process-wide.ts";

type HostFetch = (url: string, init: RequestInit & { dispatcher?: object | undefined }) => Promise<Response>;

const pools = processWideMap<Dispatcher>("connections.v1");
let keptAliveFetch: Promise<HostFetch | undefined> | undefined;

/**
 * The guard checks the address and then makes a pool pinned to it, for one call. This keeps a copy of the first such pool,
 * so later calls pass the same checks and skip the handshakes. It needs the host's own fetch, which not every host exports.
 */
async function loadKeptAliveFetch(): Promise<HostFetch | undefined> {
  const hostFetch = (await import("openclaw/plugin-sdk/runtime-fetch").catch(() => undefined))
    ?.fetchWithRuntimeDispatcher;
  if (!hostFetch) return undefined;
  return async (url, init) => {
    const { origin } = new URL(url);
    const isDirect = init.dispatcher?.constructor.name === "Agent";
    const pool = isDirect ? (pools.get(origin) ?? longLived(init.dispatcher)) : undefined;
    if (!pool) return hostFetch(url, init);
    pools.set(origin, pool);
    try {
      return await hostFetch(url, { ...init, dispatcher: pool });
    } catch (error) {
      // The address that it is pinned to may have gone.
      if (pools.delete(origin)) pool.close().catch(() => {});
      throw error;
    }
  };
}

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
      if (name === "GuardedFetchRedirectError") return { status: 0, headers: "", body: new Uint8Array() };
      throw name === "SsrFBlockedError" ? fault("BLOCKED") : error;
    }
  });
