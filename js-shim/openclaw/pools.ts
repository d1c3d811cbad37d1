// The host's guarded fetch checks an address, chooses a route, and then makes a pool of connections for that one call.
// This keeps a pool for each route, so later calls pass the same checks and skip the handshakes. It rests on two modules
// that not every host exports, and without them each call has its own connection.

import { keepAliveMs } from "#glue/constants.js";
import { type Dispatcher, longLived } from "../node/keep-alive.ts";
import { processWideMap } from "../node/process-wide.ts";

type HostFetch = (url: string, init: RequestInit & { dispatcher?: object | undefined }) => Promise<Response>;
type Route = [name: string, makePool: () => Dispatcher | undefined];

const pools = processWideMap<Dispatcher>("connections.v1");

/** A pool for a proxy cannot be copied, so the host makes another as it made this one. */
async function routeOf(url: string, chosen: object | undefined): Promise<Route | undefined> {
  const { origin } = new URL(url);
  const kind = chosen?.constructor.name;
  if (kind === "Agent") return [origin, () => longLived(chosen)];
  if (kind !== "EnvHttpProxyAgent") return undefined;
  const sdk = await import("openclaw/plugin-sdk/fetch-runtime").catch(() => undefined);
  const proxies = sdk?.resolveEnvHttpProxyAgentOptions?.();
  const makePool = () => sdk?.createHttp1EnvHttpProxyAgent?.({ keepAliveTimeout: keepAliveMs });
  // The operator can change the proxy while the gateway runs.
  return proxies && [`${origin} ${JSON.stringify(proxies)}`, makePool];
}

export async function canKeepConnections(): Promise<boolean> {
  const sdk = await import("openclaw/plugin-sdk/fetch-runtime").catch(() => undefined);
  const canUseProxies = sdk?.resolveEnvHttpProxyAgentOptions && sdk.createHttp1EnvHttpProxyAgent;
  return Boolean(canUseProxies && (await loadKeptAliveFetch()));
}

export async function loadKeptAliveFetch(): Promise<HostFetch | undefined> {
  const sdk = await import("openclaw/plugin-sdk/runtime-fetch").catch(() => undefined);
  const hostFetch = sdk?.fetchWithRuntimeDispatcher;
  if (!hostFetch) return undefined;
  return async (url, init) => {
    const [name = "", makePool] = (await routeOf(url, init.dispatcher)) ?? [];
    const pool = pools.get(name) ?? makePool?.();
    if (!pool) return hostFetch(url, init);
    pools.set(name, pool);
    try {
      return await hostFetch(url, { ...init, dispatcher: pool });
    } catch (error) {
      // The address that it is pinned to may have gone.
      if (pools.get(name) === pool && pools.delete(name)) pool.close().catch(() => {});
      throw error;
    }
  };
}
