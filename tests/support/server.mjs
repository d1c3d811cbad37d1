// A System One API on loopback. By hand: node tests/support/server.mjs [--port N] [--key K] [--latency MS]
// [--rate-limit N] [--cors], which prints its URL.
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import zlib from "node:zlib";
import { listen } from "./listen.mjs";
import { answersTo } from "./system-one/answers.mjs";
import { checkKey, checkRequest, Refusal, typedRefusal } from "./system-one/refusals.mjs";
import { sendReply } from "./system-one/replies.mjs";
import { countTokens } from "./system-one/tokens.mjs";

/**
 * A scripted reply. With `status`, `body` or `redirect` it replaces the normal reply; without, it alters it.
 * @typedef {object} Reply
 * @property {number} [status] 200 by default
 * @property {Record<string, string>} [headers]
 * @property {unknown} [body] strings and bytes go out as they are, anything else as JSON
 * @property {string} [redirect] the location of a 307
 * @property {"reset" | "stall" | "half-body" | "half-body-stall" | "endless-body"} [fault]
 * @property {number} [latencyMs]
 */

/**
 * @typedef {object} Options
 * @property {number} [port]
 * @property {string | string[]} [key] the keys to accept; by default none is needed
 * @property {number | ((request: any) => number)} [latencyMs]
 * @property {number} [rateLimit] requests admitted in any one second; the rest get a 429 with no retry header
 * @property {{longest: number, total: number}} [tokenLimits] state plus the longest question, and plus all of them
 * @property {number} [charsPerToken] for ASCII; any other character is one token
 * @property {Record<string, string>} [models] each accepted name, and the version that answers for it
 * @property {(question: any, about: {id: string, state: any}) => unknown} [answer] returns a noul's probability, a
 *   list of probabilities in the order of the criteria, a whole answer, or undefined for the default
 * @property {(request: any) => Reply | undefined | Promise<Reply | undefined>} [reply] asked when the queue is empty
 * @property {boolean} [cors] lets pages call it, which the real API does not
 * @property {boolean} [record] false keeps `requests` empty, for long runs
 */

const DEFAULTS = {
  latencyMs: 0,
  rateLimit: Infinity,
  tokenLimits: { longest: 32_000, total: 64_000 },
  charsPerToken: 3,
  models: {
    "jev-latest": "jev-1.14.0",
    "jev-preview": "jev-1.14.0",
    "jev-1.13.0": "jev-1.13.0",
    "jev-1.14.0": "jev-1.14.0",
  },
  record: true,
};
const LONG_CONTEXT_LIMITS = { longest: 262_000, total: 262_000 };
const MAX_BODY_BYTES = 32 * 2 ** 20;
const CORS_HEADERS = { "access-control-allow-origin": "*", "access-control-expose-headers": "*" };
const decoders = { identity: (bytes) => bytes, gzip: zlib.gunzipSync, zstd: zlib.zstdDecompressSync };
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const decoderFor = (headers) => decoders[headers["content-encoding"] ?? "identity"];

/** `text` keeps the key order that parsing loses. `body` is undefined unless the request holds JSON. */
async function readRequest(incoming) {
  const { method, url: path, headers } = incoming;
  const bytes = await buffer(incoming);
  const request = { method, path, headers, bytes: bytes.length, at: performance.now() };
  try {
    request.text = utf8.decode(decoderFor(headers)(bytes));
    request.body = JSON.parse(request.text);
  } catch {
    // Refused later, since the key is checked before the body.
  }
  return request;
}

function listModels(_request, { models }) {
  const aliases = Object.keys(models).filter((name) => models[name] !== name);
  return {
    models: aliases.map((name) => ({ name, description: `Alias of ${models[name]}`, release_date: "2026-10-14" })),
  };
}

function decide(request, options) {
  const { body, headers } = request;
  if (request.bytes > MAX_BODY_BYTES) throw new Refusal(413, "Request body too large");
  if (!decoderFor(headers)) throw new Refusal(415, "Unsupported content encoding");
  const model = checkRequest(request, options.models);
  const { longest, usage } = countTokens(body, options.charsPerToken);
  const limits = headers["typesafe-danger-zone-long-context"] === "true" ? LONG_CONTEXT_LIMITS : options.tokenLimits;
  if (longest > limits.longest || usage.input_tokens > limits.total) throw typedRefusal(400, "max_tokens_exceeded");
  return { model, answers: answersTo(body, options.answer), usage };
}

