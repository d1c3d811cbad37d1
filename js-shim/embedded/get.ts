import type { IncomingMessage } from "node:http";
import { fault } from "../core/port.ts";
import { load } from "../node/builtins.ts";

/** As many as fetch follows. The hub redirects each large file to its storage. */
const MAX_REDIRECTS = 20;
/** As long as fetch waits for a connection. */
const CONNECT_MS = 10_000;

/** A GET that follows redirects. Node's fetch takes no proxy, and gives no socket that could be unreferenced. */
export async function get(url: string, proxy: string | undefined, signal: AbortSignal): Promise<IncomingMessage> {
  for (let redirects = 0, at = new URL(url); ; redirects += 1) {
    const isSecure = at.protocol === "https:";
    const client: typeof import("node:http") = load(isSecure ? "node:https" : "node:http");
    const agent = proxy ? (await import("../node/proxy.ts")).proxyAgent(isSecure, proxy, { signal }) : undefined;
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = client.get(at, { agent, signal, timeout: CONNECT_MS }, resolve).on("error", reject);
      request.on("timeout", () => request.socket?.connecting && request.destroy(fault("ETIMEDOUT")));
    });
    const { statusCode: status = 0, headers } = response;
    if (status < 300 || status > 399 || !headers.location || redirects === MAX_REDIRECTS) return response;
    response.destroy();
    at = new URL(headers.location, at);
  }
}
