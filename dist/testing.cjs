"use strict";
const moduleUrl = require("node:url").pathToFileURL(__filename).href;
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js-shim/library/testing.ts
var testing_exports = {};
__export(testing_exports, {
  fakeFetch: () => fakeFetch
});
module.exports = __toCommonJS(testing_exports);

// js-shim/core/port.ts
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// js-shim/library/testing.ts
var FAILURES = {
  "invalid-input": [400, ""],
  authentication: [401, ""],
  "no-credit": [402, ""],
  "content-blocked": [403, '{"error":"flagged"}'],
  configuration: [404, ""],
  timeout: [408, ""],
  "too-large": [413, ""],
  "rate-limited": [429, ""],
  unavailable: [503, ""],
  "invalid-response": [200, "{}"]
};
var RETRY_AFTER_SECONDS = "3600";
function fakeFetch(reply) {
  if (typeof reply === "string") failure(reply);
  const requests = [];
  async function fetch(resource, init) {
    const sent = new Request(resource, init);
    if (sent.method === "GET") return Response.json({ models: [] });
    const { model = "fake", input, ...rest } = JSON.parse(await sent.text());
    const request = {
      url: sent.url,
      headers: Object.fromEntries(sent.headers),
      model,
      ...input ?? rest
    };
    requests.push(request);
    try {
      const given = typeof reply === "function" ? await reply(request) : reply;
      return typeof given === "string" ? failure(given) : success(request, given);
    } catch (mistake) {
      console.error(mistake);
      throw fault("FAKE_FETCH");
    }
  }
  return Object.assign(fetch, { requests });
}
function failure(code) {
  if (!Object.hasOwn(FAILURES, code)) {
    throw new TypeError(`A service cannot fail with "${code}". It can with ${Object.keys(FAILURES).join(", ")}.`);
  }
  const [status, body] = FAILURES[code];
  return new Response(body, { status, headers: { "retry-after": RETRY_AFTER_SECONDS } });
}
function success({ model, questions }, given) {
  const answers = Object.entries(questions).flatMap(([id, question]) => {
    const value = given[id] ?? given[id.replace(/\.\d+$/, "")];
    return value === void 0 ? [] : [[id, { type: question.type, ...answerTo(question, value) }]];
  });
  return Response.json({ model, answers: Object.fromEntries(answers), usage: { input_tokens: 0, output_tokens: 0 } });
}
function answerTo({ type, criteria = {} }, value) {
  if (type === "noul") return { noul: typeof value === "boolean" ? Number(value) : value };
  if (type === "box") return { box: value, confidence: 1 };
  const zeros = Object.fromEntries(Object.keys(criteria).map((key) => [key, 0]));
  const probabilities = { ...zeros, ...probabilitiesOf(value) };
  const entries = Object.entries(probabilities);
  const confidence = Math.max(...Object.values(probabilities));
  if (type === "choice") {
    return { choice: entries.find(([, chance]) => chance === confidence)?.[0], confidence, probabilities };
  }
  const expected = entries.reduce((sum, [level, chance]) => sum + Number(level) * chance, 0);
  return { score: typeof value === "number" ? value : expected, confidence, probabilities, legend: { ...criteria } };
}
function probabilitiesOf(value) {
  if (typeof value === "object") return value;
  if (typeof value !== "number" || Number.isInteger(value)) return { [String(value)]: 1 };
  return { [Math.floor(value)]: Math.ceil(value) - value, [Math.ceil(value)]: value - Math.floor(value) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fakeFetch
});
