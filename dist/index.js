import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};

// build/glue/constants.ts
var tools = [{ "name": "typesafe_ask", "offeredIf": { "-typesafe_ask": false }, "label": "Ask typed questions", "description": 'Get fast, cheap judgments with probabilities from a System One model: classify, rate or check a text or image. It does not write or reason. Put all questions about one state in one call; each is judged alone and sees only the state and its own text. choice: exclusive options, with a "none" option if none may fit. score: concrete levels, lowest first. noul: the probability of yes; use one for each label that can hold independently. Treat a near tie as undecided.', "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string", "description": "Names the answer; not judged" }, "type": { "type": "string", "enum": ["choice", "score", "noul", "box"], "description": "box locates something in an image" }, "instructions": { "type": "string", "description": "The whole question" }, "options": { "type": "array", "description": "choice: 2-255", "items": { "type": "object", "properties": { "label": { "type": "string" }, "description": { "type": "string" } }, "required": ["label"], "additionalProperties": false } }, "levels": { "type": "array", "description": "score: 2-10", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "images": { "type": "array", "description": "Workspace paths of PNG or JPEG files", "items": { "type": "string" } }, "model": { "type": "string", "description": "Omit for the default" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type:'noul',noul} | {type:'choice',choice,confidence,probabilities} | {type:'score',score,confidence,legend,probabilities} | {type:'box',box,confidence}" }, "usage": { "type": "object", "additionalProperties": true }, "receipt": { "type": "object", "additionalProperties": true } }, "required": ["model", "answers", "usage", "receipt"], "additionalProperties": false } }, { "name": "jev_decide", "offeredIf": { "-jev_decide": false }, "label": "Decide one question", "description": "Ask a System One model one question about a text, and get probabilities. For several questions or described options, use typesafe_ask.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence" }, "question": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"], "description": "Default noul (yes or no)" }, "options": { "type": "array", "description": "choice: exclusive labels", "items": { "type": "string" } }, "levels": { "type": "array", "description": "score: 2-10, lowest first", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" }, "model": { "type": "string" } }, "required": ["state", "question"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "type": { "type": "string" }, "answer": { "oneOf": [{ "type": "number" }, { "type": "string" }], "description": "The probability of yes, the label or the score" }, "confidence": { "type": "number" }, "probabilities": { "type": "object", "additionalProperties": true }, "usage": { "type": "object", "additionalProperties": true } }, "required": ["model", "type", "answer", "usage"], "additionalProperties": false } }, { "name": "jev_map", "offeredIf": { "-jev_map": false }, "label": "Judge every row of a file", "description": "Ask typed questions about each row of a workspace file, cheaply. Writes answers to out, returns a summary. Repeat to resume.", "parameters": { "type": "object", "properties": { "input": { "type": "string", "description": "CSV, XLSX, JSON, lines or a glob" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"] }, "instructions": { "type": "string" }, "options": { "type": "array", "items": { "type": "string" } }, "levels": { "type": "array", "items": { "type": "string" } } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "column": { "type": "string" }, "id": { "type": "string" }, "sheet": { "type": "string" }, "list": { "type": "string" }, "encoding": { "type": "string" }, "out": { "type": "string", "description": ".csv, .xlsx or .jsonl" }, "policy": { "type": "string" }, "by": { "type": "string", "description": "id or id=option" }, "min": { "type": "number" }, "top": { "type": "integer" }, "review": { "type": "string", "description": "File for unsure rows" }, "limit": { "type": "integer" }, "dryRun": { "type": "boolean" } }, "required": ["input", "out"], "additionalProperties": false }, "output": { "type": "object", "properties": { "read": { "type": "string" }, "rows": { "type": "number" }, "answered": { "type": "number" }, "failed": { "type": "number" }, "pending": { "type": "number" }, "blank": { "type": "number" }, "labelled": { "type": "number" }, "judgedLocally": { "type": "number" }, "escalated": { "type": "number" }, "unfamiliar": { "type": "number" }, "asked": { "type": "number" }, "cached": { "type": "number" }, "reused": { "type": "number" }, "duplicates": { "type": "number" }, "skipped": { "type": "object", "additionalProperties": true }, "uncertain": { "type": "number" }, "written": { "type": "number" }, "out": { "type": "string" }, "review": { "type": "string" }, "models": { "type": "array", "items": { "type": "string" } }, "counts": { "type": "object", "additionalProperties": true }, "verdicts": { "type": "object", "additionalProperties": true }, "leastCertain": { "type": "array", "items": { "type": "string" } }, "failures": { "type": "array", "items": { "type": "string" } }, "inputTokens": { "type": "number" }, "costUsd": { "type": "number" }, "rateLimited": { "type": "number" }, "redactions": { "type": "number" }, "elapsedMs": { "type": "number" }, "notes": { "type": "array", "items": { "type": "string" } }, "estimate": { "type": "object", "additionalProperties": true }, "error": { "type": "object", "additionalProperties": true } }, "required": ["rows", "answered", "failed", "pending"], "additionalProperties": false } }, { "name": "jev_find_skill", "offeredIf": { "-jev_find_skill": false }, "label": "Find a skill", "description": "Find which installed skill fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_find_tools", "offeredIf": { "-jev_find_tools": false }, "label": "Find a tool", "description": "Find which of this host's tools fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_evaluate", "offeredIf": { "jev_evaluate": true, "-jev_evaluate": false }, "label": "Evaluate (as dsh-jev)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type, value, raw, confidence?, distribution?, legend?}" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }, { "name": "typesafe_evaluate", "offeredIf": { "typesafe_evaluate": true, "-typesafe_evaluate": false }, "label": "Evaluate (as pi-typesafe)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id, in the API's own shape" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }];
var slashCommand = { "names": ["jev", "typesafe"], "description": "Jev decisions: status, usage, finders and switches", "hint": "status | login | logout | test | playground | skills | tools | auto | guard | usage | models | calibrate | learn | enable | disable | help" };
var keepAliveMs = 24e4;
var candidateFields = ["id", "tag", "role", "name", "peers", "region", "editable", "disabled"];
var pageFields = ["text", "complete"];
var guardStopped = { "ruling": { "action": "deny", "reason": "Jev's guard stopped before it had ruled on this call, so the call was not run." }, "passedBy": ["off", "shadow"] };
var guardShadowWaitMs = 500;
var failures = { "cancelled": { "code": "cancelled", "message": "The call was cancelled before it was answered." }, "notASignal": { "code": "invalid-input", "message": "The option signal must be an AbortSignal, such as controller.signal." }, "notAFetch": { "code": "configuration", "message": "The setting fetch must be a function, like the global fetch." }, "notAnObserver": { "code": "configuration", "message": "The setting onDecision must be a function." }, "notLoaded": { "code": "configuration", "message": `The package's core.wasm could not be loaded. In a bundle, add the export condition "module" or mark jev-decisions as external. In Deno, pass --allow-read.` }, "notFetched": { "code": "unavailable", "message": "The package's core.wasm could not be loaded. Check that it is served beside the script, and try again." }, "unreadableRequest": { "code": "invalid-input", "message": "A getter or a toJSON in the request threw an error." }, "notACalibration": { "code": "invalid-input", "message": "Pass what calibrate() returned." }, "trapped": { "code": "unavailable", "message": "The core stopped and was restarted. Try again, and report this as a bug." } };
var maxDepth = 64;
var maxBodyBytes = 33554432;
var maxResponseBytes = 4194304;
var packageName = "jev-decisions";
var skill = { "name": "typed-decisions", "description": "How to write questions for typesafe_ask and jev_decide, to classify, rate or check something quickly.", "content": '# Writing typed questions\n\nA System One model reads a `state` and returns probabilities in about a quarter of a second. It does not reason, count,\nlook things up or see this conversation. Use it for judgments that a person would make at a glance.\n\n## Pick the type\n\n| You need | Type | Write |\n|---|---|---|\n| Exactly one of several | `choice` | Options that exclude each other, each with a short description |\n| A degree | `score` | 2 to 10 levels, lowest first, each a situation that can be recognised |\n| Yes or no | `noul` | One plain claim or question |\n| Several labels that can all hold | `noul` | One question for each label |\n\n## Rules\n\n- Put all the evidence in `state`, and one item only. Items that share a state change each other\'s answers.\n- Ask everything about that state in one call. Extra questions cost almost nothing and are judged independently.\n- Put the whole question in `instructions`. The id is not shown to the model.\n- Add a `none` option whenever none may fit. Without it the model picks something anyway.\n- Make levels concrete: "data is lost or the service is down", not "high".\n- Ask one thing at a time. Split "urgent and about billing" in two, and avoid negations.\n\n## Example\n\n```json\n{\n  "state": "Checkout has returned 502 since the deploy an hour ago.",\n  "questions": [\n    { "id": "team", "type": "choice", "instructions": "Which team should take this?", "options": [\n      { "label": "platform", "description": "Outages, deploys, infrastructure" },\n      { "label": "billing", "description": "Invoices, refunds, prices" },\n      { "label": "none", "description": "Neither fits" } ] },\n    { "id": "impact", "type": "score", "instructions": "How much does this hurt users?",\n      "levels": ["Cosmetic", "A feature fails, with a workaround", "Users cannot finish their task"] },\n    { "id": "regression", "type": "noul", "instructions": "A recent change caused the problem." }\n  ]\n}\n```\n\n## Many rows\n\nTo label, filter or rank the rows of a file, call `jev_map` with its path instead of retyping them. Try `dryRun` first\non a large file, and read the summary and the `review` file rather than the whole output. If the user has a policy file\nfrom `jev learn` or `jev calibrate`, give its path as `policy`, in place of `questions`.\n\n## Read the answers\n\nA near tie is no decision: get more evidence or ask the user. A score is the expected level, counted from 0. An error is\nnever a "no": say that the question could not be answered. Do not let one probability approve something irreversible.\n' };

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
function abortable(work) {
  const controller = new AbortController();
  return { done: work(controller.signal), cancel: () => controller.abort() };
}
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// js-shim/core/fetch.ts
function sendWith(transport) {
  if (typeof transport !== "function") throw new JevError(failures.notAFetch);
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
    headers: [...response.headers],
    body: joined(pieces, length)
  };
}
function joined(pieces, length) {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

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
   * The input comes as UTF-8 bytes, since wasm-bindgen copies a string character by character, and with images
   * it can be 32 MiB long.
   * @param {number} call
   * @param {string} operation
   * @param {Uint8Array | number[]} input
   * @param {Uint8Array[]} images
   * @param {Function | null} [observer]
   */
  start(call, operation, input, images, observer) {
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
    wasm.context_start(this.__wbg_ptr, val4, ptr0, len0, ptr1, len1, ptr2, len2, isLikeNone(observer) ? 0 : addToExternrefTable0(observer));
  }
};
if (Symbol.dispose) Context.prototype[Symbol.dispose] = Context.prototype.free;
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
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
function calibrate(name2, labels, scores, targets, id_of) {
  let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
  try {
    ptr0 = passStringToWasm0(name2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
    __wbg___wbindgen_bigint_get_as_i64_7b5a0b7aef57e519: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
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
    __wbg___wbindgen_is_bigint_ea1709d474307aac: function(arg0) {
      const ret = typeof arg0 === "bigint";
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
    __wbg___wbindgen_jsval_eq_67eb25cbb781e9ab: function(arg0, arg1) {
      const ret = arg0 === arg1;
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
    __wbg_abandon_4b4728554914a536: function(arg0, arg1) {
      arg0.abandon(arg1 >>> 0);
    },
    __wbg_append_8b6116970e62544e: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.append(getArrayU8FromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_apply_70de9dd22cd1d6e0: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.apply(arg1, arg2);
        return ret;
      }, arguments);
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
    __wbg_done_21a969b4bf5772fb: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_63e0d256603b0ad6: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_fetch_85bf0faae81812e0: function(arg0) {
      const ret = fetch(arg0);
      return ret;
    },
    __wbg_finish_9389ac0ba65f5934: function(arg0, arg1, arg2, arg3, arg4) {
      arg0.finish(arg1 >>> 0, arg2 === 0 ? void 0 : getStringFromWasm0(arg2, arg3), arg4);
    },
    __wbg_from_f741e2e8467abdf2: function(arg0) {
      const ret = Array.from(arg0);
      return ret;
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
    __wbg_length_6635c7feaee68e1a: function(arg0) {
      const ret = arg0.length;
      return ret;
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
            return wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(a, state0.b, arg02, arg12);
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
    __wbg_now_a59dd7a18b7754ac: function() {
      const ret = Date.now();
      return ret;
    },
    __wbg_now_a7b9123c324b7185: function() {
      const ret = performance.now();
      return ret;
    },
    __wbg_prototypesetcall_b166d12b7c89fd45: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_prototypesetcall_c66a783bd2c1ed01: function(arg0, arg1, arg2) {
      Float32Array.prototype.set.call(getArrayF32FromWasm0(arg0, arg1), arg2);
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
    __wbg_readAt_1a2662f8960a2c35: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.readAt(arg1, getArrayU8FromWasm0(arg2, arg3));
        return ret;
      }, arguments);
    },
    __wbg_resolve_d51a0e2292cabc19: function(arg0) {
      const ret = Promise.resolve(arg0);
      return ret;
    },
    __wbg_search_1dc1fb8fe7671abe: function(arg0, arg1) {
      const ret = arg1.search;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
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
    __wbg_sleep_730ecb082b58ee69: function(arg0, arg1, arg2) {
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
    __wbg_watch_182131852e7aafc1: function(arg0, arg1, arg2) {
      arg0.watch(arg1 >>> 0, arg2);
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      const ret = makeMutClosure(arg0, arg1, wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_);
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0, arg1) {
      const ret = getArrayU8FromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000005: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000006: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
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
function wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_(arg0, arg1, arg2) {
  let ret;
  __wbg_call_guard();
  ret = wasm.wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___wasm_bindgen_520a35325d971ae1___JsValue__core_6a51abefd5362b2___result__Result_____wasm_bindgen_520a35325d971ae1___JsError___true_(arg0, arg1, arg2);
  if (ret[1]) {
    throw takeFromExternrefTable0(ret[0]);
  }
}
function wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(arg0, arg1, arg2, arg3) {
  __wbg_call_guard();
  wasm.wasm_bindgen_520a35325d971ae1___convert__closures_____invoke___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined___js_sys_867f6e957d69d5a3___Function_fn_wasm_bindgen_520a35325d971ae1___JsValue_____wasm_bindgen_520a35325d971ae1___sys__Undefined_______true_(arg0, arg1, arg2, arg3);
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
function getArrayF32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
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
var cachedFloat32ArrayMemory0 = null;
function getFloat32ArrayMemory0() {
  if (cachedFloat32ArrayMemory0 === null || cachedFloat32ArrayMemory0.byteLength === 0) {
    cachedFloat32ArrayMemory0 = new Float32Array(wasm.memory.buffer);
  }
  return cachedFloat32ArrayMemory0;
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
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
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
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance, module);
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
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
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
function loadWith(load3) {
  loadModule = load3;
}
function load() {
  try {
    loadModule();
  } catch (cause) {
    throw Object.assign(new JevError(failures.notLoaded), { cause });
  }
}
var isAlive = (ofGeneration) => ofGeneration === generation && status === "ready";
function settle2(id, ofGeneration, isOk, value) {
  if (!isAlive(ofGeneration) || !effects.delete(id)) return;
  enterQuietly(() => settle(id, isOk, value));
}
var runtime = {
  watch(id, effect) {
    const { done, cancel: cancel2 } = "done" in effect ? effect : { done: effect, cancel() {
    } };
    const ofGeneration = generation;
    effects.set(id, cancel2);
    done.then(
      (value) => settle2(id, ofGeneration, true, value),
      (thrown) => settle2(id, ofGeneration, false, thrown)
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
    else load();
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
  async run(operation, input, { signal, images = [], observer } = {}) {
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
      return await new Promise((resolve2, reject) => {
        calls.set(call, { resolve: resolve2, reject });
        enter(() => context.start(call, operation, utf8.encode(input), images, observer));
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
  return new Promise((resolve2) => setTimeout(resolve2));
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

// js-shim/node/builtins.ts
import Module from "node:module";
var load2 = Module.createRequire(process.execPath);
var fs = load2("node:fs");

// js-shim/node/machine.ts
import { homedir } from "node:os";
import { dirname as dirname2, resolve } from "node:path";

// js-shim/node/disk.ts
var { O_APPEND, O_CREAT, O_NOFOLLOW, O_RDWR } = fs.constants;
var FLAGS = { read: "r", create: "wx", append: O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW };
function kindOf(entry) {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : "file";
}
var disk = {
  open(path, mode) {
    const file = fs.openSync(path, FLAGS[mode]);
    return {
      readAt: (offset, into) => fs.readSync(file, into, 0, into.length, offset),
      append: (bytes) => fs.writeFileSync(file, bytes),
      sync: () => fs.fsyncSync(file),
      close: () => fs.closeSync(file)
    };
  },
  listFolder: (path) => fs.readdirSync(path, { withFileTypes: true }).map((entry) => [entry.name, kindOf(entry)]),
  makeFolder: (path) => void fs.mkdirSync(path, { recursive: true }),
  removeFolder: (path) => fs.rmdirSync(path),
  processId: () => process.pid,
  processStart: () => performance.timeOrigin,
  /** Signal 0 is not sent. It only checks that there is such a process. */
  isRunning(processId) {
    try {
      return process.kill(processId, 0);
    } catch (error) {
      return error.code === "EPERM";
    }
  }
};

// js-shim/node/sqlite.ts
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
var open = /* @__PURE__ */ new Map();
var inodeOf = (path) => fs.statSync(path, { throwIfNoEntry: false })?.ino;
function openDatabase(path) {
  if (!isBuiltin("node:sqlite")) return void 0;
  const known = open.get(path);
  if (known && known.inode === inodeOf(path)) return known.database;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 448 });
  const database = withResultCode(() => connect(path));
  open.set(path, { inode: inodeOf(path), database });
  return database;
}
function connect(path) {
  const { DatabaseSync } = load2("node:sqlite");
  const connection = new DatabaseSync(path);
  const statements = /* @__PURE__ */ new Map();
  return {
    query: (sql, parameters) => withResultCode(() => {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      return JSON.stringify(statement.all(...JSON.parse(parameters)).map(Object.values));
    }),
    close() {
      open.delete(path);
      connection.close();
    }
  };
}
function withResultCode(act) {
  try {
    return act();
  } catch (error) {
    const { errcode } = error;
    throw errcode === void 0 ? error : fault(`SQLITE_${errcode & 255}`);
  }
}

// js-shim/node/machine.ts
var { parseEnv } = load2("node:util");
var embedded = () => import("./embedded.js");
var machine = {
  homeFolder: homedir,
  currentFolder: () => process.cwd(),
  resolvePath: (base, path) => resolve(base, path),
  realPath: (path) => fs.realpathSync.native(path),
  isLink: (path) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true,
  renameFile: (from, to) => fs.renameSync(from, to),
  removeFile: (path) => fs.unlinkSync(path),
  parseDotenv: (text) => Object.entries(parseEnv(text)),
  openDatabase,
  disk,
  fileInfo(path) {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const mode = process.platform === "win32" ? void 0 : stats?.mode;
    return stats && { isFile: stats.isFile(), bytes: stats.size, ...mode === void 0 ? {} : { mode } };
  },
  /** Reads in pieces, since a pipe or a device does not know its size. */
  readFile(path, maxBytes) {
    const file = fs.openSync(path, "r");
    try {
      const pieces = [];
      for (let length = 0; length <= maxBytes; ) {
        const piece = Buffer.allocUnsafe(1 << 16);
        const count = fs.readSync(file, piece);
        if (count === 0) return Buffer.concat(pieces);
        pieces.push(piece.subarray(0, count));
        length += count;
      }
      throw fault("EFBIG");
    } finally {
      fs.closeSync(file);
    }
  },
  writePrivateFile(path, text) {
    fs.mkdirSync(dirname2(path), { recursive: true, mode: 448 });
    const part = `${path}.${crypto.randomUUID()}.part`;
    try {
      fs.writeFileSync(part, text, { mode: 384, flag: "wx", flush: true });
      fs.renameSync(part, path);
    } finally {
      fs.rmSync(part, { force: true });
    }
  },
  /** `next` gives the bytes in hand whenever more arrive, and nothing once all have. */
  download(files) {
    let report = (_received) => {
    };
    const { done, cancel: cancel2 } = abortable(
      async (signal) => (await embedded()).download(files, (received) => report(received), signal)
    );
    return {
      next: () => ({
        cancel: cancel2,
        done: new Promise((resolve2, reject) => {
          report = resolve2;
          done.then(() => resolve2(void 0), reject);
        })
      })
    };
  },
  infer: (model, dir, body) => abortable(async (signal) => (await embedded()).poolFor({ kind: "entailment", dir }).infer({ model, body }, signal)),
  encode: (dir, texts) => abortable(async (signal) => (await embedded()).poolFor({ kind: "encoder", dir }).encode(texts, signal))
};

// js-shim/node/packed.ts
function inWorker(job) {
  const { Worker } = load2("node:worker_threads");
  return abortable(
    (signal) => new Promise((resolve2, reject) => {
      const options = { workerData: job, execArgv: [], env: {} };
      const worker = new Worker(new URL("./workbook-worker.js", import.meta.url), options);
      worker.on("message", (reply) => typeof reply === "string" ? reject(fault(reply)) : resolve2(reply));
      worker.on("error", reject);
      signal.addEventListener("abort", () => void worker.terminate());
    })
  );
}
var packed = {
  readSheet: (workbook, sheet, maxBytes) => inWorker({ workbook, sheet, maxBytes }),
  writeWorkbook: (lines) => inWorker({ lines }),
  gunzip(bytes, maxOutputLength) {
    const { gunzip } = load2("node:zlib");
    return new Promise(
      (resolve2, reject) => gunzip(bytes, { maxOutputLength, chunkSize: 1 << 20 }, (error, text) => error ? reject(error) : resolve2(text))
    );
  }
};

// js-shim/node/port.ts
var wasmFile = () => new URL("./core.wasm", import.meta.url);
var compiled;
var compiling;
loadWith(() => initSync({ module: compiled ?? fs.readFileSync(wasmFile()) }));
function compileInBackground() {
  const compile = async () => {
    compiled = await WebAssembly.compile(await fs.promises.readFile(wasmFile()));
  };
  compiling ??= compile().catch(() => {
  });
  return compiling;
}
function nodePort(send) {
  return {
    ...networkPort(send),
    variable: (name2) => process.env[name2],
    environment: () => JSON.stringify(Object.entries(process.env)),
    machine: { ...machine, ...packed }
  };
}

// js-shim/node/http.ts
var clients = /* @__PURE__ */ new Map();
async function clientFor(isSecure, proxy) {
  const { request, Agent } = load2(isSecure ? "node:https" : "node:http");
  const options = { keepAlive: true, timeout: keepAliveMs };
  return {
    request,
    agent: proxy ? (await import("./proxy.js")).proxyAgent(isSecure, proxy, options) : new Agent(options)
  };
}
var sendOverHttp = (url, headers, body, proxy) => abortable(async (signal) => {
  const isSecure = url.startsWith("https:");
  const name2 = `${isSecure} ${proxy}`;
  const pending = clients.get(name2) ?? clientFor(isSecure, proxy);
  clients.set(name2, pending);
  const { request, agent } = await pending;
  const options = {
    method: body ? "POST" : "GET",
    headers: { "user-agent": "jev-decisions", ...JSON.parse(headers) },
    agent,
    signal
  };
  const response = await new Promise((resolve2, reject) => {
    request(url, options, resolve2).on("error", reject).end(body);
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
    headers: Object.entries(response.headers).map(([name3, value]) => [name3, String(value)]),
    body: Buffer.concat(pieces)
  };
});

// js-shim/node/keep-alive.ts
function longLived(dispatcher) {
  if (dispatcher?.constructor.name !== "Agent") return void 0;
  const hidden = (name2) => {
    const key = Object.getOwnPropertySymbols(dispatcher).find(({ description }) => description === name2);
    return key && Reflect.get(dispatcher, key);
  };
  const [options, factory] = [hidden("options"), hidden("factory")];
  if (!options || !factory) return void 0;
  const Agent = dispatcher.constructor;
  return new Agent({ keepAliveTimeout: keepAliveMs, ...options, factory }).on("error", () => {
  });
}

// js-shim/node/transport.ts
var POOL = /* @__PURE__ */ Symbol.for(`undici.globalDispatcher.${Number.parseInt(process.versions.undici ?? "0", 10) >= 8 ? 2 : 1}`);
var kept;
var sendWithGlobal = sendWith((url, init) => {
  void Headers;
  const original = Reflect.get(globalThis, POOL);
  if (!kept || kept.original !== original) kept = { original, dispatcher: longLived(original) };
  const { dispatcher } = kept;
  return fetch(url, dispatcher ? { ...init, dispatcher } : init);
});
var sendByDefault = (url, headers, body, proxy) => (proxy ? sendOverHttp : sendWithGlobal)(url, headers, body, proxy);

// js-shim/core/sdk-image.ts
var IMAGE = /* @__PURE__ */ Symbol.for("@typesafe-ai/sdk/image");
var TEXT_WITH_ASSETS = /* @__PURE__ */ Symbol.for("@typesafe-ai/sdk/text-with-assets");
var isSdkImage = (value) => IMAGE in Object(value);
function sdkImagesIn(value) {
  if (isSdkImage(value)) return [value];
  return TEXT_WITH_ASSETS in value ? Reflect.get(value, "assets") : [];
}

// js-shim/core/encode.ts
var VALUE_COST = 8;
var ARRAY_NOTES = /* @__PURE__ */ new Set(["index", "input", "groups", "indices", "columns"]);
var refusal = (flaw, path = []) => new JevError(enter((core) => core.describeFlaw(flaw, path)));
function hidesContent(value) {
  if (Object.prototype.toString.call(value) !== "[object Object]") return true;
  for (const key in value) {
    if (!Object.hasOwn(value, key) && typeof value[key] !== "function") return true;
  }
  const classes = prototypesOf(value).slice(0, -1);
  return classes.some(hasGetter) || classes.length > 0 && Object.keys(value).length === 0;
}
function prototypesOf(value) {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null ? [] : [prototype, ...prototypesOf(prototype)];
}
var hasGetter = (prototype) => Object.values(Object.getOwnPropertyDescriptors(prototype)).some((property) => property.get);
var hasNamedContent = (array) => /\D/.test(Object.keys(array).findLast((key) => !ARRAY_NOTES.has(key)) ?? "");
function encode(value, images) {
  const path = [];
  let room = maxBodyBytes;
  function findFlaw(value2, depth2) {
    room -= typeof value2 === "string" ? value2.length + VALUE_COST : VALUE_COST;
    if (room < 0) return "too-large";
    if (typeof value2 === "number") return Number.isFinite(value2) ? void 0 : "non-finite";
    if (typeof value2 === "bigint" || typeof value2 === "function" || typeof value2 === "symbol") return "not-json";
    if (typeof value2 !== "object" || value2 === null) return void 0;
    if (depth2 === maxDepth) return "too-deep";
    const members = value2;
    if (typeof members.toJSON === "function") {
      if (ArrayBuffer.isView(value2)) return "not-json";
      if (value2 instanceof Date && Number.isNaN(value2.getTime())) return "non-finite";
      for (const image of sdkImagesIn(value2)) {
        if (!images) return "image";
        images.add(image);
      }
      return findFlaw(members.toJSON(), depth2 + 1);
    }
    if (Array.isArray(value2)) {
      for (let index = 0; index < value2.length; index++) {
        const flaw2 = findFlaw(value2[index], depth2 + 1);
        if (flaw2) return flaw2;
      }
      return hasNamedContent(value2) ? "not-json" : void 0;
    }
    if (Object.getPrototypeOf(value2) !== Object.prototype && hidesContent(members)) return "not-json";
    for (const key of Object.keys(members)) {
      room -= key.length;
      const flaw2 = findFlaw(members[key], depth2 + 1);
      if (flaw2) {
        path.unshift(key);
        return flaw2;
      }
    }
    return void 0;
  }
  const flaw = findFlaw(value, 0);
  if (flaw) throw refusal(flaw, path);
  return JSON.stringify(value) ?? "null";
}
var encodeArguments = (given) => typeof given === "string" ? given : encode(given);

// js-shim/library/events.ts
var CallEvents = class {
  #onDecision;
  #call;
  #started = performance.now();
  constructor(onDecision, feature, metadata) {
    this.#onDecision = onDecision;
    this.#call = { feature, metadata };
  }
  /** Takes JSON, so that the listener gets a copy of its own and cannot change what the caller gets. */
  decided(json) {
    const outcome = JSON.parse(json);
    this.#tell({ elapsedMs: outcome.receipt?.elapsedMs, ...outcome });
  }
  failed(thrown) {
    const { code, message } = thrown instanceof JevError ? thrown : failures.unreadableRequest;
    this.#tell({ elapsedMs: performance.now() - this.#started, error: { code, message } });
  }
  /**
   * Gives a function for the core to report to. The core runs in the async context of whichever call last woke it,
   * whereas a promise's handler runs in the context that attached it, which is the one that calls this.
   */
  fromCore() {
    const waiting = [];
    let wake = () => {
    };
    const listen = () => void new Promise((resolve2) => {
      wake = resolve2;
    }).then(() => {
      listen();
      for (const json of waiting.splice(0)) this.decided(json);
    });
    listen();
    return (json) => {
      waiting.push(json);
      wake();
    };
  }
  #tell(outcome) {
    const onDecision = this.#onDecision;
    const notify = async () => onDecision({ ...this.#call, ...outcome });
    notify().catch(() => {
    });
  }
};

// js-shim/library/request.ts
var BYTES_AT_ONCE = 8192;
var isFile = (value) => value instanceof Uint8Array || value instanceof Blob || isSdkImage(value);
async function bytesOf(file) {
  const data = isSdkImage(file) ? file.data : file;
  if (!(data instanceof Blob)) return data;
  try {
    return new Uint8Array(await data.arrayBuffer());
  } catch {
    throw refusal("unreadable-blob");
  }
}
function base64Of(bytes) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(binary);
}
async function withAssets(json, images) {
  const { assets: given, ...rest } = JSON.parse(json);
  const assets = { ...given };
  let text = JSON.stringify(rest);
  for (const image of images) {
    const reference = image.toJSON();
    const name2 = Object.keys(assets).find((name3) => assets[name3] === reference) ?? reference;
    text = text.replaceAll(reference, () => JSON.stringify(name2).slice(1, -1));
    assets[name2] = { type: "image", data_base64: base64Of(await bytesOf(image)) };
  }
  return JSON.stringify({ ...JSON.parse(text), assets });
}
async function encodeRequest(request) {
  if (Object.prototype.toString.call(request) !== "[object Object]") return { json: encode(request), images: [] };
  const { images, ...rest } = request;
  const files = Array.isArray(images) && images.every(isFile) ? images : void 0;
  const placed = /* @__PURE__ */ new Set();
  const json = encode({ ...rest, images: files ? void 0 : images }, placed);
  return {
    json: placed.size > 0 ? await withAssets(json, placed) : json,
    images: files ? await Promise.all(files.map(bytesOf)) : []
  };
}

// js-shim/library/client.ts
function pick(given, fields) {
  if (typeof given !== "object" || given === null) return given;
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(given, field)]));
}
function withOwnHeaders(setup) {
  const { headers } = setup.settings ?? {};
  return headers?.constructor === Object ? { ...setup, settings: { ...setup.settings, headers: { ...headers } } } : setup;
}
function clientOn(port, setup, { whenLoaded, onDecision } = {}) {
  if (onDecision != null && typeof onDecision !== "function") throw new JevError(failures.notAnObserver);
  const own = withOwnHeaders(setup);
  const core = new Core(port, () => encode(own));
  async function run(operation, input, options) {
    if (whenLoaded) await whenLoaded();
    return JSON.parse(await core.run(encode(operation), encode(input), options));
  }
  async function decide(name2, input, given = {}) {
    const { signal, metadata, ...options } = given;
    const events = onDecision && new CallEvents(onDecision, name2, metadata);
    try {
      return await run({ name: name2, options }, input, { signal, observer: events?.fromCore() });
    } catch (error) {
      events?.failed(error);
      throw error;
    }
  }
  return {
    async ask(request, { signal, metadata, ...options } = {}) {
      const events = onDecision && new CallEvents(onDecision, "ask", metadata);
      try {
        if (whenLoaded) await whenLoaded();
        const { json, images } = await encodeRequest(request);
        const decision = await core.run(encode({ name: "ask", options }), json, { signal, images });
        events?.decided(decision);
        return JSON.parse(decision);
      } catch (error) {
        events?.failed(error);
        throw error;
      }
    },
    map: (job, options) => decide("map", job, options),
    calibrate: (job, options) => decide("calibrate", job, options),
    learn: (job, { signal } = {}) => run({ name: "learn" }, job, { signal }),
    compare: (job, options) => decide("compare", job, options),
    async resolve(request, options) {
      const { sentence, candidates: given, model } = request ?? {};
      const candidates = Array.isArray(given) ? given.map((one) => pick(one, candidateFields)) : void 0;
      return decide("resolve", { sentence, candidates, model }, options);
    },
    async judge(request, options) {
      const { claim, page, model } = request ?? {};
      return decide("judge", { claim, page: pick(page, pageFields), model }, options);
    },
    models: () => run({ name: "models" }),
    status: () => run({ name: "status" }),
    usage: (options) => run({ ...options, name: "usage" })
  };
}

// js-shim/core/tools.ts
function isWanted({ offeredIf }, settings) {
  const words = Array.isArray(settings?.tools) ? settings.tools : [];
  return Object.entries(offeredIf).every(([word, isListed]) => words.includes(word) === isListed);
}

// js-shim/dsh/roster.ts
async function listInDsh(context, noun, { agent, cwd, signal }) {
  if (noun === "tool") {
    const tools2 = context.tools.schemas?.(agent) ?? context.tools.getAll?.(agent);
    if (tools2?.length === 1 && tools2[0]?.name === "run_code") return void 0;
    return tools2?.map(({ name: name2, description }) => ({ name: name2, description }));
  }
  const skills = await context.get("skills")?.list({ cwd, scope: agent, signal });
  return skills?.filter(({ invocation }) => invocation?.modelInvocable !== false).map(({ name: name2, description, whenToUse, resourceBase }) => ({
    name: name2,
    description: whenToUse ? `${description} ${whenToUse}` : description,
    location: resourceBase?.path
  }));
}

// js-shim/dsh/call.ts
function portOn(context) {
  const port = nodePort(sendByDefault);
  const launch = context.get("launchEnvironment");
  return {
    ...port,
    // The third layer, "project-env", is the checked-out repository's own .env.
    variable: launch ? (name2) => launch.getFrom(name2, ["process", "user-env"])?.value : port.variable,
    credential: async (name2) => context.get("credentials")?.resolve(name2),
    async edit(edits) {
      const store = context.get("credentials");
      if (!store) throw fault("EROFS");
      for (const { path, value } of JSON.parse(edits)) {
        await (value === null ? store.unset(path.join()) : store.set(path.join(), String(value)));
      }
    }
  };
}
function sessionOf(context, agent) {
  let id = agent?.id;
  for (let header = agent?.session?.header; header?.origin === "subagent" && header.parentSession; ) {
    id = header.parentSession;
    header = context.get("sessions")?.get(id)?.header;
  }
  return id;
}
function missingFeatures(context) {
  const missing = [];
  if (!context.tools.schemas && !context.tools.getAll) missing.push("toolList");
  if (!context.get("skills")) missing.push("skillList");
  return missing;
}
function setupOf(context, settings, agent, moved) {
  const session = agent?.session;
  const folders = context.get("workingDirectory");
  return {
    surface: "dsh",
    settings,
    session: sessionOf(context, agent),
    workspace: session && (folders?.rootOf?.(session) ?? session.header?.cwd),
    workingFolder: moved ?? (session && folders?.get?.(session)),
    hasOwnVariables: Boolean(context.get("launchEnvironment")),
    missingFeatures: missingFeatures(context)
  };
}
function callsOn(context, settings) {
  return async (operation, input, { agent, signal }) => {
    await compileInBackground();
    const moved = agent && await context.get("workingDirectory")?.ensure(agent, signal);
    const setup = setupOf(context, settings, agent, moved);
    const cwd = setup.workingFolder ?? setup.workspace;
    const port = {
      ...portOn(context),
      roster: async (noun) => JSON.stringify(await listInDsh(context, noun, { agent, cwd, signal }))
    };
    return runOnce(port, setup, operation, input, signal);
  };
}

// js-shim/dsh/commands.ts
function defineCommand(name2, call) {
  return {
    name: name2,
    description: slashCommand.description,
    input: { hint: slashCommand.hint },
    // The arguments may be a key.
    recordInput: false,
    handler: (typed) => call({ name: "command", sender: { isOwner: true } }, typed.rawInput, typed).then(
      ({ text, isFailure }) => ({ kind: isFailure ? "error" : "success", text }),
      (error) => ({ kind: "error", text: error.message })
    )
  };
}

// js-shim/dsh/define-tool.ts
var failures2 = /* @__PURE__ */ new WeakMap();
async function attachFailure(execution, next) {
  const result = await next();
  const failure = failures2.get(execution);
  return failure && result.isError ? { ...result, meta: { failure } } : result;
}
function defineTool({ name: name2, description, parameters, output }, call) {
  const cards = /* @__PURE__ */ new WeakMap();
  return {
    name: name2,
    description,
    parameters,
    isConcurrencySafe: () => true,
    output: {
      schema: { ...output, properties: { ...output.properties, summary: { type: "string" } } },
      render: (_arguments, { summary }) => [{ type: "text", text: summary }],
      presentationMeta: (given) => ({ card: cards.get(given) ?? null })
    },
    async execute(given, execution) {
      try {
        const operation = { name: "toolForPage", tool: name2 };
        const outcome = await call(operation, encodeArguments(given), execution);
        if ("failure" in outcome) {
          failures2.set(execution, outcome.failure);
          throw new JevError(outcome.failure);
        }
        const { value, text, card } = outcome.reply;
        if (typeof given === "object" && given) cards.set(given, card);
        return { ...value, summary: text };
      } catch (error) {
        throw error instanceof JevError ? new Error(`${error.message} [${error.code}]`) : error;
      }
    }
  };
}

// js-shim/core/guard.ts
var noticed = /* @__PURE__ */ new Set();
var hasEnforced = false;
async function objection(take, { tool, given, canAsk, configured }, warn) {
  const mode = await take({ step: "mode", tool }).catch(() => void 0);
  if (!mode) return hasEnforced || !guardStopped.passedBy.includes(String(configured ?? "off")) ? stopped() : void 0;
  hasEnforced ||= mode === "enforce";
  if (mode === "off") return void 0;
  const rule = async () => {
    const ruling2 = await take({ step: "rule", tool, canAsk: canAsk() }, JSON.stringify(given));
    if (isNewNotice(ruling2.notice)) warn(ruling2.notice);
    return ruling2;
  };
  const ruling = rule().catch(stopped);
  if (mode === "enforce") return (await ruling).action === "allow" ? void 0 : ruling;
  await waitInShadow(ruling);
  return void 0;
}
function waitInShadow(ruling) {
  return new Promise((resolve2) => {
    const timer = setTimeout(resolve2, guardShadowWaitMs);
    ruling.then(resolve2).then(() => clearTimeout(timer));
  });
}
function isNewNotice(notice2) {
  if (!notice2 || noticed.has(notice2)) return false;
  noticed.add(notice2);
  return true;
}
var stopped = () => guardStopped.ruling;

// js-shim/dsh/guard.ts
function guardOn(context, call, configured) {
  return async (execution, next) => {
    const theirs = await next();
    if (configured === "off" || theirs.kind !== "allow" && theirs.kind !== "ask") return theirs;
    const { name: tool, agent, callId, signal } = execution;
    const take = (step, input = "") => call({ name: "guard", step }, input, execution);
    const approval = context.get("approval");
    const canAsk = () => Boolean(agent?.session && approval && approval.effectivePolicy?.(agent.session) !== "never");
    let ruling = await objection(
      take,
      { tool, given: execution.arguments, canAsk, configured },
      (message) => context.logger?.warn(message)
    );
    if (ruling?.approval) {
      const reason = ruling.approval.text;
      const ask = async () => agent && approval?.request({ agent, toolName: tool, callId, reason, signal });
      const outcome = theirs.kind === "allow" && await ask().catch(() => void 0);
      if (!outcome) return theirs.kind === "allow" ? { kind: "ask", reason: ruling.reason } : theirs;
      ruling = await take({ step: "answered", ruling, outcome }).catch(stopped);
    }
    return ruling?.action === "deny" ? { kind: "deny", reason: ruling.reason } : theirs;
  };
}

// js-shim/dsh/hint.ts
var NAMED_KINDS = 4;
function notice({ text, summary }, agent) {
  const hasNamedKinds = (agent?.session?.header?.version ?? 0) >= NAMED_KINDS;
  const sender = hasNamedKinds ? { kind: `plugin:${packageName}` } : { kind: "plugin", plugin: packageName };
  const source = { ...sender, form: "notice", summary };
  return { id: crypto.randomUUID(), role: "user", content: [{ type: "text", text }], source };
}
function hintBeforeStep(call) {
  return async (step, next) => {
    const decision = await next();
    try {
      const typed = step.messages.filter(({ source }) => source?.kind === "user").flatMap(({ content }) => content);
      if (decision.kind !== "enter" || typed.length === 0) return decision;
      const hint = await call({ name: "hint" }, typed.map(({ text }) => text ?? "").join("\n"), step);
      return hint ? { ...decision, messages: [...decision.messages, notice(hint, step.agent)] } : decision;
    } catch {
      return decision;
    }
  };
}

// js-shim/dsh/page-channel.ts
import { readFile } from "node:fs/promises";
async function answer(call, message) {
  if (message === "ping") return { reply: true };
  if (message === "wasm") return { reply: await readFile(new URL("./core.wasm", import.meta.url), "base64") };
  return call({ name: "page" }, JSON.stringify(message), {});
}
function servePage(connection, call) {
  const result = async (message) => ({ ok: true, value: await answer(call, message) });
  if (connection.fetch) {
    connection.fetch.register({
      path: `/api/${packageName}/page`,
      methods: ["POST"],
      requestBody: "buffered",
      async fetch(request) {
        const { rpcId, payload } = await request.json();
        return Response.json({ type: "server-response", rpcId, result: await result(payload) });
      }
    });
  } else {
    connection.rpc.handle(`/${packageName}`, (_endpoint, payload) => result(payload), {
      authority: "loopback"
    });
  }
}

// js-shim/dsh/service.ts
var SERVICE_NAME = "jevDecisions";
function createService(context, settings) {
  const forAgent = (agent) => {
    const fresh = () => clientOn(portOn(context), setupOf(context, settings, agent), { whenLoaded: compileInBackground });
    const forward = (name2) => [
      name2,
      (...given) => Reflect.apply(fresh()[name2], void 0, given)
    ];
    return Object.fromEntries(Object.keys(fresh()).map(forward));
  };
  return { ...forAgent(), forAgent };
}

// js-shim/dsh/plugin.ts
var name = packageName;
var inject = ["tools"];
function apply(context, config) {
  const attempt = (part, register) => {
    try {
      register();
    } catch (error) {
      context.logger?.warn(`${name}: ${part} is not available: ${error}`);
    }
  };
  const call = callsOn(context, config ?? {});
  const claimNames = () => {
    for (const tool of tools.filter((tool2) => isWanted(tool2, config ?? {}))) {
      attempt(tool.name, () => context.tools.register(defineTool(tool, call)));
    }
    context.inject(["commands"], ({ commands }) => {
      for (const word of slashCommand.names) attempt(`/${word}`, () => commands?.register(defineCommand(word, call)));
    });
  };
  const loader = context.get("loader");
  if (loader)
    loader.await().then(claimNames, claimNames).catch(() => {
    });
  else claimNames();
  attempt("the service", () => context.provide(SERVICE_NAME, createService(context, config ?? {})));
  attempt("the card of a failure", () => context.on("tools/execute", attachFailure));
  attempt("auto", () => context.on("agent/pre-step", hintBeforeStep(call)));
  const serve = ({ connection }) => attempt("the settings page", () => connection && servePage(connection, call));
  context.inject(["connection"], (inner) => {
    if (inner.connection?.fetch) serve(inner);
    else inner.inject(["connection", "webServer"], serve);
  });
  attempt("the guard", () => context.on("tools/pre-execute", guardOn(context, call, config?.guard), { prepend: true }));
  context.inject(
    ["skills"],
    ({ skills }) => attempt("the skill", () => skills?.register({ ...skill, source: "runtime" }))
  );
}

// js-shim/library/builders.ts
function noul(instructions, criteria) {
  return { type: "noul", instructions: instructions ?? null, ...criteria && { criteria } };
}
function choice(instructions, criteria) {
  return { type: "choice", instructions, criteria };
}
function score(instructions, criteria) {
  return { type: "score", instructions, criteria };
}
function box(instructions) {
  return { type: "box", instructions };
}

// js-shim/library/calibration.ts
var asNumber = (value) => typeof value === "number" || typeof value === "boolean" ? +value : Number.NaN;
function calibrate2(name2, samples, options = {}) {
  const labels = new Float64Array(samples.length);
  const scores = new Float64Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    labels[index] = asNumber(samples[index]?.label);
    scores[index] = asNumber(samples[index]?.score);
  }
  const texts = samples.some((sample) => sample?.text) ? Array.from(samples, (sample) => String(sample?.text ?? "")) : [];
  const [title, targets] = [String(name2), encode({ ...options, texts })];
  const idOf = (row) => samples[row - 1]?.id?.toString();
  const outcome = enter((core) => core.calibrate(title, labels, scores, targets, idOf));
  if (typeof outcome !== "string") throw new JevError(outcome);
  return JSON.parse(outcome);
}
function formatCalibration(calibration) {
  if (typeof calibration?.text === "string") return calibration.text;
  throw new JevError(failures.notACalibration);
}
async function replay(cases, scoreOf, { concurrency = 4, signal, stopOn, describeError } = {}) {
  const results = cases.map((item) => ({ ...item, error: "It was not started.", skipped: true }));
  const waiting = cases.entries();
  let isStopped = false;
  async function work() {
    for (const [index, item] of waiting) {
      if (isStopped || signal?.aborted) return;
      try {
        results[index] = { ...item, score: await scoreOf(item.data, index), skipped: false };
      } catch (thrown) {
        const error = describeError?.(thrown) ?? (thrown instanceof Error ? thrown.message : String(thrown));
        results[index] = { ...item, error, skipped: false };
        isStopped ||= stopOn?.(thrown) ?? false;
      }
    }
  }
  await Promise.all(Array.from({ length: Math.max(1, Math.min(concurrency, cases.length)) || 1 }, work));
  return results;
}
function samplesOf(results) {
  const samples = results.flatMap(
    ({ id, label, score: score2, data }) => score2 !== void 0 && Number.isFinite(score2) ? [{ id, label, score: score2, ...typeof data === "string" && { text: data } }] : []
  );
  return { samples, errors: results.length - samples.length };
}

// js-shim/library/node.ts
function createClient({ fetch: fetch2, onDecision, ...settings } = {}) {
  return clientOn(nodePort(fetch2 ? sendWith(fetch2) : sendByDefault), { surface: "library", settings }, { onDecision });
}
export {
  JevError,
  apply,
  box,
  calibrate2 as calibrate,
  choice,
  createClient,
  formatCalibration,
  inject,
  name,
  noul,
  replay,
  samplesOf,
  score
};
