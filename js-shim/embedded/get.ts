import type { IncomingMessage } from "node:http";
import { load } from "../node/builtins.ts";

/** As many as fetch follows. The hub redirects each large file to its storage. */
const MAX_REDIRECTS = 20;

interface Answer {
  status: number;
  body: AsyncIterable<Uint8Array> | null;
}

/** A GET that follows redirects. Node's fetch cannot be given a proxy, so that case goes through `node:http`. */
export async function get(url: string, proxy: string | undefined, signal: AbortSignal): Promise<Answer> {
  if (!proxy) return fetch(url, { signal });
  const { proxyAgent } = await import("../node/proxy.ts");
  for (let redirects = 0, at = new URL(url); ; redirects += 1) {
    const isSecure = at.protocol === "https:";
    const client: typeof import("node:http") = load(isSecure ? "node:https" : "node:http");
    const body = await new Promise<IncomingMessage>((resolve, reject) => {
      client.get(at, { agent: proxyAgent(isSecure, proxy, {}), signal }, resolve).on("error", reject);
    });
    const { statusCode: status = 0, headers } = body;
    if (status < 300 || status > 399 || !headers.location || redirects === MAX_REDIRECTS) return { status, body };
    body.destroy();
    at = new URL(headers.location, at);
  }
}