const routes = { "/v1/systemone": { POST: decide }, "/v1/models": { GET: listModels } };

function normalReply(request, options, admit) {
  try {
    const route = routes[request.path];
    if (!route) throw new Refusal(404, "Not Found");
    if (!route[request.method]) throw new Refusal(405, "Method Not Allowed");
    checkKey(request.headers, options.key);
    if (!admit()) throw typedRefusal(429, "rate_limit_error", "Rate limit exceeded.");
    return { status: 200, body: route[request.method](request, options) };
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

function scriptedReply(script, normal) {
  if (script.redirect) return { status: 307, headers: { location: script.redirect }, ...script };
  return { ...("status" in script || "body" in script ? { status: 200 } : normal()), ...script };
}

function preflightReply({ headers }, { cors }) {
  if (!cors) return { status: 400, body: "Disallowed CORS origin" };
  const allowed = headers["access-control-request-headers"] ?? "";
  return { status: 204, headers: { ...CORS_HEADERS, "access-control-allow-headers": allowed } };
}

/** @param {Options} [initial] */
export async function startServer(initial = {}) {
  const options = { ...DEFAULTS, ...initial };
  /** @type {any[]} */
  const requests = [];
  const stats = { requests: 0, answered: 0, rateLimited: 0, inputTokens: 0, connections: 0, peakInFlight: 0 };
  const queue = [];
  const admittedAt = [];
  let inFlight = 0;

  function admit() {
    if (options.rateLimit === Infinity) return true;
    const now = performance.now();
    while (admittedAt[0] <= now - 1000) admittedAt.shift();
    if (admittedAt.length >= options.rateLimit) return false;
    admittedAt.push(now);
    return true;
  }

  async function serve(request, response) {
    if (request.method === "OPTIONS") return sendReply(response, preflightReply(request, options));
    stats.requests += 1;
    stats.peakInFlight = Math.max(stats.peakInFlight, ++inFlight);
    response.on("close", () => {
      inFlight -= 1;
      request.cutShort = !response.writableFinished;
    });
    if (options.record) requests.push(request);

    const script = queue.shift() ?? (await options.reply?.(request)) ?? {};
    const reply = scriptedReply(script, () => normalReply(request, options, admit));
    request.id = `req_${randomBytes(16).toString("hex")}`;
    request.reply = reply;
    if (reply.status === 200) stats.answered += 1;
    if (reply.status === 429) stats.rateLimited += 1;
    stats.inputTokens += reply.body?.usage?.input_tokens ?? 0;

    const latency = reply.latencyMs ?? options.latencyMs;
    if (latency) await sleep(typeof latency === "function" ? latency(request) : latency, null, { ref: false });
    const headers = { "x-typesafe-request-id": request.id, ...(options.cors && CORS_HEADERS), ...reply.headers };
    sendReply(response, { ...reply, headers });
  }

  // With no idle timeout here, the client alone decides how long a connection lives.
  const http = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    readRequest(incoming).then(
      (request) => serve(request, response),
      () => response.destroy(),
    );
  });
  http.on("connection", () => {
    stats.connections += 1;
  });

  return {
    ...(await listen(http, options.port)),
    /** Each is {method, path, headers, text, body, bytes, at, id, reply: {status, body}, cutShort}. */
    requests,
    stats,
    /** Scripts the next replies, one request each. @param {Reply[]} replies */
    enqueue: (...replies) => void queue.push(...replies),
    /** Changes options while it runs. @param {Options} changes */
    set: (changes) => void Object.assign(options, changes),
    closeIdleConnections: () => http.closeIdleConnections(),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "0" },
      key: { type: "string" },
      latency: { type: "string", default: "0" },
      "rate-limit": { type: "string", default: "Infinity" },
      cors: { type: "boolean" },
    },
  });
  const { url } = await startServer({
    port: Number(values.port),
    key: values.key,
    latencyMs: Number(values.latency),
    rateLimit: Number(values["rate-limit"]),
    cors: values.cors,
    record: false,
  });
  console.log(url);
}
