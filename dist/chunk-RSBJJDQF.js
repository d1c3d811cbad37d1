import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  load,
  maxResponseBytes,
  wantedHeaders
} from "./chunk-ARGFDVIS.js";
import {
  abortable
} from "./chunk-XEKPUITF.js";

// js-shim/node/http.ts
var clients = /* @__PURE__ */ new Map();
async function clientFor(isSecure, proxy) {
  const { request, Agent } = load(isSecure ? "node:https" : "node:http");
  const options = { keepAlive: true };
  return {
    request,
    agent: proxy ? (await import("./proxy-EZXM6XR6.js")).proxyAgent(isSecure, proxy, options) : new Agent(options)
  };
}
var sendOverHttp = (url, headers, body, proxy) => abortable(async (signal) => {
  const isSecure = url.startsWith("https:");
  const name = `${isSecure} ${proxy}`;
  const pending = clients.get(name) ?? clientFor(isSecure, proxy);
  clients.set(name, pending);
  const { request, agent } = await pending;
  const options = {
    method: body ? "POST" : "GET",
    headers: { "user-agent": "jev-decisions", ...JSON.parse(headers) },
    agent,
    signal
  };
  const response = await new Promise((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });
  const pieces = [];
  let length = 0;
  for await (const piece of response) {
    pieces.push(piece);
    length += piece.length;
    if (length > maxResponseBytes) break;
  }
  return {
    status: response.statusCode ?? 0,
    headers: wantedHeaders.map((name2) => response.headers[name2] ?? "").join("\n"),
    body: Buffer.concat(pieces)
  };
});

export {
  sendOverHttp
};
