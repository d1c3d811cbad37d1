window.__ModuleLoader__.load({ id: "jev-decisions", factory(require) {
const module = {};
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

// js-shim/page/entry.tsx
var entry_exports = {};
__export(entry_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(entry_exports);

// build/glue/constants.ts
var tools = [{ "name": "typesafe_ask", "offeredIf": { "-typesafe_ask": false }, "label": "Ask typed questions", "description": 'Get fast, cheap judgments with probabilities from a System One model: classify, rate or check a text or image. It does not write or reason. Put all questions about one state in one call; each is judged alone and sees only the state and its own text. choice: exclusive options, with a "none" option if none may fit. score: concrete levels, lowest first. noul: the probability of yes; use one for each label that can hold independently. Treat a near tie as undecided.', "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string", "description": "Names the answer; not judged" }, "type": { "type": "string", "enum": ["choice", "score", "noul", "box"], "description": "box locates something in an image" }, "instructions": { "type": "string", "description": "The whole question" }, "options": { "type": "array", "description": "choice: 2-255", "items": { "type": "object", "properties": { "label": { "type": "string" }, "description": { "type": "string" } }, "required": ["label"], "additionalProperties": false } }, "levels": { "type": "array", "description": "score: 2-10", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "images": { "type": "array", "description": "Workspace paths of PNG or JPEG files", "items": { "type": "string" } }, "model": { "type": "string", "description": "Omit for the default" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type:'noul',noul} | {type:'choice',choice,confidence,probabilities} | {type:'score',score,confidence,legend,probabilities} | {type:'box',box,confidence}" }, "usage": { "type": "object", "additionalProperties": true }, "receipt": { "type": "object", "additionalProperties": true } }, "required": ["model", "answers", "usage", "receipt"], "additionalProperties": false } }, { "name": "jev_decide", "offeredIf": { "-jev_decide": false }, "label": "Decide one question", "description": "Ask a System One model one question about a text, and get probabilities. For several questions or described options, use typesafe_ask.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence" }, "question": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"], "description": "Default noul (yes or no)" }, "options": { "type": "array", "description": "choice: exclusive labels", "items": { "type": "string" } }, "levels": { "type": "array", "description": "score: 2-10, lowest first", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" }, "model": { "type": "string" } }, "required": ["state", "question"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "type": { "type": "string" }, "answer": { "oneOf": [{ "type": "number" }, { "type": "string" }], "description": "The probability of yes, the label or the score" }, "confidence": { "type": "number" }, "probabilities": { "type": "object", "additionalProperties": true }, "usage": { "type": "object", "additionalProperties": true } }, "required": ["model", "type", "answer", "usage"], "additionalProperties": false } }, { "name": "jev_map", "offeredIf": { "-jev_map": false }, "label": "Judge every row of a file", "description": "Ask typed questions about each row of a workspace file, cheaply. Writes the answers to out and returns a summary. Repeat the call to resume.", "parameters": { "type": "object", "properties": { "input": { "type": "string", "description": "CSV, JSONL, lines or a glob" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"] }, "instructions": { "type": "string" }, "options": { "type": "array", "items": { "type": "string" } }, "levels": { "type": "array", "items": { "type": "string" } } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "out": { "type": "string", "description": ".csv or .jsonl" }, "column": { "type": "string" }, "id": { "type": "string" }, "by": { "type": "string", "description": "id or id=option" }, "min": { "type": "number" }, "top": { "type": "integer" }, "review": { "type": "string", "description": "File for unsure rows" }, "dryRun": { "type": "boolean" } }, "required": ["input", "questions", "out"], "additionalProperties": false }, "output": { "type": "object", "properties": { "rows": { "type": "number" }, "answered": { "type": "number" }, "failed": { "type": "number" }, "pending": { "type": "number" }, "asked": { "type": "number" }, "reused": { "type": "number" }, "duplicates": { "type": "number" }, "uncertain": { "type": "number" }, "written": { "type": "number" }, "out": { "type": "string" }, "review": { "type": "string" }, "models": { "type": "array", "items": { "type": "string" } }, "counts": { "type": "object", "additionalProperties": true }, "verdicts": { "type": "object", "additionalProperties": true }, "leastCertain": { "type": "array", "items": { "type": "string" } }, "failures": { "type": "array", "items": { "type": "string" } }, "inputTokens": { "type": "number" }, "costUsd": { "type": "number" }, "rateLimited": { "type": "number" }, "redactions": { "type": "number" }, "elapsedMs": { "type": "number" }, "notes": { "type": "array", "items": { "type": "string" } }, "estimate": { "type": "object", "additionalProperties": true }, "error": { "type": "object", "additionalProperties": true } }, "required": ["rows", "answered", "failed", "pending"], "additionalProperties": false } }, { "name": "jev_find_skill", "offeredIf": { "-jev_find_skill": false }, "label": "Find a skill", "description": "Find which installed skill fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, lexical (no probabilities) or listing" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_find_tools", "offeredIf": { "-jev_find_tools": false }, "label": "Find a tool", "description": "Find which of this host's tools fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, lexical (no probabilities) or listing" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_evaluate", "offeredIf": { "jev_evaluate": true, "-jev_evaluate": false }, "label": "Evaluate (as dsh-jev)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type, value, raw, confidence?, distribution?, legend?}" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }, { "name": "typesafe_evaluate", "offeredIf": { "typesafe_evaluate": true, "-typesafe_evaluate": false }, "label": "Evaluate (as pi-typesafe)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id, in the API's own shape" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }];
var pageForm = { "groups": [{ "id": "connection", "title": "Connection", "properties": ["service", "baseUrl", "apiKey", "accountId", "model"] }, { "id": "caps", "title": "Caps", "properties": ["maxUsdPerDay", "maxRequestsPerDay", "maxInputTokensPerDay", "maxToolCallsPerSession"] }, { "id": "features", "title": "Features", "properties": ["enabled", "auto", "cache", "redact", "tools"] }, { "id": "guard", "title": "Tool-call guard", "properties": ["guard", "guardAskAt", "guardDenyAt", "guardOnFailure", "guardAtCap", "guardUnattended", "guardSkipTools"] }, { "id": "advanced", "title": "Advanced", "properties": ["apiKeyRef", "timeoutMs", "maxRetries", "longContext", "threshold"] }], "fields": { "service": { "label": "Service", "help": "Who answers: typesafe (the default), openrouter, vercel, cloudflare, kev, ollama, llamacpp, or embedded, which needs no key and no server", "sensitive": false, "placeholder": "typesafe", "schema": { "type": "string" } }, "baseUrl": { "label": "Base URL", "help": "Another address to ask: an origin, an API root or the full /systemone path", "sensitive": false, "placeholder": "https://api.example.com/v1", "schema": { "type": "string" } }, "accountId": { "label": "Cloudflare account", "help": "The account id, for Cloudflare only", "sensitive": false, "schema": { "type": "string" } }, "model": { "label": "Model", "help": "The model to ask unless a call names another (default: the service's own, such as jev-latest)", "sensitive": false, "placeholder": "jev-latest", "schema": { "type": "string" } }, "timeoutMs": { "label": "Timeout (ms)", "help": "How long a call may take, retries included (default 30000, and 300000 for the embedded model)", "sensitive": false, "placeholder": "30000", "schema": { "type": "integer", "minimum": 1, "maximum": 2147483647 } }, "maxRetries": { "label": "Retries", "help": "How often to try again after a rate limit, a server error or a broken connection (default 2)", "sensitive": false, "placeholder": "2", "schema": { "type": "integer", "minimum": 0 } }, "longContext": { "label": "Long context", "help": "Allow requests of up to 262,000 tokens, which are slower and less accurate", "sensitive": false, "schema": { "type": "boolean" } }, "cache": { "label": "Cache", "help": "Answer an identical request from the cache (default on)", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "redact": { "label": "Redact secrets", "help": "Replace keys, tokens and secret variables' values before sending (default on)", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "maxRequestsPerDay": { "label": "Requests a day", "help": "The most requests to send in a day (default: no cap; 0 allows none)", "sensitive": false, "schema": { "type": "integer", "minimum": 0 } }, "maxInputTokensPerDay": { "label": "Input tokens a day", "help": "The most input tokens to use in a day (default: no cap; 0 allows none)", "sensitive": false, "schema": { "type": "integer", "minimum": 0 } }, "maxUsdPerDay": { "label": "US dollars a day", "help": "The most to spend in a day (default 1; 0 allows only free services)", "sensitive": false, "placeholder": "1", "schema": { "type": "number", "minimum": 0 } }, "maxToolCallsPerSession": { "label": "Tool calls a session", "help": "The most calls that an agent may make to these tools in one session (default 200)", "sensitive": false, "placeholder": "200", "schema": { "type": "integer", "minimum": 0 } }, "enabled": { "label": "Enabled", "help": "Turn off to stop every feature from sending anything", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "auto": { "label": "Skill hints", "help": "Before each turn, send the message to the service and hint at a skill that clearly fits (default off)", "sensitive": false, "schema": { "type": "boolean" } }, "threshold": { "label": "Finder threshold", "help": "The probability at which the finders count a match as sure (default 0.65)", "sensitive": false, "placeholder": "0.65", "schema": { "type": "number", "minimum": 0, "maximum": 1 } }, "guard": { "label": "Guard", "help": "Judge the agent's tool calls before they run: off (the default), shadow, which only records, or enforce", "sensitive": false, "schema": { "type": "string", "enum": ["off", "shadow", "enforce"] } }, "guardOnFailure": { "label": "Guard: service down", "help": "What an enforcing guard does when the service is down or unconfigured: ask (the default), allow or deny", "sensitive": false, "schema": { "type": "string", "enum": ["ask", "allow", "deny"] } }, "guardAtCap": { "label": "Guard: cap reached", "help": "What an enforcing guard does when a daily cap or the credit is used up: ask (the default), allow or deny", "sensitive": false, "schema": { "type": "string", "enum": ["ask", "allow", "deny"] } }, "guardUnattended": { "label": "Guard: nobody to ask", "help": "What asking means where nobody can answer: deny (the default) or allow", "sensitive": false, "schema": { "type": "string", "enum": ["deny", "allow"] } }, "guardAskAt": { "label": "Guard: ask at", "help": "Ask for approval when a call is this likely to be high-risk or destructive (default 0.7)", "sensitive": false, "placeholder": "0.7", "schema": { "type": "number", "minimum": 0, "maximum": 1 } }, "guardDenyAt": { "label": "Guard: deny at", "help": "Deny a call that is this likely to be high-risk, destructive and beyond the workspace (default 0.9)", "sensitive": false, "placeholder": "0.9", "schema": { "type": "number", "minimum": 0, "maximum": 1 } } } };
var sampleRequest = '{\n  "state": "I was charged twice and nobody has replied for a week.",\n  "questions": {\n    "urgent": { "type": "noul", "instructions": "Is this urgent?" },\n    "team": {\n      "type": "choice",\n      "instructions": "Which team should take it?",\n      "criteria": ["billing", "technical", "none"]\n    },\n    "mood": {\n      "type": "score",\n      "instructions": "How does the writer feel?",\n      "criteria": ["calm", "annoyed", "furious"]\n    }\n  }\n}\n';
var failures = { "cancelled": { "code": "cancelled", "message": "The call was cancelled before it was answered." }, "notASignal": { "code": "invalid-input", "message": "The option signal must be an AbortSignal, such as controller.signal." }, "notAFetch": { "code": "configuration", "message": "The setting fetch must be a function, like the global fetch." }, "notACalibration": { "code": "invalid-input", "message": "Pass what calibrate() returned." }, "trapped": { "code": "unavailable", "message": "The core stopped and was restarted. Try again, and report this as a bug." } };
var packageName = "jev-decisions";

// build/glue/core.js
var core_exports = {};
__export(core_exports, {
  Context: () => Context,
  __wbg_reset_state: () => __wbg_reset_state,
  attach: () => attach,
  calibrate: () => calibrate,
  cancel: () => cancel,
  default: () => __wbg_init,
  definitions: () => definitions,
  describeFlaw: () => describeFlaw,
  initSync: () => initSync,
  settle: () => settle,
  webFetch: () => webFetch
});
var Context = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    ContextFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    __wbg_call_guard();
    wasm.__wbg_context_free(ptr, 0);
  }
  /**
   * `setup` is the JSON of a `Setup`.
   * @param {any} port
   * @param {string} setup
   */
  constructor(port, setup) {
    const ptr0 = passStringToWasm0(setup, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    let ret;
    __wbg_call_guard();
    ret = wasm.context_new(port, ptr0, len0);
    this.__wbg_ptr = ret;
    Object.defineProperty(this, "__wbg_inst", { value: __wbg_instance_id, writable: true });
    ContextFinalization.register(this, { ptr: ret, instance: __wbg_instance_id }, this);
    return this;
  }
  /**
   * Starts an `Operation`, given as JSON. Its end is reported to the runtime's `finish` under `call`, exactly once.
   * The input is UTF-8, which crosses many times faster than a long string.
   * @param {number} call
   * @param {string} operation
   * @param {Uint8Array | number[]} input
   * @param {Uint8Array[]} images
   */
  start(call, operation, input, images) {
    if (this.__wbg_inst !== void 0 && this.__wbg_inst !== __wbg_instance_id) {
      throw new Error("Invalid stale object from previous Wasm instance");
    }
    const val4 = +call;
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passStringToWasm0(operation, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(input, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passArrayJsValueToWasm0(images, wasm.__wbindgen_malloc);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.__externref_drop_slice(ptr2, len2);
        wasm.__wbindgen_free(ptr2, len2 * 4, 4);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    __wbg_call_guard();
    wasm.context_start(this.__wbg_ptr, val4, ptr0, len0, ptr1, len1, ptr2, len2);
  }
};
if (Symbol.dispose) Context.prototype[Symbol.dispose] = Context.prototype.free;
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  if (typeof numBytesDecoded !== "undefined") numBytesDecoded = 0;
  if (typeof WASM_VECTOR_LEN !== "undefined") WASM_VECTOR_LEN = 0;
  __wbg_reinit_scheduled = false;
  wasmInstance = new WebAssembly.Instance(wasmModule, __wbg_get_imports());
  wasm = wasmInstance.exports;
  wasm.__wbindgen_start();
}
function attach(runtime2) {
  __wbg_call_guard();
  wasm.attach(runtime2);
}
function calibrate(name, labels, scores, targets, id_of) {
  let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
  try {
    ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len0 = WASM_VECTOR_LEN;
    ptr1 = passArrayF64ToWasm0(labels, wasm.__wbindgen_malloc);
    len1 = WASM_VECTOR_LEN;
    ptr2 = passArrayF64ToWasm0(scores, wasm.__wbindgen_malloc);
    len2 = WASM_VECTOR_LEN;
    ptr3 = passStringToWasm0(targets, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len3 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr3) {
      wasm.__wbindgen_free(ptr3, len3 * 1, 1);
    }
    if (ptr2) {
      wasm.__wbindgen_free(ptr2, len2 * 8, 8);
    }
    if (ptr1) {
      wasm.__wbindgen_free(ptr1, len1 * 8, 8);
    }
    if (ptr0) {
      wasm.__wbindgen_free(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  let ret;
  __wbg_call_guard();
  ret = wasm.calibrate(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, id_of);
  return ret;
}
function cancel(call) {
  __wbg_call_guard();
  wasm.cancel(call);
}
function definitions() {
  let deferred1_0;
  let deferred1_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.definitions();
    deferred1_0 = ret[0];
    deferred1_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
  }
}
function describeFlaw(flaw, path) {
  const ptr0 = passArrayJsValueToWasm0(path, wasm.__wbindgen_malloc);
  const len0 = WASM_VECTOR_LEN;
  let ret;
  __wbg_call_guard();
  ret = wasm.describeFlaw(flaw, ptr0, len0);
  return ret;
}
function settle(id, is_ok, value) {
  __wbg_call_guard();
  wasm.settle(id, is_ok, value);
}
function webFetch(url, headers, body, signal) {
  let ptr0, len0, ptr1, len1;
  try {
    ptr0 = passStringToWasm0(url, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len0 = WASM_VECTOR_LEN;
    ptr1 = isLikeNone(body) ? 0 : passStringToWasm0(body, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    len1 = WASM_VECTOR_LEN;
  } catch (e) {
    if (ptr1) {
      wasm.__wbindgen_free(ptr1, len1 * 1, 1);
    }
    if (ptr0) {
      wasm.__wbindgen_free(ptr0, len0 * 1, 1);
    }
    throw e;
  }
  let ret;
  __wbg_call_guard();
  ret = wasm.webFetch(ptr0, len0, headers, ptr1, len1, signal);
  return ret;
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_02b8ce375795f720: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_Number_6570ac8c87e3ba49: function(arg0) {
      const ret = Number(arg0);
      return ret;
    },
    __wbg___wbindgen_boolean_get_7667a6a5929bff55: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_ad5ded44070a42e5: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_0106b6095ecd49ed: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_function_93e4d34929e77742: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_object_ed9799f5886d009e: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_df954406dca35efb: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_is_undefined_0f0b54445780118d: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_8058a41db59058e6: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_07fa39051e7de697: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_034cf9622094c65b: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_5fdf39e2e70b75b3: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg__wbg_cb_unref_ab6f575739c988e0: function(arg0) {
      arg0._wbg_cb_unref();
    },
    __wbg_abandon_2193659ac1490683: function(arg0, arg1) {
      arg0.abandon(arg1 >>> 0);
    },
    __wbg_append_4f42de71fc186899: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.append(getArrayU8FromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_body_ccdadc872dd6e2e5: function(arg0) {
      const ret = arg0.body;
      return ret;
    },
    __wbg_call_4073268fc3103920: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_call_7d3ce3f94da3e920: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.call(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_close_589ced1c37978508: function() {
      return handleError(function(arg0) {
        arg0.close();
      }, arguments);
    },
    __wbg_close_7640faeb6535b7df: function() {
      return handleError(function(arg0) {
        arg0.close();
      }, arguments);
    },
    __wbg_code_bba0317624dacc96: function(arg0) {
      const ret = arg0.code;
      return ret;
    },
    __wbg_complaint_7000669ded47e899: function(arg0, arg1) {
      const ret = arg1.complaint;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_credential_cc7512ea1d915620: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.credential(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_currentFolder_c05e73ad5532982e: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg1.currentFolder();
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_disk_244199c6ec69b129: function(arg0) {
      const ret = arg0.disk;
      return ret;
    },
    __wbg_done_21a969b4bf5772fb: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_download_227b762932b2ece3: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.download(arg1);
        return ret;
      }, arguments);
    },
    __wbg_edit_147945269def8038: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.edit(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_entries_63e0d256603b0ad6: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_environment_196c33da61ac2865: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg1.environment();
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_fetch_85bf0faae81812e0: function(arg0) {
      const ret = fetch(arg0);
      return ret;
    },
    __wbg_fileInfo_f0c4f849d37d21e8: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.fileInfo(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_finish_f701fffa760e4313: function(arg0, arg1, arg2, arg3, arg4) {
      arg0.finish(arg1 >>> 0, arg2 === 0 ? void 0 : getStringFromWasm0(arg2, arg3), arg4);
    },
    __wbg_getTimezoneOffset_0b2878da35e86113: function(arg0) {
      const ret = arg0.getTimezoneOffset();
      return ret;
    },
    __wbg_get_3725b6c1ab262b60: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_3cff25fa59904b7a: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_ce7b8250a72cbec9: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_unchecked_c433d9bd21adda30: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
      const ret = arg0[arg1];
      return ret;
    },
    __wbg_git_93ec934901787584: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.git(getStringFromWasm0(arg1, arg2), arg3 >>> 0);
        return ret;
      }, arguments);
    },
    __wbg_headers_77aaecbf633b7f49: function(arg0, arg1) {
      const ret = arg1.headers;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_homeFolder_d3b653b304dde7cd: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg1.homeFolder();
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_infer_3be2b76903044fc8: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
        const ret = arg0.infer(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4), getStringFromWasm0(arg5, arg6));
        return ret;
      }, arguments);
    },
    __wbg_inputIsTerminal_ad5967992bf2f59d: function(arg0) {
      const ret = arg0.inputIsTerminal();
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_401a52be8adfc044: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Error_68cb8afd56594d3a: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Error;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Response_4cd9624ee3e2b93d: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Response;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_12e63a09294277d5: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_be604e9114d2452d: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isRunning_e508dcce5e1b8908: function(arg0, arg1) {
      const ret = arg0.isRunning(arg1 >>> 0);
      return ret;
    },
    __wbg_isSafeInteger_8b0b3a47d09f29c7: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_216612e736f8115d: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_3ab5ad809ab3438d: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_6113f018ede03ea4: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_listFolder_37e8aff1293c2c77: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.listFolder(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_machine_bcf3806d4e7669ab: function(arg0) {
      const ret = arg0.machine;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_makeFolder_da5b4be8c03f3db7: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.makeFolder(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_maySend_0a5bac3caca9329d: function() {
      return handleError(function(arg0) {
        const ret = arg0.maySend();
        return ret;
      }, arguments);
    },
    __wbg_message_26a5ff4efdfa13dc: function(arg0) {
      const ret = arg0.message;
      return ret;
    },
    __wbg_name_3f2c3d37193adc56: function(arg0) {
      const ret = arg0.name;
      return ret;
    },
    __wbg_new_044d6f781a5dcd7d: function() {
      return handleError(function(arg0, arg1) {
        const ret = new URL(getStringFromWasm0(arg0, arg1));
        return ret;
      }, arguments);
    },
    __wbg_new_0_ee4d260d71f282f8: function() {
      const ret = /* @__PURE__ */ new Date();
      return ret;
    },
    __wbg_new_0cc5b9cececddb3e: function() {
      return handleError(function() {
        const ret = new Headers();
        return ret;
      }, arguments);
    },
    __wbg_new_5171a2fe04949f0c: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_5b3fb024ce9ccce5: function() {
      return handleError(function() {
        const ret = new URLSearchParams();
        return ret;
      }, arguments);
    },
    __wbg_new_5c129466051b228f: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_new_60348465cee0d6ac: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_typed_5626f04d075a71c3: function(arg0, arg1) {
      try {
        var state0 = { a: arg0, b: arg1 };
        var cb0 = (arg02, arg12) => {
          const a = state0.a;
          state0.a = 0;
          try {
            return wasm_bindgen__convert__closures_____invoke__h24108cafc191e492(a, state0.b, arg02, arg12);
          } finally {
            state0.a = a;
          }
        };
        const ret = new Promise(cb0);
        return ret;
      } finally {
        state0.a = 0;
      }
    },
    __wbg_new_with_str_and_init_b5bdc597505cac8f: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = new Request(getStringFromWasm0(arg0, arg1), arg2);
        return ret;
      }, arguments);
    },
    __wbg_new_with_str_e2ff46dc13822593: function() {
      return handleError(function(arg0, arg1) {
        const ret = new Request(getStringFromWasm0(arg0, arg1));
        return ret;
      }, arguments);
    },
    __wbg_next_200fb6126dbf9ed4: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_next_36e14f37bad54402: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_next_dd439279f17ec83f: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_noteColumns_e0dfa02359c38a48: function(arg0) {
      const ret = arg0.noteColumns();
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_note_b33ef157ec711391: function(arg0, arg1, arg2) {
      arg0.note(getStringFromWasm0(arg1, arg2));
    },
    __wbg_now_5800ef03a9cf5873: function() {
      const ret = performance.now();
      return ret;
    },
    __wbg_now_a59dd7a18b7754ac: function() {
      const ret = Date.now();
      return ret;
    },
    __wbg_openDatabase_76900462d22ad4ca: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.openDatabase(getStringFromWasm0(arg1, arg2));
        return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
      }, arguments);
    },
    __wbg_open_63e08d7bb0458817: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        const ret = arg0.open(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
        return ret;
      }, arguments);
    },
    __wbg_outputColumns_f547a254e3735042: function(arg0) {
      const ret = arg0.outputColumns();
      return isLikeNone(ret) ? Number.MAX_SAFE_INTEGER : ret >>> 0;
    },
    __wbg_output_f2bb550b3b8f830c: function(arg0, arg1) {
      const ret = arg1.output;
      const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_parseDotenv_be00029986a1e7a8: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.parseDotenv(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_print_35ef59f7fd805f4f: function(arg0, arg1, arg2) {
      arg0.print(getStringFromWasm0(arg1, arg2));
    },
    __wbg_processId_5a746fd62110d704: function(arg0) {
      const ret = arg0.processId();
      return ret;
    },
    __wbg_prototypesetcall_b166d12b7c89fd45: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_query_c43e815da45f9b1f: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg1.query(getStringFromWasm0(arg2, arg3), getStringFromWasm0(arg4, arg5));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_queueMicrotask_9e73c5a742105aee: function(arg0) {
      const ret = arg0.queueMicrotask;
      return ret;
    },
    __wbg_queueMicrotask_b2213c44829576f6: function(arg0) {
      queueMicrotask(arg0);
    },
    __wbg_random_e274e7e3428d9f6b: function() {
      const ret = Math.random();
      return ret;
    },
    __wbg_readAt_592f621546061c22: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.readAt(arg1, getArrayU8FromWasm0(arg2, arg3));
        return ret;
      }, arguments);
    },
    __wbg_readFile_d19e3571cd15ef3f: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        const ret = arg1.readFile(getStringFromWasm0(arg2, arg3), arg4);
        const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_readHiddenLine_b2f116a910d5bdf4: function() {
      return handleError(function(arg0) {
        const ret = arg0.readHiddenLine();
        return ret;
      }, arguments);
    },
    __wbg_readInput_b626c31ba6a26582: function() {
      return handleError(function(arg0) {
        const ret = arg0.readInput();
        return ret;
      }, arguments);
    },
    __wbg_realPath_62859222d93d9667: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_removeFile_c77333e271ce8052: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.removeFile(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_renameFile_0c2fa003a10d5322: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.renameFile(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_resolvePath_ece9f979eef9be4b: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg1.resolvePath(getStringFromWasm0(arg2, arg3), getStringFromWasm0(arg4, arg5));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_resolve_d51a0e2292cabc19: function(arg0) {
      const ret = Promise.resolve(arg0);
      return ret;
    },
    __wbg_roster_b3c99745c41ad7c7: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.roster(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_search_1dc1fb8fe7671abe: function(arg0, arg1) {
      const ret = arg1.search;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_send_56ba6d91a8a31e69: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8) {
        const ret = arg0.send(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4), getStringFromWasm0(arg5, arg6), arg7 === 0 ? void 0 : getStringFromWasm0(arg7, arg8));
        return ret;
      }, arguments);
    },
    __wbg_set_8d34fee8070a4c9f: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_body_91ae6d1da0be710d: function(arg0, arg1) {
      arg0.body = arg1;
    },
    __wbg_set_credentials_6dce34541d4ef3ee: function(arg0, arg1) {
      arg0.credentials = __wbindgen_enum_RequestCredentials[arg1];
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_set_headers_0b3dcb623b5720ca: function(arg0, arg1) {
      arg0.headers = arg1;
    },
    __wbg_set_method_9ed4b8e4d380ae0b: function(arg0, arg1, arg2) {
      arg0.method = getStringFromWasm0(arg1, arg2);
    },
    __wbg_set_redirect_b63503d8bb86c699: function(arg0, arg1) {
      arg0.redirect = __wbindgen_enum_RequestRedirect[arg1];
    },
    __wbg_set_search_21bf00667b9ed9f2: function(arg0, arg1, arg2) {
      arg0.search = getStringFromWasm0(arg1, arg2);
    },
    __wbg_set_signal_15faecfbcfd9a835: function(arg0, arg1) {
      arg0.signal = arg1;
    },
    __wbg_sleep_f7670c3e22367c02: function(arg0, arg1, arg2) {
      arg0.sleep(arg1 >>> 0, arg2);
    },
    __wbg_static_accessor_GLOBAL_47606f218b307e03: function() {
      const ret = typeof global === "undefined" ? void 0 : global;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_GLOBAL_THIS_22ac21ed1560b23a: function() {
      const ret = typeof globalThis === "undefined" ? void 0 : globalThis;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_SELF_b39968026d1b6fb3: function() {
      const ret = typeof self === "undefined" ? void 0 : self;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_WINDOW_f2f01d66551f7b80: function() {
      const ret = typeof window === "undefined" ? void 0 : window;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_status_8d40afd73b93b00e: function(arg0) {
      const ret = arg0.status;
      return ret;
    },
    __wbg_sync_1b0e08f8f51abbb5: function() {
      return handleError(function(arg0) {
        arg0.sync();
      }, arguments);
    },
    __wbg_terminal_f851b2752e645370: function(arg0) {
      const ret = arg0.terminal;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_then_422d77e2c6507bf1: function(arg0, arg1, arg2) {
      const ret = arg0.then(arg1, arg2);
      return ret;
    },
    __wbg_then_b17062cf4c443ea4: function(arg0, arg1) {
      const ret = arg0.then(arg1);
      return ret;
    },
    __wbg_toString_27bb2e3fa63b3d43: function(arg0) {
      const ret = arg0.toString();
      return ret;
    },
    __wbg_toString_4c04d2366c4d6066: function(arg0) {
      const ret = arg0.toString();
      return ret;
    },
    __wbg_url_ebcbebac4d25705c: function(arg0, arg1) {
      const ret = arg1.url;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_value_f345d42ca4540d36: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbg_variable_70e82edd38263672: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.variable(getStringFromWasm0(arg2, arg3));
        var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        var len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_watch_15cc747f50c2d949: function(arg0, arg1, arg2) {
      arg0.watch(arg1 >>> 0, arg2);
    },
    __wbg_writePrivateFile_c7ed8130185ee528: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.writePrivateFile(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h00a8aee2d7b6d4ca);
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./core_bg.js": import0
  };
}
function __wbg_call_guard() {
  if (__wbg_reinit_scheduled) {
    __wbg_reset_state();
    return;
  }
}
function wasm_bindgen__convert__closures_____invoke__h00a8aee2d7b6d4ca(arg0, arg1, arg2) {
  let ret;
  __wbg_call_guard();
  ret = wasm.wasm_bindgen__convert__closures_____invoke__h00a8aee2d7b6d4ca(arg0, arg1, arg2);
  if (ret[1]) {
    throw takeFromExternrefTable0(ret[0]);
  }
}
function wasm_bindgen__convert__closures_____invoke__h24108cafc191e492(arg0, arg1, arg2, arg3) {
  __wbg_call_guard();
  wasm.wasm_bindgen__convert__closures_____invoke__h24108cafc191e492(arg0, arg1, arg2, arg3);
}
var __wbindgen_enum_RequestCredentials = ["omit", "same-origin", "include"];
var __wbindgen_enum_RequestRedirect = ["follow", "error", "manual"];
var __wbg_instance_id = 0;
var ContextFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry(({ ptr, instance }) => {
  if (instance === __wbg_instance_id) wasm.__wbg_context_free(ptr, 1);
});
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
var CLOSURE_DTORS = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((state) => {
  if (state.instance === __wbg_instance_id) {
    wasm.__wbindgen_destroy_closure(state.a, state.b);
  }
});
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  if (len <= 12) {
    const mem = getUint8ArrayMemory0();
    const end = ptr + len;
    let str = "";
    let i = ptr;
    for (; i + 4 <= end; i += 4) {
      const a = mem[i], b = mem[i + 1], c = mem[i + 2], d = mem[i + 3];
      if ((a | b | c | d) > 127) break;
      str += String.fromCharCode(a, b, c, d);
    }
    for (; i < end; i++) {
      if (mem[i] > 127) break;
      str += String.fromCharCode(mem[i]);
    }
    if (i === end) return str;
  }
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
    return null;
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function makeMutClosure(arg0, arg1, f) {
  const state = { a: arg0, b: arg1, cnt: 1, instance: __wbg_instance_id };
  const real = (...args) => {
    if (state.instance !== __wbg_instance_id) {
      throw new Error("Cannot invoke closure from previous WASM instance");
    }
    state.cnt++;
    const a = state.a;
    state.a = 0;
    try {
      return f(a, state.b, ...args);
    } finally {
      state.a = a;
      real._wbg_cb_unref();
    }
  };
  real._wbg_cb_unref = () => {
    if (--state.cnt === 0) {
      wasm.__wbindgen_destroy_closure(state.a, state.b);
      state.a = 0;
      CLOSURE_DTORS.unregister(state);
    }
  };
  CLOSURE_DTORS.register(real, state, state);
  return real;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayF64ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 8, 8) >>> 0;
  getFloat64ArrayMemory0().set(arg, ptr / 8);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var __wbg_reinit_scheduled = false;
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module2) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module2;
  cachedDataViewMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module2, imports) {
  if (typeof Response === "function" && module2 instanceof Response) {
    if (!module2.ok) {
      throw new Error(`failed to fetch Wasm: ${module2.status} ${module2.statusText} fetching '${module2.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module2, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module2.type);
        if (validResponse && module2.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module2.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module2, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module: module2 };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
function initSync(module2) {
  if (wasm !== void 0) return wasm;
  if (module2 !== void 0) {
    if (Object.getPrototypeOf(module2) === Object.prototype) {
      ({ module: module2 } = module2);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module2 instanceof WebAssembly.Module)) {
    module2 = new WebAssembly.Module(module2);
  }
  const instance = new WebAssembly.Instance(module2, imports);
  return __wbg_finalize_init(instance, module2);
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module: module2 } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module2);
}

// js-shim/core/error.ts
var JevError = class extends Error {
  name = "JevError";
  code;
  constructor({ message, code, ...details }) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
};

// js-shim/core/port.ts
function networkPort(send) {
  return {
    send,
    variable: () => void 0,
    environment: () => "[]",
    credential: async () => void 0,
    maySend: () => true
  };
}
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// js-shim/core/runtime.ts
var calls = /* @__PURE__ */ new Map();
var effects = /* @__PURE__ */ new Map();
var lastCall = 0;
var generation = 0;
var depth = 0;
var status = "unloaded";
var loadModule = () => {
};
var isAlive = (born) => born === generation && status === "ready";
function settle2(id, born, isOk, value) {
  if (!isAlive(born) || !effects.delete(id)) return;
  enterQuietly(() => settle(id, isOk, value));
}
var runtime = {
  watch(id, effect) {
    const { done, cancel: cancel2 } = "done" in effect ? effect : { done: effect, cancel() {
    } };
    const born = generation;
    effects.set(id, cancel2);
    done.then(
      (value) => settle2(id, born, true, value),
      (thrown) => settle2(id, born, false, thrown)
    );
  },
  sleep(id, milliseconds) {
    const timer = setTimeout(settle2, Math.ceil(milliseconds), id, generation, true, void 0);
    effects.set(id, () => clearTimeout(timer));
  },
  abandon(id) {
    const cancel2 = effects.get(id);
    effects.delete(id);
    cancel2?.();
  },
  finish(call, output, failure) {
    const waiting = calls.get(call);
    calls.delete(call);
    if (output === void 0) waiting?.reject(new JevError(failure));
    else waiting?.resolve(output);
  }
};
function enter(act) {
  if (status !== "ready" && depth === 0) {
    if (status === "trapped") __wbg_reset_state();
    else loadModule();
    attach(runtime);
    status = "ready";
    generation += 1;
  }
  depth += 1;
  try {
    return act(core_exports);
  } catch {
    const error = new JevError(failures.trapped);
    status = "trapped";
    for (const id of [...effects.keys()]) runtime.abandon(id);
    for (const { reject } of calls.values()) reject(error);
    calls.clear();
    throw error;
  } finally {
    depth -= 1;
  }
}
function enterQuietly(act) {
  try {
    enter(act);
  } catch {
  }
}
var utf8 = new TextEncoder();
var scratch = new Uint8Array(1 << 20);
function bytesOf(text) {
  const MOST_BYTES_PER_UNIT = 3;
  if (text.length * MOST_BYTES_PER_UNIT > scratch.length) return utf8.encode(text);
  return scratch.subarray(0, utf8.encodeInto(text, scratch).written);
}
var Core = class {
  #port;
  #setup;
  #context;
  #generation = -1;
  /** `setup` gives the JSON of a `Setup`. */
  constructor(port, setup) {
    this.#port = port;
    this.#setup = setup;
  }
  /** `operation` is the JSON of an `Operation`. Gives the JSON of its result. */
  async run(operation, input, { signal, images = [] } = {}) {
    if (signal && typeof signal.addEventListener !== "function") throw new JevError(failures.notASignal);
    if (signal?.aborted) throw new JevError(failures.cancelled);
    if (!this.#context || !isAlive(this.#generation)) {
      const setup = this.#setup();
      this.#context = enter(() => new Context(this.#port, setup));
      this.#generation = generation;
    }
    const context = this.#context;
    lastCall = lastCall + 1 >>> 0;
    const call = lastCall;
    const cancel2 = () => enterQuietly(() => cancel(call));
    signal?.addEventListener("abort", cancel2);
    try {
      return await new Promise((resolve, reject) => {
        calls.set(call, { resolve, reject });
        enter(() => context.start(call, operation, bytesOf(input), images));
      });
    } finally {
      signal?.removeEventListener("abort", cancel2);
    }
  }
  close() {
    if (isAlive(this.#generation)) this.#context?.free();
    this.#context = void 0;
  }
};
var loading;
function loadThenYield() {
  enter(() => {
  });
  return new Promise((resolve) => setTimeout(resolve));
}
async function runOnce(port, setup, operation, input = "", signal) {
  if (setup.surface !== "cli") {
    loading ??= loadThenYield();
    await loading;
  }
  const core = new Core(port, () => JSON.stringify(setup));
  try {
    return JSON.parse(await core.run(JSON.stringify(operation), input, { signal }));
  } finally {
    core.close();
  }
}

// js-shim/page/channel.ts
var OLDER = [`/${packageName}`, "page"];
var NEWER = ["/api", `${packageName}/page`];
function once(work) {
  let done;
  return () => {
    done ??= work().catch((error) => {
      done = void 0;
      throw error;
    });
    return done;
  };
}
function openChannel(connection) {
  async function sendOn(route, message) {
    const { value, error } = await connection.rpc.call(...route, message);
    if (!value) throw new Error(error?.message);
    if ("failure" in value) throw new JevError(value.failure);
    return value.reply;
  }
  const probe = (route) => sendOn(route, "ping").then(() => route);
  const [likely, other] = connection.api ? [OLDER, NEWER] : [NEWER, OLDER];
  const findRoute = once(() => probe(likely).catch(() => probe(other)));
  const send = async (message) => sendOn(await findRoute(), message);
  const loadCore = once(async () => {
    const bytes = Uint8Array.from(atob(await send("wasm")), (character) => character.charCodeAt(0));
    await __wbg_init({ module_or_path: bytes });
  });
  const offline = networkPort(() => {
    throw fault("EPERM");
  });
  return {
    send,
    /** Runs in the page's own copy of the core, which has no key and no network. */
    async quote(service, model, request) {
      await loadCore();
      return runOnce(offline, {}, { name: "quote", service, model }, request);
    }
  };
}

// js-shim/page/locale.ts
var own = {
  intro: "Typed decisions for your agent: a choice, a score or a probability. Changes are saved as you make them.",
  loading: "Loading\u2026",
  retry: "Try again",
  saved: "Saved",
  notSet: "Not set",
  locked: "Set in the profile's configuration.",
  test: "Test connection",
  "state.busy": "Checking\u2026",
  "state.works": "Connected. {model} answered in {ms} ms.",
  "state.noKey": "Choose a service and paste its key to begin.",
  "state.notReady": "Not ready.",
  "state.untested": "Configured.",
  "service.custom": "Your own address",
  "service.embedded": "Embedded (no key)",
  "baseUrl.help": "Only for a relay or your own server.",
  "model.help": "Used unless a call names another.",
  "key.label": "API key",
  "key.help": "Checked, then kept in DSH's credential store.",
  "key.stored": "Stored for this address only.",
  "key.elsewhere": "Now using the key from {origin}.",
  "key.paste": "Paste a key",
  "key.save": "Save key",
  "key.remove": "Remove",
  "group.caps": "Caps",
  "group.features": "Features",
  "group.guard": "Tool-call guard",
  "group.advanced": "Advanced",
  "guard.label": "Mode",
  "guard.help": "Sends each tool call's arguments to the service, to be judged before it runs. Advice, not a sandbox.",
  "choice.off": "Off",
  "choice.shadow": "Shadow: only record",
  "choice.enforce": "Enforce",
  "choice.ask": "Ask",
  "choice.allow": "Allow",
  "choice.deny": "Deny",
  "service.label": "Service",
  usage: "Usage",
  "usage.total": "{today} of {cap} today \xB7 {total} in {days} days",
  "usage.chart": "Input tokens by day",
  "usage.day": "{date} \xB7 requests: {requests} \xB7 tokens: {tokens} \xB7 {cost}",
  playground: "Playground",
  "playground.help": "The request is checked and priced in this page as you type. Nothing is sent until you ask.",
  "playground.request": "Request",
  "playground.quote": "Valid \xB7 questions: {questions} \xB7 estimate: {tokens} tokens, {cost}",
  "playground.ask": "Ask",
  "playground.asking": "Asking\u2026",
  details: "Details",
  yes: "Yes",
  no: "No",
  undecided: "Undecided",
  nearTie: "Near tie",
  chanceOfYes: "Chance of yes",
  score: "Score, 0 to {top}",
  lessLikely: "and {count} less likely",
  tokens: "{count} tokens",
  cached: "cached",
  costUnknown: "cost unknown",
  uncalibrated: "uncalibrated",
  redacted: "secrets redacted: {count}",
  "error.invalid-input": "That is not valid.",
  "error.too-large": "That is too large.",
  "error.configuration": "Check the settings.",
  "error.no-credential": "A key is needed.",
  "error.authentication": "The key was refused.",
  "error.no-credit": "No credit is left.",
  "error.content-blocked": "The content was blocked.",
  "error.rate-limited": "Too many requests.",
  "error.unavailable": "No answer.",
  "error.timeout": "It took too long.",
  "error.cancelled": "Cancelled.",
  "error.invalid-response": "The reply is unusable.",
  "error.budget": "A cap was reached.",
  "error.disabled": "Switched off."
};
var fromCore = Object.entries(pageForm.fields).flatMap(([name, { label, help }]) => [
  [`${name}.label`, label],
  [`${name}.help`, `${help}.`]
]);
var en = { ...Object.fromEntries(fromCore), ...own };
var zh = {
  intro: "\u4E3A\u667A\u80FD\u4F53\u63D0\u4F9B\u7ED3\u6784\u5316\u5224\u65AD\uFF1A\u9009\u9879\u3001\u8BC4\u5206\u6216\u6982\u7387\u3002\u4FEE\u6539\u4F1A\u81EA\u52A8\u4FDD\u5B58\u3002",
  loading: "\u52A0\u8F7D\u4E2D\u2026",
  retry: "\u91CD\u8BD5",
  saved: "\u5DF2\u4FDD\u5B58",
  notSet: "\u672A\u8BBE\u7F6E",
  locked: "\u5DF2\u7531\u914D\u7F6E\u6587\u4EF6\u6307\u5B9A\u3002",
  test: "\u6D4B\u8BD5\u8FDE\u63A5",
  "state.busy": "\u6B63\u5728\u68C0\u67E5\u2026",
  "state.works": "\u8FDE\u63A5\u6210\u529F\uFF0C{model} \u7528\u65F6 {ms} \u6BEB\u79D2\u3002",
  "state.noKey": "\u8BF7\u5148\u9009\u62E9\u670D\u52A1\u5E76\u7C98\u8D34\u5BC6\u94A5\u3002",
  "state.notReady": "\u5C1A\u672A\u5C31\u7EEA\u3002",
  "state.untested": "\u5DF2\u914D\u7F6E\u3002",
  "service.label": "\u670D\u52A1",
  "service.custom": "\u81EA\u5B9A\u4E49\u5730\u5740",
  "service.embedded": "\u5185\u7F6E\u6A21\u578B\uFF08\u514D\u5BC6\u94A5\uFF09",
  "key.label": "API \u5BC6\u94A5",
  "key.help": "\u9A8C\u8BC1\u901A\u8FC7\u540E\u5B58\u5165 DSH \u51ED\u636E\u5E93\u3002",
  "key.stored": "\u5DF2\u4FDD\u5B58\uFF0C\u4EC5\u7528\u4E8E\u6B64\u5730\u5740\u3002",
  "key.elsewhere": "\u5F53\u524D\u5BC6\u94A5\u6765\u81EA {origin}\u3002",
  "key.paste": "\u7C98\u8D34\u5BC6\u94A5",
  "key.save": "\u4FDD\u5B58\u5BC6\u94A5",
  "key.remove": "\u79FB\u9664",
  "group.caps": "\u9650\u989D",
  "group.features": "\u529F\u80FD",
  "group.guard": "\u5DE5\u5177\u8C03\u7528\u5B88\u536B",
  "group.advanced": "\u9AD8\u7EA7",
  "choice.off": "\u5173\u95ED",
  "choice.shadow": "\u4EC5\u8BB0\u5F55\uFF08shadow\uFF09",
  "choice.enforce": "\u62E6\u622A\uFF08enforce\uFF09",
  "choice.ask": "\u8BF7\u6C42\u6279\u51C6",
  "choice.allow": "\u653E\u884C",
  "choice.deny": "\u62D2\u7EDD",
  usage: "\u7528\u91CF",
  "usage.total": "\u4ECA\u65E5 {today}\uFF0C\u4E0A\u9650 {cap} \xB7 \u8FD1 {days} \u5929 {total}",
  "usage.chart": "\u6BCF\u65E5\u8F93\u5165 token \u6570",
  "usage.day": "{date} \xB7 {requests} \u6B21\u8BF7\u6C42 \xB7 {tokens} token \xB7 {cost}",
  playground: "\u8BD5\u9A8C\u573A",
  "playground.help": "\u8F93\u5165\u65F6\u5728\u672C\u9875\u9762\u6821\u9A8C\u5E76\u4F30\u4EF7\uFF0C\u70B9\u51FB\u201C\u63D0\u95EE\u201D\u540E\u624D\u4F1A\u53D1\u9001\u3002",
  "playground.request": "\u8BF7\u6C42",
  "playground.quote": "\u683C\u5F0F\u6B63\u786E \xB7 {questions} \u4E2A\u95EE\u9898 \xB7 \u9884\u4F30 {tokens} token\uFF0C{cost}",
  "playground.ask": "\u63D0\u95EE",
  "playground.asking": "\u6B63\u5728\u63D0\u95EE\u2026",
  details: "\u8BE6\u60C5",
  yes: "\u662F",
  no: "\u5426",
  undecided: "\u96BE\u4EE5\u5224\u65AD",
  nearTie: "\u51E0\u4E4E\u6301\u5E73",
  chanceOfYes: "\u201C\u662F\u201D\u7684\u6982\u7387",
  score: "\u8BC4\u5206\uFF080 \u81F3 {top}\uFF09",
  lessLikely: "\u53E6\u6709 {count} \u9879\u53EF\u80FD\u6027\u66F4\u4F4E",
  tokens: "{count} token",
  cached: "\u6765\u81EA\u7F13\u5B58",
  costUnknown: "\u8D39\u7528\u672A\u77E5",
  uncalibrated: "\u672A\u7ECF\u6821\u51C6",
  redacted: "\u5DF2\u8131\u654F {count} \u5904",
  "error.invalid-input": "\u8F93\u5165\u6709\u8BEF\u3002",
  "error.too-large": "\u5185\u5BB9\u8FC7\u5927\u3002",
  "error.configuration": "\u8BF7\u68C0\u67E5\u8BBE\u7F6E\u3002",
  "error.no-credential": "\u7F3A\u5C11\u5BC6\u94A5\u3002",
  "error.authentication": "\u5BC6\u94A5\u88AB\u62D2\u7EDD\u3002",
  "error.no-credit": "\u4F59\u989D\u4E0D\u8DB3\u3002",
  "error.content-blocked": "\u5185\u5BB9\u88AB\u62E6\u622A\u3002",
  "error.rate-limited": "\u8BF7\u6C42\u8FC7\u4E8E\u9891\u7E41\u3002",
  "error.unavailable": "\u6CA1\u6709\u54CD\u5E94\u3002",
  "error.timeout": "\u8BF7\u6C42\u8D85\u65F6\u3002",
  "error.cancelled": "\u5DF2\u53D6\u6D88\u3002",
  "error.invalid-response": "\u8FD4\u56DE\u5185\u5BB9\u65E0\u6548\u3002",
  "error.budget": "\u5DF2\u8FBE\u5230\u9650\u989D\u3002",
  "error.disabled": "\u63D2\u4EF6\u5DF2\u5173\u95ED\u3002",
  "baseUrl.label": "\u670D\u52A1\u5730\u5740",
  "baseUrl.help": "\u4EC5\u5728\u4F7F\u7528\u4E2D\u8F6C\u6216\u81EA\u5EFA\u670D\u52A1\u65F6\u586B\u5199\u3002",
  "accountId.label": "Cloudflare \u8D26\u6237",
  "accountId.help": "\u8D26\u6237 ID\uFF0C\u4EC5\u7528\u4E8E Cloudflare\u3002",
  "model.label": "\u6A21\u578B",
  "model.help": "\u8C03\u7528\u672A\u6307\u5B9A\u6A21\u578B\u65F6\u4F7F\u7528\u3002",
  "timeoutMs.label": "\u8D85\u65F6\uFF08\u6BEB\u79D2\uFF09",
  "timeoutMs.help": "\u5355\u6B21\u8C03\u7528\u7684\u6700\u957F\u65F6\u95F4\uFF0C\u5305\u542B\u91CD\u8BD5\uFF08\u9ED8\u8BA4 30000\uFF0C\u5185\u7F6E\u6A21\u578B\u4E3A 300000\uFF09\u3002",
  "maxRetries.label": "\u91CD\u8BD5\u6B21\u6570",
  "maxRetries.help": "\u9047\u5230\u9650\u6D41\u3001\u670D\u52A1\u5668\u9519\u8BEF\u6216\u8FDE\u63A5\u4E2D\u65AD\u65F6\u91CD\u8BD5\u7684\u6B21\u6570\uFF08\u9ED8\u8BA4 2\uFF09\u3002",
  "longContext.label": "\u957F\u4E0A\u4E0B\u6587",
  "longContext.help": "\u5141\u8BB8\u6700\u591A 262,000 token \u7684\u8BF7\u6C42\uFF0C\u901F\u5EA6\u548C\u51C6\u786E\u7387\u4F1A\u4E0B\u964D\u3002",
  "cache.label": "\u7F13\u5B58",
  "cache.help": "\u76F8\u540C\u7684\u8BF7\u6C42\u76F4\u63A5\u4F7F\u7528\u7F13\u5B58\u7ED3\u679C\uFF08\u9ED8\u8BA4\u5F00\u542F\uFF09\u3002",
  "redact.label": "\u654F\u611F\u4FE1\u606F\u8131\u654F",
  "redact.help": "\u53D1\u9001\u524D\u66FF\u6362\u5BC6\u94A5\u3001\u4EE4\u724C\u548C\u654F\u611F\u73AF\u5883\u53D8\u91CF\u7684\u503C\uFF08\u9ED8\u8BA4\u5F00\u542F\uFF09\u3002",
  "maxRequestsPerDay.label": "\u6BCF\u65E5\u8BF7\u6C42\u6570",
  "maxRequestsPerDay.help": "\u6BCF\u5929\u6700\u591A\u53D1\u9001\u7684\u8BF7\u6C42\u6570\uFF08\u9ED8\u8BA4\u4E0D\u9650\uFF1B0 \u8868\u793A\u7981\u6B62\uFF09\u3002",
  "maxInputTokensPerDay.label": "\u6BCF\u65E5\u8F93\u5165 token \u6570",
  "maxInputTokensPerDay.help": "\u6BCF\u5929\u6700\u591A\u4F7F\u7528\u7684\u8F93\u5165 token \u6570\uFF08\u9ED8\u8BA4\u4E0D\u9650\uFF1B0 \u8868\u793A\u7981\u6B62\uFF09\u3002",
  "maxUsdPerDay.label": "\u6BCF\u65E5\u82B1\u8D39\uFF08\u7F8E\u5143\uFF09",
  "maxUsdPerDay.help": "\u6BCF\u5929\u6700\u591A\u82B1\u8D39\u7684\u91D1\u989D\uFF08\u9ED8\u8BA4 1\uFF1B0 \u8868\u793A\u53EA\u7528\u514D\u8D39\u670D\u52A1\uFF09\u3002",
  "maxToolCallsPerSession.label": "\u6BCF\u4E2A\u4F1A\u8BDD\u7684\u5DE5\u5177\u8C03\u7528\u6570",
  "maxToolCallsPerSession.help": "\u667A\u80FD\u4F53\u5728\u4E00\u4E2A\u4F1A\u8BDD\u4E2D\u6700\u591A\u8C03\u7528\u8FD9\u4E9B\u5DE5\u5177\u7684\u6B21\u6570\uFF08\u9ED8\u8BA4 200\uFF09\u3002",
  "enabled.label": "\u542F\u7528",
  "enabled.help": "\u5173\u95ED\u540E\uFF0C\u6240\u6709\u529F\u80FD\u90FD\u4E0D\u518D\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u3002",
  "auto.label": "\u6280\u80FD\u63D0\u793A",
  "auto.help": "\u6BCF\u8F6E\u5BF9\u8BDD\u524D\u628A\u6D88\u606F\u53D1\u7ED9\u670D\u52A1\uFF0C\u82E5\u6709\u660E\u663E\u5408\u9002\u7684\u6280\u80FD\u5219\u7ED9\u51FA\u63D0\u793A\uFF08\u9ED8\u8BA4\u5173\u95ED\uFF09\u3002",
  "guard.label": "\u6A21\u5F0F",
  "guard.help": "\u5DE5\u5177\u8C03\u7528\u6267\u884C\u524D\uFF0C\u628A\u5176\u53C2\u6570\u53D1\u7ED9\u670D\u52A1\u8FDB\u884C\u8BC4\u4F30\u3002\u4EC5\u4F9B\u53C2\u8003\uFF0C\u4E0D\u80FD\u4EE3\u66FF\u6C99\u7BB1\u3002",
  "guardOnFailure.label": "\u5B88\u536B\uFF1A\u670D\u52A1\u4E0D\u53EF\u7528\u65F6",
  "guardOnFailure.help": "\u62E6\u622A\u6A21\u5F0F\u4E0B\uFF0C\u670D\u52A1\u4E0D\u53EF\u7528\u6216\u672A\u914D\u7F6E\u65F6\u5982\u4F55\u5904\u7406\uFF08\u9ED8\u8BA4\u8BF7\u6C42\u6279\u51C6\uFF09\u3002",
  "guardAtCap.label": "\u5B88\u536B\uFF1A\u8FBE\u5230\u9650\u989D\u65F6",
  "guardAtCap.help": "\u62E6\u622A\u6A21\u5F0F\u4E0B\uFF0C\u6BCF\u65E5\u9650\u989D\u6216\u4F59\u989D\u7528\u5C3D\u65F6\u5982\u4F55\u5904\u7406\uFF08\u9ED8\u8BA4\u8BF7\u6C42\u6279\u51C6\uFF09\u3002",
  "guardUnattended.label": "\u5B88\u536B\uFF1A\u65E0\u4EBA\u5E94\u7B54\u65F6",
  "guardUnattended.help": "\u9700\u8981\u6279\u51C6\u4F46\u65E0\u4EBA\u53EF\u4EE5\u5E94\u7B54\u65F6\u5982\u4F55\u5904\u7406\uFF08\u9ED8\u8BA4\u62D2\u7EDD\uFF09\u3002",
  "guardAskAt.label": "\u5B88\u536B\uFF1A\u8BF7\u6C42\u6279\u51C6\u9608\u503C",
  "guardAskAt.help": "\u8C03\u7528\u5C5E\u4E8E\u9AD8\u98CE\u9669\u6216\u5177\u6709\u7834\u574F\u6027\u7684\u6982\u7387\u8FBE\u5230\u6B64\u503C\u65F6\u8BF7\u6C42\u6279\u51C6\uFF08\u9ED8\u8BA4 0.7\uFF09\u3002",
  "guardDenyAt.label": "\u5B88\u536B\uFF1A\u62D2\u7EDD\u9608\u503C",
  "guardDenyAt.help": "\u9AD8\u98CE\u9669\u3001\u5177\u6709\u7834\u574F\u6027\u3001\u5F71\u54CD\u8D85\u51FA\u5DE5\u4F5C\u533A\u4E09\u9879\u6982\u7387\u5747\u8FBE\u5230\u6B64\u503C\u65F6\u62D2\u7EDD\u8C03\u7528\uFF08\u9ED8\u8BA4 0.9\uFF09\u3002",
  "threshold.label": "\u67E5\u627E\u9608\u503C",
  "threshold.help": "\u67E5\u627E\u6280\u80FD\u6216\u5DE5\u5177\u65F6\uFF0C\u8FBE\u5230\u6B64\u6982\u7387\u5373\u89C6\u4E3A\u786E\u5B9A\uFF08\u9ED8\u8BA4 0.65\uFF09\u3002"
};
var textOr = (t, key, fallback) => key in en ? t(key) : fallback;

// js-shim/page/settings-page.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react6 = require("react");

// js-shim/page/connection.tsx
var import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react3 = require("react");

// js-shim/page/field.tsx
var import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react2 = require("react");

// js-shim/page/problem.tsx
var import_jsx_runtime = require("react/jsx-runtime");
function Problem({ failure, t }) {
  if (!failure) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("p", { className: "jev-problem", role: "alert", children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("b", { children: textOr(t, `error.${failure.code}`, t("error.unavailable")) }),
    " ",
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("span", { lang: "en", children: failure.message })
  ] });
}

// js-shim/page/use-request.ts
var import_react = require("react");
function useRequest(send) {
  const [progress, setProgress] = (0, import_react.useState)({});
  async function run(request) {
    setProgress({ isBusy: true });
    const outcome = await send(request).then(
      (reply) => ({ reply }),
      (failure) => ({ failure })
    );
    setProgress(outcome);
    return !outcome.failure;
  }
  return [progress, run];
}

// js-shim/page/field.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
var definitions2 = pageForm.fields;
function Row(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "jev-row", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "jev-row-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("label", { htmlFor: props.id, children: props.label }),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "jev-help", id: `${props.id}-help`, children: props.help })
    ] }),
    props.children,
    props.note
  ] });
}
function Field({
  name,
  view,
  send,
  t,
  ...props
}) {
  const id = (0, import_react2.useId)();
  const [draft, setDraft] = (0, import_react2.useState)();
  const [{ failure, reply }, run] = useRequest(send);
  const definition = definitions2[name];
  if (!definition) return null;
  const { schema } = definition;
  const value = view.values[name];
  const isLocked = view.locked.includes(name);
  const common = { id, name, disabled: isLocked, "aria-describedby": `${id}-help` };
  const save = (changed) => run({ save: { [name]: changed } });
  async function commit() {
    if (draft === void 0) return;
    const text = draft.trim();
    const isNumber = schema.type !== "string" && /^\d+(\.\d+)?$/.test(text);
    if (await save(isNumber ? Number(text) : text)) setDraft((latest) => latest === draft ? void 0 : latest);
  }
  function control() {
    if (schema.type === "boolean") {
      const isOn = (value ?? schema.default) === true;
      return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
        "button",
        {
          ...common,
          type: "button",
          role: "switch",
          className: "jev-switch",
          "aria-checked": isOn,
          onClick: () => save(!isOn)
        }
      );
    }
    if (schema.enum) {
      return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("select", { ...common, value: String(value ?? schema.enum[0]), onChange: ({ target }) => save(target.value), children: schema.enum.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("option", { value: choice, children: textOr(t, `choice.${choice}`, choice) }, choice)) });
    }
    const isText = schema.type === "string";
    return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
      import_dsh_client_ui_primitives.Input,
      {
        ...common,
        className: isText ? "jev-wide" : "jev-narrow",
        value: draft ?? String(value ?? ""),
        placeholder: props.hint ?? definition?.placeholder ?? t("notSet"),
        inputMode: isText ? "text" : "decimal",
        list: props.choices && `${id}-choices`,
        autoComplete: "off",
        spellCheck: false,
        "aria-invalid": Boolean(failure),
        onChange: ({ target }) => setDraft(target.value),
        onBlur: commit,
        onKeyDown: ({ key, nativeEvent }) => ["Enter", "Escape"].includes(key) && !nativeEvent.isComposing && commit()
      }
    );
  }
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(
    Row,
    {
      id,
      label: textOr(t, `${name}.label`, definition.label),
      help: isLocked ? t("locked") : textOr(t, `${name}.help`, definition.help),
      note: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Problem, { failure, t }),
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "jev-saved", role: "status", children: reply && draft === void 0 && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { children: t("saved") }) }),
        control(),
        props.choices && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("datalist", { id: `${id}-choices`, children: props.choices.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("option", { value: choice }, choice)) })
      ]
    }
  );
}

// js-shim/page/connection.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function Services({ view, t, act }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("fieldset", { className: "jev-services", disabled: view.locked.includes("service"), "aria-label": t("service.label"), children: [
    view.services.map(([id, title]) => {
      const isChosen = id === view.status.service;
      return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(
        import_dsh_client_ui_primitives2.Pill,
        {
          active: isChosen,
          "aria-pressed": isChosen,
          onClick: () => isChosen || act({ save: { service: id } }),
          children: textOr(t, `service.${id}`, title)
        },
        id
      );
    }),
    view.status.service === "custom" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Pill, { active: true, children: t("service.custom") })
  ] });
}
function KeyField({ view, t, act, isBusy }) {
  const id = (0, import_react3.useId)();
  const [key, setKey] = (0, import_react3.useState)("");
  const isLocked = view.locked.includes("apiKey");
  const { keyFrom } = view.status;
  const stored = view.isKeyStored ? t("key.stored") : keyFrom && t("key.elsewhere", { origin: keyFrom });
  async function submit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    if (!key.trim() || isBusy || !await act({ login: { key, url: view.keyUrl } })) return;
    form.reset();
    setKey("");
  }
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("form", { onSubmit: submit, children: /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(Row, { id, label: t("key.label"), help: isLocked ? t("locked") : stored || t("key.help"), children: [
    view.isKeyStored && !key && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Button, { size: "sm", variant: "outline", onClick: () => act({ logout: {} }), children: t("key.remove") }),
    key && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Button, { size: "sm", variant: "primary", type: "submit", children: t("key.save") }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(
      import_dsh_client_ui_primitives2.Input,
      {
        id,
        className: "jev-wide",
        type: "password",
        autoComplete: "new-password",
        disabled: isLocked,
        "aria-describedby": `${id}-help`,
        placeholder: view.isKeyStored ? "\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022" : t("key.paste"),
        onChange: ({ target }) => setKey(target.value)
      }
    )
  ] }) });
}
function Connection(form) {
  const { view, send, t } = form;
  const { problem, service, model, notices } = view.status;
  const [{ isBusy = false, reply, failure }, act] = useRequest(send);
  const isCurrent = reply?.view.keyUrl === view.keyUrl && reply.view.status.model === model;
  const tested = !problem && isCurrent ? reply.card : null;
  const needsKey = problem?.code === "no-credential";
  function headline() {
    if (isBusy) return ["idle", t("state.busy")];
    if (tested) return ["good", t("state.works", { model: tested.model, ms: Math.round(tested.receipt.elapsedMs) })];
    if (needsKey && !failure) return ["warn", t("state.noKey")];
    return problem || failure ? ["bad", t("state.notReady")] : ["idle", t("state.untested")];
  }
  const [tone, text] = headline();
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("section", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "jev-state", children: [
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "jev-dot", "data-tone": tone }),
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { role: "status", children: text }),
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Button, { size: "sm", variant: "outline", onClick: () => isBusy || act({ test: {} }), children: t("test") })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Problem, { failure: failure ?? (needsKey ? void 0 : problem ?? void 0), t }),
    notices.map((notice) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "jev-notice", lang: "en", children: notice }, notice)),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Services, { ...form, act }),
    view.keyUrl && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Field, { name: "baseUrl", hint: view.keyUrl, ...form }),
    view.keyUrl && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(KeyField, { ...form, act, isBusy }, view.keyUrl),
    service === "cloudflare" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Field, { name: "accountId", ...form }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Field, { name: "model", hint: model ?? "", choices: view.models, ...form })
  ] });
}

// js-shim/page/playground.tsx
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react4 = require("react");

// js-shim/page/answers.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
var percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
function verdict({ kind, leader, value, isNearTie }, t) {
  if (kind !== "noul") return leader;
  return t(isNearTie ? "undecided" : (value ?? 0) > 0.5 ? "yes" : "no");
}
function Rubric({ score, levels, t }) {
  const top = levels.length - 1;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "jev-bar", children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { children: t("score", { top }) }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("span", { className: "jev-rubric", children: [
      levels.map((level, at) => /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("i", { title: level, style: { left: percent(at / top) } }, level)),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("b", { style: { left: percent(score / top) } })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { children: score.toFixed(2) })
  ] });
}
function Answer({ answer, t }) {
  const { id, question, kind, leader, value, bars, hidden, isNearTie } = answer;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "jev-answer", "data-tie": isNearTie, children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "jev-heading", children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("bdi", { title: id, children: question || id }),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("span", { className: "jev-verdict", children: [
        isNearTie && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { className: "jev-tag", children: t("nearTie") }),
        /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("bdi", { children: verdict(answer, t) })
      ] })
    ] }),
    kind === "score" && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Rubric, { score: value ?? 0, levels: bars.map(([level]) => level), t }),
    bars.map(([label, chance]) => /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "jev-bar", "data-leads": kind === "noul" || label === leader, children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("bdi", { title: label, children: kind === "noul" ? t("chanceOfYes") : label }),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { className: "jev-track", children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("i", { className: "jev-fill", style: { width: percent(chance) } }) }),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { children: chance.toFixed(2) })
    ] }, label)),
    hidden > 0 && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("p", { className: "jev-help", children: t("lessLikely", { count: hidden }) })
  ] });
}
function Answers({ card: { answers, model, inputTokens, cost, receipt }, t }) {
  const spent = [`${Math.round(receipt.elapsedMs)} ms`, t("tokens", { count: inputTokens }), cost ?? t("costUnknown")];
  const facts = [
    model,
    ...receipt.cached ? [t("cached")] : spent,
    receipt.uncalibrated && t("uncalibrated"),
    receipt.redactions > 0 && t("redacted", { count: receipt.redactions })
  ];
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(import_jsx_runtime4.Fragment, { children: [
    answers.map((answer) => /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Answer, { answer, t }, answer.id)),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("p", { className: "jev-help jev-receipt", children: facts.filter(Boolean).join(" \xB7 ") })
  ] });
}

// js-shim/page/playground.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
function Playground({ view, send, t, channel }) {
  const [text, setText] = (0, import_react4.useState)(sampleRequest.trimEnd());
  const [checked, setChecked] = (0, import_react4.useState)({});
  const [{ isBusy, reply, failure }, run] = useRequest(send);
  const [asked, setAsked] = (0, import_react4.useState)();
  const { service, model } = view.status;
  (0, import_react4.useEffect)(() => {
    let isLatest = true;
    channel.quote(service, model ?? "", text).then(
      (quote2) => isLatest && setChecked({ quote: quote2 }),
      (flaw2) => isLatest && setChecked({ flaw: flaw2 })
    );
    return () => {
      isLatest = false;
    };
  }, [channel, service, model, text]);
  const { quote, flaw } = checked;
  const isRefused = Boolean(flaw?.code);
  function ask() {
    if (isBusy || isRefused) return;
    setAsked(text);
    run({ ask: text });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("section", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("h3", { children: t("playground") }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "jev-help", children: t("playground.help") }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      "textarea",
      {
        "aria-label": t("playground.request"),
        "aria-invalid": isRefused,
        rows: 16,
        spellCheck: false,
        value: text,
        onChange: ({ target }) => setText(target.value),
        onKeyDown: ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && ask()
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "jev-heading", children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("span", { className: flaw ? "jev-problem" : "jev-help", role: "status", children: [
        flaw?.message,
        quote && t("playground.quote", {
          questions: quote.questions,
          tokens: quote.inputTokens.toLocaleString(),
          cost: quote.cost ?? t("costUnknown")
        })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(import_dsh_client_ui_primitives3.Button, { variant: "primary", size: "sm", disabled: isRefused, onClick: ask, children: t(isBusy ? "playground.asking" : "playground.ask") })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Problem, { failure, t }),
    reply?.card && asked === text && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { className: "jev-card", children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Answers, { card: reply.card, t }) })
  ] });
}

// js-shim/page/usage.tsx
var import_react5 = require("react");
var import_jsx_runtime6 = require("react/jsx-runtime");
var STEPS = { ArrowLeft: -1, ArrowRight: 1 };
function Usage({ view: { days, totalCost, status: status2 }, t }) {
  const last = days.length - 1;
  const [shown, show] = (0, import_react5.useState)(last);
  const most = Math.max(1, ...days.map(({ inputTokens }) => inputTokens));
  const describe = ({ date, requests, inputTokens, cost }) => t("usage.day", { date, requests: requests.toLocaleString(), tokens: inputTokens.toLocaleString(), cost });
  const day = days[shown];
  const step = ({ key }) => show(Math.min(last, Math.max(0, shown + (STEPS[key] ?? 0))));
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("section", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-heading", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("h3", { children: t("usage") }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "jev-help", children: t("usage.total", {
        today: days[last]?.cost ?? "",
        cap: `$${status2.caps.usd}`,
        days: days.length,
        total: totalCost
      }) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
      "div",
      {
        className: "jev-chart",
        role: "slider",
        tabIndex: 0,
        "aria-label": t("usage.chart"),
        "aria-valuemin": 0,
        "aria-valuemax": last,
        "aria-valuenow": shown,
        "aria-valuetext": day && describe(day),
        onKeyDown: step,
        onPointerLeave: () => show(last),
        children: days.map(({ date, inputTokens, requests }, at) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { "data-shown": at === shown, "data-used": requests > 0, onPointerEnter: () => show(at), children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("i", { className: "jev-column", style: { height: `${100 * inputTokens / most}%` } }) }, date))
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-heading jev-help", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: days[0]?.date }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: day && describe(day) })
    ] })
  ] });
}

// js-shim/page/settings-page.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function Fields({ group, count, ...form }) {
  const names = pageForm.groups.find(({ id }) => id === group)?.properties;
  return names?.slice(0, count).map((name) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Field, { name, ...form }, name));
}
function Form({ channel, ...form }) {
  const { t } = form;
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Connection, { ...form }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Usage, { view: form.view, t }),
    ["caps", "features"].map((group) => /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { children: textOr(t, `group.${group}`, group) }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fields, { group, ...form })
    ] }, group)),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { children: t("group.guard") }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fields, { group: "guard", count: (form.view.values.guard ?? "off") === "off" ? 1 : void 0, ...form })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Playground, { channel, ...form }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("details", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("summary", { children: t("group.advanced") }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fields, { group: "advanced", ...form })
    ] })
  ] });
}
function SettingsPage({ t, channel }) {
  const [view, setView] = (0, import_react6.useState)();
  const [failure, setFailure] = (0, import_react6.useState)();
  const saving = (0, import_react6.useRef)(Promise.resolve());
  const send = (0, import_react6.useCallback)(
    async (request) => {
      const sent = saving.current.then(() => channel.send(request));
      if ("save" in request) saving.current = sent.catch(() => {
      });
      const reply = await sent;
      setView(reply.view);
      return reply;
    },
    [channel]
  );
  const load = (0, import_react6.useCallback)(() => void send({ view: {} }).catch(setFailure), [send]);
  (0, import_react6.useEffect)(load, [load]);
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "jev jev-page", children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("header", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h2", { children: "TypeSafe / Jev" }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { className: "jev-help", children: t("intro") })
    ] }),
    view && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Form, { view, send, t, channel }),
    !view && !failure && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { className: "jev-help", children: t("loading") }),
    !view && failure && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Problem, { failure, t }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives4.Button, { variant: "outline", size: "sm", onClick: load, children: t("retry") })
    ] })
  ] });
}

// js-shim/page/styles.css
var styles_default = `/* Each of the host's variables has a stand-in, since newer hosts may rename them. */
.jev {
  --text: var(--dsw-alias-label-primary, CanvasText);
  --quiet: var(--dsw-alias-label-secondary, GrayText);
  --line: var(--dsw-alias-border-l2, #8884);
  --fill: var(--dsw-alias-interactive-bg-hover, #8882);
  --accent: var(--dsw-alias-state-business-primary, #4d7cfe);
  --good: var(--dsw-alias-state-success-primary, #1a9f53);
  --warn: var(--dsw-alias-state-warn-primary, #d98e04);
  --bad: var(--dsw-alias-state-error-primary, #e5484d);
  --mono: 12px / 18px ui-monospace, "SF Mono", Menlo, Consolas, monospace;
  box-sizing: border-box;
  color: var(--text);
  font-size: 14px;
  line-height: 22px;
}
body[data-ds-dark-theme] .jev {
  color-scheme: dark;
}
.jev * {
  box-sizing: border-box;
}
.jev :is(h2, h3, p, pre) {
  margin: 0;
}
.jev h2 {
  font-size: 16px;
  font-weight: 500;
  line-height: 24px;
}
.jev :is(h3, summary) {
  font-size: 14px;
  font-weight: 600;
}
.jev summary {
  cursor: pointer;
}
.jev :is(button, summary, select, textarea, [tabindex]):focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
.jev :disabled {
  cursor: not-allowed;
}
.jev :is(input, select, .jev-switch):disabled {
  opacity: 0.55;
}
.jev button {
  flex: none;
}
.jev select {
  height: 32px;
  padding: 0 8px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--dsw-alias-bg-layer-1, Canvas);
  color: inherit;
  font: inherit;
}
.jev textarea {
  display: block;
  width: 100%;
  margin: 8px 0;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: none;
  color: inherit;
  font: var(--mono);
  resize: vertical;
}
.jev textarea[aria-invalid="true"] {
  border-color: var(--bad);
}

.jev-page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
  padding-bottom: 16px;
}
.jev-help {
  color: var(--quiet);
  font-size: 12px;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.jev-heading {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 16px;
}
.jev .jev-problem {
  flex: 1 1 100%;
  color: var(--bad);
  font-size: 12px;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.jev p:is(.jev-problem, .jev-notice) {
  margin-top: 6px;
}
.jev-notice {
  padding-left: 10px;
  border-left: 2px solid var(--warn);
  font-size: 12px;
  line-height: 18px;
  overflow-wrap: anywhere;
}

.jev-state {
  display: flex;
  align-items: center;
  gap: 8px;
}
.jev-state > :nth-child(2) {
  flex: 1;
}
.jev-page .jev-state {
  padding: 8px 8px 8px 14px;
  border-radius: 12px;
  background: var(--fill);
}
.jev-dot {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--quiet);
}
.jev-dot[data-tone="good"] {
  background: var(--good);
}
.jev-dot[data-tone="warn"] {
  background: var(--warn);
}
.jev-dot[data-tone="bad"] {
  background: var(--bad);
}
.jev-services {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin: 12px 0 4px;
  padding: 0;
  border: 0;
}
.jev-services > * {
  box-shadow: inset 0 0 0 1px var(--line);
}
.jev-services > :not([aria-pressed="false"]) {
  color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.jev-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  padding: 9px 0;
  border-bottom: 1px solid var(--line);
}
.jev-row-text {
  flex: 1 1 140px;
  min-width: 0;
}
.jev .jev-wide {
  width: 250px;
}
.jev .jev-narrow {
  width: 110px;
}
.jev :is(.jev-wide, .jev-narrow) input {
  width: 100%;
  text-overflow: ellipsis;
}
.jev input::placeholder {
  color: var(--dsw-alias-label-tertiary, GrayText);
}
.jev-saved {
  width: 40px;
  color: var(--good);
  font-size: 12px;
  text-align: right;
  white-space: nowrap;
}
.jev-saved span {
  animation: jev-fade 2s forwards;
}
@keyframes jev-fade {
  70% {
    opacity: 1;
  }
  100% {
    opacity: 0;
  }
}
.jev-switch {
  width: 36px;
  height: 20px;
  padding: 2px;
  border: 0;
  border-radius: 10px;
  background: color-mix(in srgb, var(--quiet) 45%, transparent);
  cursor: pointer;
}
.jev-switch::before {
  content: "";
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: #fff;
  transition: translate 0.12s;
}
.jev-switch[aria-checked="true"] {
  background: var(--accent);
}
.jev-switch[aria-checked="true"]::before {
  translate: 16px;
}

.jev-chart {
  display: flex;
  gap: 3px;
  height: 84px;
  margin: 8px 0 4px;
  border-radius: 2px;
}
.jev-chart div {
  display: flex;
  flex: 1;
  align-items: end;
}
.jev-column {
  flex: 1;
  min-height: 2px;
  border-radius: 3px 3px 1px 1px;
  background: var(--line);
}
[data-used="true"] > .jev-column {
  background: var(--accent);
  opacity: 0.5;
}
[data-shown="true"] > .jev-column {
  background: var(--accent);
  opacity: 1;
}

.jev-card {
  max-width: 620px;
  margin: 8px 0;
  padding: 10px 14px;
  border: 1px solid var(--line);
  border-radius: 12px;
}
.jev-card code {
  margin-left: 4px;
  color: var(--quiet);
  font: var(--mono);
}
.jev-card pre {
  max-height: 240px;
  margin-top: 6px;
  overflow: auto;
  font: var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.jev-answer {
  padding: 8px 0 10px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.jev-verdict {
  flex: none;
  max-width: 50%;
  font-weight: 600;
  text-align: right;
}
.jev-tag {
  margin-right: 8px;
  padding: 1px 8px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--warn) 22%, transparent);
  font-size: 12px;
  font-weight: 400;
}
.jev .jev-receipt {
  margin-top: 8px;
}
.jev-bar {
  display: grid;
  grid-template-columns: 30% 1fr 32px;
  align-items: center;
  gap: 12px;
  color: var(--quiet);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
.jev-bar > :first-child {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.jev-bar > :last-child {
  text-align: right;
}
.jev-bar[data-leads="true"] {
  color: var(--text);
}
.jev-track {
  height: 6px;
  border-radius: 3px;
  background: var(--fill);
}
.jev-fill {
  display: block;
  height: 100%;
  border-radius: 3px;
  background: var(--accent);
  opacity: 0.35;
}
[data-leads="true"] .jev-fill {
  opacity: 1;
}
[data-tie="true"] .jev-fill {
  background: var(--warn);
}
.jev-rubric {
  position: relative;
  height: 2px;
  margin: 0 6px;
  background: var(--line);
}
.jev-rubric > * {
  position: absolute;
  top: 1px;
  translate: -50% -50%;
}
.jev-rubric i {
  width: 2px;
  height: 10px;
  background: var(--quiet);
  opacity: 0.5;
}
.jev-rubric b {
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--accent);
}
`;

// js-shim/page/tool-card.tsx
var import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime8 = require("react/jsx-runtime");
function ToolCard({ t, toolName, block, inspect }) {
  const isDone = block?.kind === "tool-result";
  const card = block?.meta?.card;
  const text = block?.content?.map((part) => part.text).join("\n");
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "jev jev-card", "data-tool": toolName, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "jev-state", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "jev-dot", "data-tone": isDone ? block.isError ? "bad" : "good" : "idle" }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { children: [
        "Jev ",
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("code", { children: toolName }),
        " ",
        !isDone && t("playground.asking")
      ] }),
      inspect && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(import_dsh_client_ui_primitives5.Button, { size: "sm", onClick: inspect, children: t("details") })
    ] }),
    card?.version === 1 ? /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Answers, { card, t }) : text && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("pre", { className: block?.isError ? "jev-problem" : void 0, children: text })
  ] });
}

// js-shim/page/entry.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
var inject = ["slots", "locale", "connection"];
function apply(context) {
  const { slots, locale } = context;
  context.effect(() => locale.register(packageName, { en, zh }));
  context.effect(() => {
    const sheet = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: styles_default }));
    return () => sheet.remove();
  });
  const fill = (name, slot, component) => slots.inject(name, () => {
    try {
      return slots.register({ name, locale: packageName, ...slot }, component);
    } catch {
      return () => {
      };
    }
  });
  const channel = openChannel(context.connection);
  fill("settings.section", { id: packageName, order: 60, label: () => "TypeSafe / Jev" }, ({ t }) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(SettingsPage, { t, channel }));
  for (const { name } of tools) fill("tool.call.toolview", { key: name }, ToolCard);
}
return module.exports;
} });
