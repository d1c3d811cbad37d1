// The transport for the CLI, which it saves loading fetch, and for a proxy, which Node's fetch would ignore.

import type { Agent, IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import { maxResponseBytes, wantedHeaders } from "#glue/constants.js";
import { abortable, type Received, type Send } from "../core/port.ts";

const agents = new Map<string, Promise<Agent>>();

async function agentFor(isSecure: boolean, proxy: string | undefined): Promise<Agent> {
  const options = { keepAlive: true };
  if (proxy) return (await import("./proxy.ts")).proxyAgent(isSecure, proxy, options);
  return new (client(isSecure).Agent)(options);
}

/** Importing these modules would run their lazy getters, which load the whole of fetch. */
const client = (isSecure: boolean): typeof import("node:http") =>
  createRequire(import.meta.url)(isSecure ? "node:https" : "node:http");

export const sendOverHttp: Send = (url, headers, body, proxy) =>
  abortable(async (signal): Promise<Received> => {
    const isSecure = url.startsWith("https:");
    const name = `${isSecure} ${proxy}`;
    const pending = agents.get(name) ?? agentFor(isSecure, proxy);
    agents.set(name, pending);
    const agent = await pending;
    const options = {
      method: body ? "POST" : "GET",
      headers: { "user-agent": "jev-decisions", ...JSON.parse(headers) },
      agent,
      signal,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      client(isSecure).request(url, options, resolve).on("error", reject).end(body);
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
