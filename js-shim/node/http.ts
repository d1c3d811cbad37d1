// The transport for the CLI and the MCP server, which it saves loading fetch, and for a proxy, which Node's fetch would ignore.

import type { Agent, IncomingMessage } from "node:http";
import { keepAliveMs, maxResponseBytes } from "#glue/constants.js";
import { abortable, type Received, type Send } from "../core/port.ts";
import { load } from "./builtins.ts";

interface Client {
  request: typeof import("node:http").request;
  agent: Agent;
}

const clients = new Map<string, Promise<Client>>();

async function clientFor(isSecure: boolean, proxy: string | undefined): Promise<Client> {
  const { request, Agent }: typeof import("node:http") = load(isSecure ? "node:https" : "node:http");
  const options = { keepAlive: true, timeout: keepAliveMs };
  return {
    request,
    agent: proxy ? (await import("./proxy.ts")).proxyAgent(isSecure, proxy, options) : new Agent(options),
  };
}

export const sendOverHttp: Send = (url, headers, body, proxy) =>
  abortable(async (signal): Promise<Received> => {
    const isSecure = url.startsWith("https:");
    const name = `${isSecure} ${proxy}`;
    const pending = clients.get(name) ?? clientFor(isSecure, proxy);
    clients.set(name, pending);
    const { request, agent } = await pending;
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
      headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
      body: Buffer.concat(pieces),
    };
  });
