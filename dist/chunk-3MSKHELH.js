import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  JevError,
  enter,
  guardShadowWaitMs,
  maxBodyBytes,
  maxDepth,
  maxResponseBytes,
  wantedHeaders
} from "./chunk-ARGFDVIS.js";
import {
  abortable
} from "./chunk-XEKPUITF.js";

// js-shim/core/fetch.ts
function sendWith(transport) {
  return (url, headers, body) => abortable(async (signal) => receive(await transport(url, requestInit(headers, body, signal))));
}
function requestInit(headers, body, signal) {
  return {
    method: body ? "POST" : "GET",
    headers: JSON.parse(headers),
    body: body || null,
    redirect: "manual",
    signal
  };
}
async function receive(response) {
  const pieces = [];
  let length = 0;
  const reader = response.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    length += value.length;
    if (length > maxResponseBytes) {
      await reader.cancel();
      break;
    }
  }
  return {
    // A caller's own fetch may have followed a redirect regardless, and the reply is then from someone else.
    status: response.redirected ? 0 : response.status,
    headers: wantedHeaders.map((name) => response.headers.get(name) ?? "").join("\n"),
    body: joined(pieces, length)
  };
}
function joined(pieces, length) {
  if (pieces[0]?.length === length) return pieces[0];
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

// js-shim/core/encode.ts
var VALUE_COST = 8;
function encode(value) {
  const path = [];
  let room = maxBodyBytes;
  function findFlaw(value2, depth) {
    room -= typeof value2 === "string" ? value2.length + VALUE_COST : VALUE_COST;
    if (room < 0) return "too-large";
    if (typeof value2 === "number") return Number.isFinite(value2) ? void 0 : "non-finite";
    if (typeof value2 === "bigint") return "not-json";
    if (typeof value2 !== "object" || value2 === null) return void 0;
    if (depth === maxDepth) return "too-deep";
    if (Array.isArray(value2)) {
      for (let index = 0; index < value2.length; index++) {
        const flaw2 = findFlaw(value2[index], depth + 1);
        if (flaw2) return flaw2;
      }
      return void 0;
    }
    const members = value2;
    if (members.constructor !== Object) {
      if (ArrayBuffer.isView(value2)) return "not-json";
      if (typeof members.toJSON === "function") return findFlaw(members.toJSON(), depth + 1);
      if (Object.prototype.toString.call(value2) !== "[object Object]") return "not-json";
    }
    for (const key in members) {
      room -= key.length;
      const flaw2 = findFlaw(members[key], depth + 1);
      if (flaw2) {
        path.unshift(key);
        return flaw2;
      }
    }
    return void 0;
  }
  const flaw = findFlaw(value, 0);
  if (flaw) throw new JevError(enter((core) => core.describeFlaw(flaw, path)));
  return JSON.stringify(value) ?? "null";
}
var encodeArguments = (given) => typeof given === "string" ? given : encode(given);

// js-shim/core/tools.ts
function isWanted({ name, isOptional }, settings) {
  const choices = Array.isArray(settings?.tools) ? settings.tools : [];
  return !choices.includes(`-${name}`) && (!isOptional || choices.includes(name));
}

// js-shim/node/keep-alive.ts
var KEEP_ALIVE_MS = 24e4;
function longLived(dispatcher) {
  if (dispatcher?.constructor.name !== "Agent") return void 0;
  const hidden = (name) => {
    const key = Object.getOwnPropertySymbols(dispatcher).find(({ description }) => description === name);
    return key && Reflect.get(dispatcher, key);
  };
  const [options, factory] = [hidden("options"), hidden("factory")];
  if (!options || !factory) return void 0;
  const Agent = dispatcher.constructor;
  return new Agent({ keepAliveTimeout: KEEP_ALIVE_MS, ...options, factory }).on("error", () => {
  });
}

// js-shim/core/guard.ts
var noticed = /* @__PURE__ */ new Set();
async function objection(take, { tool, given, canAsk, configured }, warn) {
  const mode = await take({ step: "mode", tool }).catch(() => void 0);
  if (!mode) return configured === "enforce" ? stopped() : void 0;
  if (mode === "off") return void 0;
  const rule = async () => {
    const ruling2 = await take({ step: "rule", tool, canAsk: canAsk() }, JSON.stringify(given));
    if (ruling2.notice && !noticed.has(ruling2.notice)) {
      noticed.add(ruling2.notice);
      warn(ruling2.notice);
    }
    return ruling2;
  };
  const ruling = rule().catch(stopped);
  if (mode === "enforce") return (await ruling).action === "allow" ? void 0 : ruling;
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, guardShadowWaitMs);
    ruling.then(resolve).then(() => clearTimeout(timer));
  });
  return void 0;
}
var stopped = () => ({
  action: "deny",
  reason: "Jev's guard stopped before it had ruled on this call, so the call was not run.",
  entry: void 0,
  notice: void 0
});

export {
  sendWith,
  requestInit,
  receive,
  longLived,
  encode,
  encodeArguments,
  isWanted,
  objection,
  stopped
};
