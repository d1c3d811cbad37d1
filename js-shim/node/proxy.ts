// Kept apart so that these libraries are loaded only by those who have a proxy.

import type { Agent, AgentOptions } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";

export function proxyAgent(isSecure: boolean, proxy: string, options: AgentOptions & { signal?: AbortSignal }): Agent {
  return isSecure ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options);
}
