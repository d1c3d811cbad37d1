// The transport for the CLI, which it saves loading fetch, and for a proxy, which Node's fetch would ignore.

import type { Agent, IncomingMessage } from "node:http";
import { maxResponseBytes, wantedHeaders } from "#glue/constants.js";
import { abortable, type Received, type Send } from "../core/port.ts";

const agents = new Map<string, Promise<Agent>>();

async function agentFor(isSecure: boolean, proxy: string | undefined): Promise<Agent> {
  const options = { keepAlive: true };
  if (proxy) return (await import("./proxy.ts")).proxyAgent(isSecure, proxy, options);
  return new (await client(isSecure)).Agent(options);
}

const client = (isSecure: boolean) => (isSecure ? import("node:https") : import("node:http"));

export const sendOverHttp: Send = (url, headers, body, proxy) =>
  abortable(async (signal): Promise<Received> => {
    const isSecure = url.startsWith("https:");
    const name = `${isSecure} ${proxy}`;
    const pending = agents.get(name) ?? agentFor(isSecure, proxy);
    agents.set(name, pending);
    const [{ request }, agent] = await Promise.all([client(isSecure), pending]);
    const options = {
      method: body ? "POST" : "GET",
      headers: { "user-agent": "jev-decisions", ...JSON.parse(headers) },
      agent,
      signal,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, options, resolve).on("error", reject).end(body);
    });

    const pieces: Buffer[] = [];
    let length = 0;
    for await (const piece of response) {
      pieces.push(piece);
      length += piece.length;
      if (length > maxResponseBytes) break;
    }
    return {
      status: response.statusCode ?? 0,
      headers: wantedHeaders.map((name) => response.headers[name] ?? "").join("\n"),
      body: Buffer.concat(pieces),
    };
  });
