"use strict";
const moduleUrl = require("node:url").pathToFileURL(__filename).href;
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// build/glue/constants.ts
var tools, slashCommand, maxEmbeddedWorkers, keepAliveMs, candidateFields, pageFields, guardStopped, guardShadowWaitMs, failures, maxDepth, maxBodyBytes, maxResponseBytes, packageName, skill;
var init_constants = __esm({
  "build/glue/constants.ts"() {
    "use strict";
    tools = [{ "name": "typesafe_ask", "offeredIf": { "-typesafe_ask": false }, "label": "Ask typed questions", "description": 'Get fast, cheap judgments with probabilities from a System One model: classify, rate or check a text or image. It does not write or reason. Put all questions about one state in one call; each is judged alone and sees only the state and its own text. choice: exclusive options, with a "none" option if none may fit. score: concrete levels, lowest first. noul: the probability of yes; use one for each label that can hold independently. Treat a near tie as undecided.', "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string", "description": "Names the answer; not judged" }, "type": { "type": "string", "enum": ["choice", "score", "noul", "box"], "description": "box locates something in an image" }, "instructions": { "type": "string", "description": "The whole question" }, "options": { "type": "array", "description": "choice: 2-255", "items": { "type": "object", "properties": { "label": { "type": "string" }, "description": { "type": "string" } }, "required": ["label"], "additionalProperties": false } }, "levels": { "type": "array", "description": "score: 2-10", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "images": { "type": "array", "description": "Workspace paths of PNG or JPEG files", "items": { "type": "string" } }, "model": { "type": "string", "description": "Omit for the default" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type:'noul',noul} | {type:'choice',choice,confidence,probabilities} | {type:'score',score,confidence,legend,probabilities} | {type:'box',box,confidence}" }, "usage": { "type": "object", "additionalProperties": true }, "receipt": { "type": "object", "additionalProperties": true } }, "required": ["model", "answers", "usage", "receipt"], "additionalProperties": false } }, { "name": "jev_decide", "offeredIf": { "-jev_decide": false }, "label": "Decide one question", "description": "Ask a System One model one question about a text, and get probabilities. For several questions or described options, use typesafe_ask.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence" }, "question": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"], "description": "Default noul (yes or no)" }, "options": { "type": "array", "description": "choice: exclusive labels", "items": { "type": "string" } }, "levels": { "type": "array", "description": "score: 2-10, lowest first", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" }, "model": { "type": "string" } }, "required": ["state", "question"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "type": { "type": "string" }, "answer": { "oneOf": [{ "type": "number" }, { "type": "string" }], "description": "The probability of yes, the label or the score" }, "confidence": { "type": "number" }, "probabilities": { "type": "object", "additionalProperties": true }, "usage": { "type": "object", "additionalProperties": true } }, "required": ["model", "type", "answer", "usage"], "additionalProperties": false } }, { "name": "jev_map", "offeredIf": { "-jev_map": false }, "label": "Judge every row of a file", "description": "Ask typed questions about each row of a workspace file, cheaply. Writes answers to out, returns a summary. Repeat to resume.", "parameters": { "type": "object", "properties": { "input": { "type": "string", "description": "CSV, XLSX, JSON, lines or a glob" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"] }, "instructions": { "type": "string" }, "options": { "type": "array", "items": { "type": "string" } }, "levels": { "type": "array", "items": { "type": "string" } } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "column": { "type": "string" }, "id": { "type": "string" }, "sheet": { "type": "string" }, "list": { "type": "string" }, "encoding": { "type": "string" }, "out": { "type": "string", "description": ".csv, .xlsx or .jsonl" }, "policy": { "type": "string" }, "by": { "type": "string", "description": "id or id=option" }, "min": { "type": "number" }, "top": { "type": "integer" }, "review": { "type": "string", "description": "File for unsure rows" }, "limit": { "type": "integer" }, "dryRun": { "type": "boolean" } }, "required": ["input", "out"], "additionalProperties": false }, "output": { "type": "object", "properties": { "read": { "type": "string" }, "rows": { "type": "number" }, "answered": { "type": "number" }, "failed": { "type": "number" }, "pending": { "type": "number" }, "blank": { "type": "number" }, "labelled": { "type": "number" }, "judgedLocally": { "type": "number" }, "escalated": { "type": "number" }, "unfamiliar": { "type": "number" }, "asked": { "type": "number" }, "cached": { "type": "number" }, "reused": { "type": "number" }, "duplicates": { "type": "number" }, "skipped": { "type": "object", "additionalProperties": true }, "uncertain": { "type": "number" }, "written": { "type": "number" }, "out": { "type": "string" }, "review": { "type": "string" }, "models": { "type": "array", "items": { "type": "string" } }, "counts": { "type": "object", "additionalProperties": true }, "verdicts": { "type": "object", "additionalProperties": true }, "leastCertain": { "type": "array", "items": { "type": "string" } }, "failures": { "type": "array", "items": { "type": "string" } }, "inputTokens": { "type": "number" }, "costUsd": { "type": "number" }, "rateLimited": { "type": "number" }, "redactions": { "type": "number" }, "elapsedMs": { "type": "number" }, "notes": { "type": "array", "items": { "type": "string" } }, "estimate": { "type": "object", "additionalProperties": true }, "error": { "type": "object", "additionalProperties": true } }, "required": ["rows", "answered", "failed", "pending"], "additionalProperties": false } }, { "name": "jev_find_skill", "offeredIf": { "-jev_find_skill": false }, "label": "Find a skill", "description": "Find which installed skill fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_find_tools", "offeredIf": { "-jev_find_tools": false }, "label": "Find a tool", "description": "Find which of this host's tools fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_evaluate", "offeredIf": { "jev_evaluate": true, "-jev_evaluate": false }, "label": "Evaluate (as dsh-jev)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type, value, raw, confidence?, distribution?, legend?}" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }, { "name": "typesafe_evaluate", "offeredIf": { "typesafe_evaluate": true, "-typesafe_evaluate": false }, "label": "Evaluate (as pi-typesafe)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id, in the API's own shape" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }];
    slashCommand = { "names": ["jev", "typesafe"], "description": "Jev decisions: status, usage, finders and switches", "hint": "status | login | logout | test | playground | skills | tools | auto | guard | usage | models | calibrate | learn | enable | disable | help" };
    maxEmbeddedWorkers = 2;
    keepAliveMs = 24e4;
    candidateFields = ["id", "tag", "role", "name", "peers", "region", "editable", "disabled"];
    pageFields = ["text", "complete"];
    guardStopped = { "ruling": { "action": "deny", "reason": "Jev's guard stopped before it had ruled on this call, so the call was not run." }, "passedBy": ["off", "shadow"] };
    guardShadowWaitMs = 500;
    failures = { "cancelled": { "code": "cancelled", "message": "The call was cancelled before it was answered." }, "notASignal": { "code": "invalid-input", "message": "The option signal must be an AbortSignal, such as controller.signal." }, "notAFetch": { "code": "configuration", "message": "The setting fetch must be a function, like the global fetch." }, "notAnObserver": { "code": "configuration", "message": "The setting onDecision must be a function." }, "notLoaded": { "code": "configuration", "message": `The package's core.wasm could not be loaded. In a bundle, add the export condition "module" or mark jev-decisions as external. In Deno, pass --allow-read.` }, "notFetched": { "code": "unavailable", "message": "The package's core.wasm could not be loaded. Check that it is served beside the script, and try again." }, "unreadableRequest": { "code": "invalid-input", "message": "A getter or a toJSON in the request threw an error." }, "notACalibration": { "code": "invalid-input", "message": "Pass what calibrate() returned." }, "trapped": { "code": "unavailable", "message": "The core stopped and was restarted. Try again, and report this as a bug." } };
    maxDepth = 64;
    maxBodyBytes = 33554432;
    maxResponseBytes = 4194304;
    packageName = "jev-decisions";
    skill = { "name": "typed-decisions", "description": "How to write questions for typesafe_ask and jev_decide, to classify, rate or check something quickly.", "content": '# Writing typed questions\n\nA System One model reads a `state` and returns probabilities in about a quarter of a second. It does not reason, count,\nlook things up or see this conversation. Use it for judgments that a person would make at a glance.\n\n## Pick the type\n\n| You need | Type | Write |\n|---|---|---|\n| Exactly one of several | `choice` | Options that exclude each other, each with a short description |\n| A degree | `score` | 2 to 10 levels, lowest first, each a situation that can be recognised |\n| Yes or no | `noul` | One plain claim or question |\n| Several labels that can all hold | `noul` | One question for each label |\n\n## Rules\n\n- Put all the evidence in `state`, and one item only. Items that share a state change each other\'s answers.\n- Ask everything about that state in one call. Extra questions cost almost nothing and are judged independently.\n- Put the whole question in `instructions`. The id is not shown to the model.\n- Add a `none` option whenever none may fit. Without it the model picks something anyway.\n- Make levels concrete: "data is lost or the service is down", not "high".\n- Ask one thing at a time. Split "urgent and about billing" in two, and avoid negations.\n\n## Example\n\n```json\n{\n  "state": "Checkout has returned 502 since the deploy an hour ago.",\n  "questions": [\n    { "id": "team", "type": "choice", "instructions": "Which team should take this?", "options": [\n      { "label": "platform", "description": "Outages, deploys, infrastructure" },\n      { "label": "billing", "description": "Invoices, refunds, prices" },\n      { "label": "none", "description": "Neither fits" } ] },\n    { "id": "impact", "type": "score", "instructions": "How much does this hurt users?",\n      "levels": ["Cosmetic", "A feature fails, with a workaround", "Users cannot finish their task"] },\n    { "id": "regression", "type": "noul", "instructions": "A recent change caused the problem." }\n  ]\n}\n```\n\n## Many rows\n\nTo label, filter or rank the rows of a file, call `jev_map` with its path instead of retyping them. Try `dryRun` first\non a large file, and read the summary and the `review` file rather than the whole output. If the user has a policy file\nfrom `jev learn` or `jev calibrate`, give its path as `policy`, in place of `questions`.\n\n## Read the answers\n\nA near tie is no decision: get more evidence or ask the user. A score is the expected level, counted from 0. An error is\nnever a "no": say that the question could not be answered. Do not let one probability approve something irreversible.\n' };
  }
});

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
var init_port = __esm({
  "js-shim/core/port.ts"() {
    "use strict";
  }
});

// js-shim/node/builtins.ts
var import_node_module, load2, fs;
var init_builtins = __esm({
  "js-shim/node/builtins.ts"() {
    "use strict";
    import_node_module = __toESM(require("node:module"), 1);
    load2 = import_node_module.default.createRequire(process.execPath);
    fs = load2("node:fs");
  }
});

// js-shim/node/process-wide.ts
function processWideMap(name2) {
  const slots = globalThis;
  const slot = /* @__PURE__ */ Symbol.for(`jev-decisions.${name2}`);
  slots[slot] ??= /* @__PURE__ */ new Map();
  return slots[slot];
}
var init_process_wide = __esm({
  "js-shim/node/process-wide.ts"() {
    "use strict";
  }
});

// js-shim/embedded/pool.ts
var import_node_worker_threads, IDLE_MS, Pool;
var init_pool = __esm({
  "js-shim/embedded/pool.ts"() {
    "use strict";
    import_node_worker_threads = require("node:worker_threads");
    IDLE_MS = 6e4;
    Pool = class {
      #script;
      #model;
      #size;
      #workers = /* @__PURE__ */ new Map();
      #waiting = /* @__PURE__ */ new Set();
      #jobs = 0;
      #idleTimer;
      constructor(script, model, size) {
        this.#script = script;
        this.#model = model;
        this.#size = size;
      }
      /** The wire response or a refusal, as JSON text. Rejects with the signal's reason, or if a worker dies. */
      async infer({ model, body }, signal) {
        const answering = this.#job(signal, async (run) => {
          const { tokens, ends } = await run("plan", body);
          const logits = new Float32Array(2 * ends.length);
          const pairs = ends.entries();
          const lane = async () => {
            for (const [index, end] of pairs)
              logits.set(await run("logits", tokens.slice(ends[index - 1], end)), 2 * index);
          };
          await Promise.all(Array.from({ length: this.#size }, lane));
          return run("respond", { model, body, logits, tokens: tokens.length });
        });
        return answering.catch(
          (reason) => typeof reason === "string" && !signal.aborted ? reason : Promise.reject(reason)
        );
      }
      /** The texts' vectors, end to end, from one worker. Rejects as `infer` does, or with a refusal of the model's files. */
      encode(texts, signal) {
        return this.#job(signal, (run) => run("encode", texts));
      }
      /** Whatever `work` has queued is withdrawn when it ends or the signal aborts. */
      async #job(signal, work) {
        signal.throwIfAborted();
        const orders = /* @__PURE__ */ new Set();
        let isOver = false;
        const withdraw = () => {
          isOver = true;
          for (const order of orders) {
            this.#waiting.delete(order);
            order.reject(signal.reason);
          }
        };
        const run = (name2, input) => new Promise((resolve2, reject) => {
          if (isOver) return reject(signal.reason);
          const finish = (value) => orders.delete(order) && resolve2(value);
          const order = { task: { name: name2, input }, resolve: finish, reject };
          orders.add(order);
          this.#waiting.add(order);
          this.#dispatch();
        });
        signal.addEventListener("abort", withdraw);
        this.#countJobs(1);
        try {
          return await work(run);
        } catch (reason) {
          throw signal.aborted ? signal.reason : reason;
        } finally {
          signal.removeEventListener("abort", withdraw);
          withdraw();
          this.#countJobs(-1);
        }
      }
      /** Workers hold the process open only while someone waits for them. */
      #countJobs(change) {
        this.#jobs += change;
        for (const worker of this.#workers.keys()) worker[this.#jobs > 0 ? "ref" : "unref"]();
        clearTimeout(this.#idleTimer);
        if (this.#jobs > 0) return;
        this.#idleTimer = setTimeout(() => {
          for (const worker of this.#workers.keys()) this.#retire(worker);
        }, IDLE_MS).unref();
      }
      #dispatch() {
        let loading2 = 0;
        for (const [worker, state] of this.#workers) {
          const [order] = this.#waiting;
          if (state === "loading") loading2 += 1;
          if (state !== "free" || !order) continue;
          this.#waiting.delete(order);
          this.#workers.set(worker, order);
          worker.postMessage(order.task);
        }
        if (this.#waiting.size > loading2 && this.#workers.size < this.#size) this.#start();
      }
      #start() {
        let worker;
        try {
          worker = new import_node_worker_threads.Worker(this.#script, { workerData: this.#model, execArgv: [], env: {} });
        } catch (error) {
          this.#failWaitingIfAlone(error);
          return;
        }
        this.#workers.set(worker, "loading");
        worker.on("message", (reply) => this.#receive(worker, reply));
        worker.on("error", (error) => this.#fail(worker, error));
        worker.on("exit", (code) => this.#fail(worker, new Error(`the embedded model's worker exited with code ${code}`)));
      }
      #receive(worker, reply) {
        const state = this.#workers.get(worker);
        if (state === "loading" && "refusal" in reply) {
          this.#fail(worker, reply.refusal);
        } else if (state) {
          if (typeof state === "object") "refusal" in reply ? state.reject(reply.refusal) : state.resolve(reply.value);
          this.#workers.set(worker, "free");
          this.#dispatch();
        }
      }
      #fail(worker, reason) {
        const state = this.#workers.get(worker);
        if (!state) return;
        this.#retire(worker);
        if (typeof state === "object") state.reject(reason);
        if (state === "loading") this.#failWaitingIfAlone(reason);
        else this.#dispatch();
      }
      #failWaitingIfAlone(reason) {
        if (this.#workers.size > 0) return;
        for (const order of this.#waiting) order.reject(reason);
        this.#waiting.clear();
      }
      #retire(worker) {
        this.#workers.delete(worker);
        void worker.terminate();
      }
    };
  }
});

// node_modules/ms/index.js
var require_ms = __commonJS({
  "node_modules/ms/index.js"(exports2, module2) {
    var s = 1e3;
    var m = s * 60;
    var h = m * 60;
    var d = h * 24;
    var w = d * 7;
    var y = d * 365.25;
    module2.exports = function(val, options) {
      options = options || {};
      var type = typeof val;
      if (type === "string" && val.length > 0) {
        return parse(val);
      } else if (type === "number" && isFinite(val)) {
        return options.long ? fmtLong(val) : fmtShort(val);
      }
      throw new Error(
        "val is not a non-empty string or a valid number. val=" + JSON.stringify(val)
      );
    };
    function parse(str) {
      str = String(str);
      if (str.length > 100) {
        return;
      }
      var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
        str
      );
      if (!match) {
        return;
      }
      var n = parseFloat(match[1]);
      var type = (match[2] || "ms").toLowerCase();
      switch (type) {
        case "years":
        case "year":
        case "yrs":
        case "yr":
        case "y":
          return n * y;
        case "weeks":
        case "week":
        case "w":
          return n * w;
        case "days":
        case "day":
        case "d":
          return n * d;
        case "hours":
        case "hour":
        case "hrs":
        case "hr":
        case "h":
          return n * h;
        case "minutes":
        case "minute":
        case "mins":
        case "min":
        case "m":
          return n * m;
        case "seconds":
        case "second":
        case "secs":
        case "sec":
        case "s":
          return n * s;
        case "milliseconds":
        case "millisecond":
        case "msecs":
        case "msec":
        case "ms":
          return n;
        default:
          return void 0;
      }
    }
    function fmtShort(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return Math.round(ms / d) + "d";
      }
      if (msAbs >= h) {
        return Math.round(ms / h) + "h";
      }
      if (msAbs >= m) {
        return Math.round(ms / m) + "m";
      }
      if (msAbs >= s) {
        return Math.round(ms / s) + "s";
      }
      return ms + "ms";
    }
    function fmtLong(ms) {
      var msAbs = Math.abs(ms);
      if (msAbs >= d) {
        return plural(ms, msAbs, d, "day");
      }
      if (msAbs >= h) {
        return plural(ms, msAbs, h, "hour");
      }
      if (msAbs >= m) {
        return plural(ms, msAbs, m, "minute");
      }
      if (msAbs >= s) {
        return plural(ms, msAbs, s, "second");
      }
      return ms + " ms";
    }
    function plural(ms, msAbs, n, name2) {
      var isPlural = msAbs >= n * 1.5;
      return Math.round(ms / n) + " " + name2 + (isPlural ? "s" : "");
    }
  }
});

// node_modules/debug/src/common.js
var require_common = __commonJS({
  "node_modules/debug/src/common.js"(exports2, module2) {
    function setup(env) {
      createDebug4.debug = createDebug4;
      createDebug4.default = createDebug4;
      createDebug4.coerce = coerce;
      createDebug4.disable = disable;
      createDebug4.enable = enable;
      createDebug4.enabled = enabled;
      createDebug4.humanize = require_ms();
      createDebug4.destroy = destroy;
      Object.keys(env).forEach((key) => {
        createDebug4[key] = env[key];
      });
      createDebug4.names = [];
      createDebug4.skips = [];
      createDebug4.formatters = {};
      function selectColor(namespace) {
        let hash = 0;
        for (let i = 0; i < namespace.length; i++) {
          hash = (hash << 5) - hash + namespace.charCodeAt(i);
          hash |= 0;
        }
        return createDebug4.colors[Math.abs(hash) % createDebug4.colors.length];
      }
      createDebug4.selectColor = selectColor;
      function createDebug4(namespace) {
        let prevTime;
        let enableOverride = null;
        let namespacesCache;
        let enabledCache;
        function debug4(...args) {
          if (!debug4.enabled) {
            return;
          }
          const self2 = debug4;
          const curr = Number(/* @__PURE__ */ new Date());
          const ms = curr - (prevTime || curr);
          self2.diff = ms;
          self2.prev = prevTime;
          self2.curr = curr;
          prevTime = curr;
          args[0] = createDebug4.coerce(args[0]);
          if (typeof args[0] !== "string") {
            args.unshift("%O");
          }
          let index = 0;
          args[0] = args[0].replace(/%([a-zA-Z%])/g, (match, format) => {
            if (match === "%%") {
              return "%";
            }
            index++;
            const formatter = createDebug4.formatters[format];
            if (typeof formatter === "function") {
              const val = args[index];
              match = formatter.call(self2, val);
              args.splice(index, 1);
              index--;
            }
            return match;
          });
          createDebug4.formatArgs.call(self2, args);
          const logFn = self2.log || createDebug4.log;
          logFn.apply(self2, args);
        }
        debug4.namespace = namespace;
        debug4.useColors = createDebug4.useColors();
        debug4.color = createDebug4.selectColor(namespace);
        debug4.extend = extend;
        debug4.destroy = createDebug4.destroy;
        Object.defineProperty(debug4, "enabled", {
          enumerable: true,
          configurable: false,
          get: () => {
            if (enableOverride !== null) {
              return enableOverride;
            }
            if (namespacesCache !== createDebug4.namespaces) {
              namespacesCache = createDebug4.namespaces;
              enabledCache = createDebug4.enabled(namespace);
            }
            return enabledCache;
          },
          set: (v) => {
            enableOverride = v;
          }
        });
        if (typeof createDebug4.init === "function") {
          createDebug4.init(debug4);
        }
        return debug4;
      }
      function extend(namespace, delimiter) {
        const newDebug = createDebug4(this.namespace + (typeof delimiter === "undefined" ? ":" : delimiter) + namespace);
        newDebug.log = this.log;
        return newDebug;
      }
      function enable(namespaces) {
        createDebug4.save(namespaces);
        createDebug4.namespaces = namespaces;
        createDebug4.names = [];
        createDebug4.skips = [];
        const split = (typeof namespaces === "string" ? namespaces : "").trim().replace(/\s+/g, ",").split(",").filter(Boolean);
        for (const ns of split) {
          if (ns[0] === "-") {
            createDebug4.skips.push(ns.slice(1));
          } else {
            createDebug4.names.push(ns);
          }
        }
      }
      function matchesTemplate(search, template) {
        let searchIndex = 0;
        let templateIndex = 0;
        let starIndex = -1;
        let matchIndex = 0;
        while (searchIndex < search.length) {
          if (templateIndex < template.length && (template[templateIndex] === search[searchIndex] || template[templateIndex] === "*")) {
            if (template[templateIndex] === "*") {
              starIndex = templateIndex;
              matchIndex = searchIndex;
              templateIndex++;
            } else {
              searchIndex++;
              templateIndex++;
            }
          } else if (starIndex !== -1) {
            templateIndex = starIndex + 1;
            matchIndex++;
            searchIndex = matchIndex;
          } else {
            return false;
          }
        }
        while (templateIndex < template.length && template[templateIndex] === "*") {
          templateIndex++;
        }
        return templateIndex === template.length;
      }
      function disable() {
        const namespaces = [
          ...createDebug4.names,
          ...createDebug4.skips.map((namespace) => "-" + namespace)
        ].join(",");
        createDebug4.enable("");
        return namespaces;
      }
      function enabled(name2) {
        for (const skip of createDebug4.skips) {
          if (matchesTemplate(name2, skip)) {
            return false;
          }
        }
        for (const ns of createDebug4.names) {
          if (matchesTemplate(name2, ns)) {
            return true;
          }
        }
        return false;
      }
      function coerce(val) {
        if (val instanceof Error) {
          return val.stack || val.message;
        }
        return val;
      }
      function destroy() {
        console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
      }
      createDebug4.enable(createDebug4.load());
      return createDebug4;
    }
    module2.exports = setup;
  }
});

// node_modules/debug/src/browser.js
var require_browser = __commonJS({
  "node_modules/debug/src/browser.js"(exports2, module2) {
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load3;
    exports2.useColors = useColors;
    exports2.storage = localstorage();
    exports2.destroy = /* @__PURE__ */ (() => {
      let warned = false;
      return () => {
        if (!warned) {
          warned = true;
          console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`.");
        }
      };
    })();
    exports2.colors = [
      "#0000CC",
      "#0000FF",
      "#0033CC",
      "#0033FF",
      "#0066CC",
      "#0066FF",
      "#0099CC",
      "#0099FF",
      "#00CC00",
      "#00CC33",
      "#00CC66",
      "#00CC99",
      "#00CCCC",
      "#00CCFF",
      "#3300CC",
      "#3300FF",
      "#3333CC",
      "#3333FF",
      "#3366CC",
      "#3366FF",
      "#3399CC",
      "#3399FF",
      "#33CC00",
      "#33CC33",
      "#33CC66",
      "#33CC99",
      "#33CCCC",
      "#33CCFF",
      "#6600CC",
      "#6600FF",
      "#6633CC",
      "#6633FF",
      "#66CC00",
      "#66CC33",
      "#9900CC",
      "#9900FF",
      "#9933CC",
      "#9933FF",
      "#99CC00",
      "#99CC33",
      "#CC0000",
      "#CC0033",
      "#CC0066",
      "#CC0099",
      "#CC00CC",
      "#CC00FF",
      "#CC3300",
      "#CC3333",
      "#CC3366",
      "#CC3399",
      "#CC33CC",
      "#CC33FF",
      "#CC6600",
      "#CC6633",
      "#CC9900",
      "#CC9933",
      "#CCCC00",
      "#CCCC33",
      "#FF0000",
      "#FF0033",
      "#FF0066",
      "#FF0099",
      "#FF00CC",
      "#FF00FF",
      "#FF3300",
      "#FF3333",
      "#FF3366",
      "#FF3399",
      "#FF33CC",
      "#FF33FF",
      "#FF6600",
      "#FF6633",
      "#FF9900",
      "#FF9933",
      "#FFCC00",
      "#FFCC33"
    ];
    function useColors() {
      if (typeof window !== "undefined" && window.process && (window.process.type === "renderer" || window.process.__nwjs)) {
        return true;
      }
      if (typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/)) {
        return false;
      }
      let m;
      return typeof document !== "undefined" && document.documentElement && document.documentElement.style && document.documentElement.style.WebkitAppearance || // Is firebug? http://stackoverflow.com/a/398120/376773
      typeof window !== "undefined" && window.console && (window.console.firebug || window.console.exception && window.console.table) || // Is firefox >= v31?
      // https://developer.mozilla.org/en-US/docs/Tools/Web_Console#Styling_messages
      typeof navigator !== "undefined" && navigator.userAgent && (m = navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)) && parseInt(m[1], 10) >= 31 || // Double check webkit in userAgent just in case we are in a worker
      typeof navigator !== "undefined" && navigator.userAgent && navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/);
    }
    function formatArgs(args) {
      args[0] = (this.useColors ? "%c" : "") + this.namespace + (this.useColors ? " %c" : " ") + args[0] + (this.useColors ? "%c " : " ") + "+" + module2.exports.humanize(this.diff);
      if (!this.useColors) {
        return;
      }
      const c = "color: " + this.color;
      args.splice(1, 0, c, "color: inherit");
      let index = 0;
      let lastC = 0;
      args[0].replace(/%[a-zA-Z%]/g, (match) => {
        if (match === "%%") {
          return;
        }
        index++;
        if (match === "%c") {
          lastC = index;
        }
      });
      args.splice(lastC, 0, c);
    }
    exports2.log = console.debug || console.log || (() => {
    });
    function save(namespaces) {
      try {
        if (namespaces) {
          exports2.storage.setItem("debug", namespaces);
        } else {
          exports2.storage.removeItem("debug");
        }
      } catch (error) {
      }
    }
    function load3() {
      let r;
      try {
        r = exports2.storage.getItem("debug") || exports2.storage.getItem("DEBUG");
      } catch (error) {
      }
      if (!r && typeof process !== "undefined" && "env" in process) {
        r = process.env.DEBUG;
      }
      return r;
    }
    function localstorage() {
      try {
        return localStorage;
      } catch (error) {
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.j = function(v) {
      try {
        return JSON.stringify(v);
      } catch (error) {
        return "[UnexpectedJSONParseError]: " + error.message;
      }
    };
  }
});

// node_modules/has-flag/index.js
var require_has_flag = __commonJS({
  "node_modules/has-flag/index.js"(exports2, module2) {
    "use strict";
    module2.exports = (flag, argv = process.argv) => {
      const prefix = flag.startsWith("-") ? "" : flag.length === 1 ? "-" : "--";
      const position = argv.indexOf(prefix + flag);
      const terminatorPosition = argv.indexOf("--");
      return position !== -1 && (terminatorPosition === -1 || position < terminatorPosition);
    };
  }
});

// node_modules/supports-color/index.js
var require_supports_color = __commonJS({
  "node_modules/supports-color/index.js"(exports2, module2) {
    "use strict";
    var os = require("os");
    var tty = require("tty");
    var hasFlag = require_has_flag();
    var { env } = process;
    var forceColor;
    if (hasFlag("no-color") || hasFlag("no-colors") || hasFlag("color=false") || hasFlag("color=never")) {
      forceColor = 0;
    } else if (hasFlag("color") || hasFlag("colors") || hasFlag("color=true") || hasFlag("color=always")) {
      forceColor = 1;
    }
    if ("FORCE_COLOR" in env) {
      if (env.FORCE_COLOR === "true") {
        forceColor = 1;
      } else if (env.FORCE_COLOR === "false") {
        forceColor = 0;
      } else {
        forceColor = env.FORCE_COLOR.length === 0 ? 1 : Math.min(parseInt(env.FORCE_COLOR, 10), 3);
      }
    }
    function translateLevel(level) {
      if (level === 0) {
        return false;
      }
      return {
        level,
        hasBasic: true,
        has256: level >= 2,
        has16m: level >= 3
      };
    }
    function supportsColor(haveStream, streamIsTTY) {
      if (forceColor === 0) {
        return 0;
      }
      if (hasFlag("color=16m") || hasFlag("color=full") || hasFlag("color=truecolor")) {
        return 3;
      }
      if (hasFlag("color=256")) {
        return 2;
      }
      if (haveStream && !streamIsTTY && forceColor === void 0) {
        return 0;
      }
      const min = forceColor || 0;
      if (env.TERM === "dumb") {
        return min;
      }
      if (process.platform === "win32") {
        const osRelease = os.release().split(".");
        if (Number(osRelease[0]) >= 10 && Number(osRelease[2]) >= 10586) {
          return Number(osRelease[2]) >= 14931 ? 3 : 2;
        }
        return 1;
      }
      if ("CI" in env) {
        if (["TRAVIS", "CIRCLECI", "APPVEYOR", "GITLAB_CI", "GITHUB_ACTIONS", "BUILDKITE"].some((sign) => sign in env) || env.CI_NAME === "codeship") {
          return 1;
        }
        return min;
      }
      if ("TEAMCITY_VERSION" in env) {
        return /^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.test(env.TEAMCITY_VERSION) ? 1 : 0;
      }
      if (env.COLORTERM === "truecolor") {
        return 3;
      }
      if ("TERM_PROGRAM" in env) {
        const version = parseInt((env.TERM_PROGRAM_VERSION || "").split(".")[0], 10);
        switch (env.TERM_PROGRAM) {
          case "iTerm.app":
            return version >= 3 ? 3 : 2;
          case "Apple_Terminal":
            return 2;
        }
      }
      if (/-256(color)?$/i.test(env.TERM)) {
        return 2;
      }
      if (/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.test(env.TERM)) {
        return 1;
      }
      if ("COLORTERM" in env) {
        return 1;
      }
      return min;
    }
    function getSupportLevel(stream) {
      const level = supportsColor(stream, stream && stream.isTTY);
      return translateLevel(level);
    }
    module2.exports = {
      supportsColor: getSupportLevel,
      stdout: translateLevel(supportsColor(true, tty.isatty(1))),
      stderr: translateLevel(supportsColor(true, tty.isatty(2)))
    };
  }
});

// node_modules/debug/src/node.js
var require_node = __commonJS({
  "node_modules/debug/src/node.js"(exports2, module2) {
    var tty = require("tty");
    var util = require("util");
    exports2.init = init;
    exports2.log = log;
    exports2.formatArgs = formatArgs;
    exports2.save = save;
    exports2.load = load3;
    exports2.useColors = useColors;
    exports2.destroy = util.deprecate(
      () => {
      },
      "Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `debug`."
    );
    exports2.colors = [6, 2, 3, 4, 5, 1];
    try {
      const supportsColor = require_supports_color();
      if (supportsColor && (supportsColor.stderr || supportsColor).level >= 2) {
        exports2.colors = [
          20,
          21,
          26,
          27,
          32,
          33,
          38,
          39,
          40,
          41,
          42,
          43,
          44,
          45,
          56,
          57,
          62,
          63,
          68,
          69,
          74,
          75,
          76,
          77,
          78,
          79,
          80,
          81,
          92,
          93,
          98,
          99,
          112,
          113,
          128,
          129,
          134,
          135,
          148,
          149,
          160,
          161,
          162,
          163,
          164,
          165,
          166,
          167,
          168,
          169,
          170,
          171,
          172,
          173,
          178,
          179,
          184,
          185,
          196,
          197,
          198,
          199,
          200,
          201,
          202,
          203,
          204,
          205,
          206,
          207,
          208,
          209,
          214,
          215,
          220,
          221
        ];
      }
    } catch (error) {
    }
    exports2.inspectOpts = Object.keys(process.env).filter((key) => {
      return /^debug_/i.test(key);
    }).reduce((obj, key) => {
      const prop = key.substring(6).toLowerCase().replace(/_([a-z])/g, (_, k) => {
        return k.toUpperCase();
      });
      let val = process.env[key];
      if (/^(yes|on|true|enabled)$/i.test(val)) {
        val = true;
      } else if (/^(no|off|false|disabled)$/i.test(val)) {
        val = false;
      } else if (val === "null") {
        val = null;
      } else {
        val = Number(val);
      }
      obj[prop] = val;
      return obj;
    }, {});
    function useColors() {
      return "colors" in exports2.inspectOpts ? Boolean(exports2.inspectOpts.colors) : tty.isatty(process.stderr.fd);
    }
    function formatArgs(args) {
      const { namespace: name2, useColors: useColors2 } = this;
      if (useColors2) {
        const c = this.color;
        const colorCode = "\x1B[3" + (c < 8 ? c : "8;5;" + c);
        const prefix = `  ${colorCode};1m${name2} \x1B[0m`;
        args[0] = prefix + args[0].split("\n").join("\n" + prefix);
        args.push(colorCode + "m+" + module2.exports.humanize(this.diff) + "\x1B[0m");
      } else {
        args[0] = getDate() + name2 + " " + args[0];
      }
    }
    function getDate() {
      if (exports2.inspectOpts.hideDate) {
        return "";
      }
      return (/* @__PURE__ */ new Date()).toISOString() + " ";
    }
    function log(...args) {
      return process.stderr.write(util.formatWithOptions(exports2.inspectOpts, ...args) + "\n");
    }
    function save(namespaces) {
      if (namespaces) {
        process.env.DEBUG = namespaces;
      } else {
        delete process.env.DEBUG;
      }
    }
    function load3() {
      return process.env.DEBUG;
    }
    function init(debug4) {
      debug4.inspectOpts = {};
      const keys = Object.keys(exports2.inspectOpts);
      for (let i = 0; i < keys.length; i++) {
        debug4.inspectOpts[keys[i]] = exports2.inspectOpts[keys[i]];
      }
    }
    module2.exports = require_common()(exports2);
    var { formatters } = module2.exports;
    formatters.o = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts).split("\n").map((str) => str.trim()).join(" ");
    };
    formatters.O = function(v) {
      this.inspectOpts.colors = this.useColors;
      return util.inspect(v, this.inspectOpts);
    };
  }
});

// node_modules/debug/src/index.js
var require_src = __commonJS({
  "node_modules/debug/src/index.js"(exports2, module2) {
    if (typeof process === "undefined" || process.type === "renderer" || process.browser === true || process.__nwjs) {
      module2.exports = require_browser();
    } else {
      module2.exports = require_node();
    }
  }
});

// node_modules/agent-base/dist/helpers.js
var init_helpers = __esm({
  "node_modules/agent-base/dist/helpers.js"() {
  }
});

// node_modules/agent-base/dist/index.js
var net, http, import_https, INTERNAL, Agent2;
var init_dist = __esm({
  "node_modules/agent-base/dist/index.js"() {
    net = __toESM(require("net"), 1);
    http = __toESM(require("http"), 1);
    import_https = require("https");
    init_helpers();
    INTERNAL = /* @__PURE__ */ Symbol("AgentBaseInternalState");
    Agent2 = class extends http.Agent {
      constructor(opts) {
        super(opts);
        this[INTERNAL] = {};
      }
      /**
       * Determine whether this is an `http` or `https` request.
       */
      isSecureEndpoint(options) {
        if (options) {
          if (typeof options.secureEndpoint === "boolean") {
            return options.secureEndpoint;
          }
          if (typeof options.protocol === "string") {
            return options.protocol === "https:";
          }
        }
        const { stack } = new Error();
        if (typeof stack !== "string")
          return false;
        return stack.split("\n").some((l) => l.indexOf("(https.js:") !== -1 || l.indexOf("node:https:") !== -1);
      }
      // In order to support async signatures in `connect()` and Node's native
      // connection pooling in `http.Agent`, the array of sockets for each origin
      // has to be updated synchronously. This is so the length of the array is
      // accurate when `addRequest()` is next called. We achieve this by creating a
      // fake socket and adding it to `sockets[origin]` and incrementing
      // `totalSocketCount`.
      incrementSockets(name2) {
        if (this.maxSockets === Infinity && this.maxTotalSockets === Infinity) {
          return null;
        }
        if (!this.sockets[name2]) {
          this.sockets[name2] = [];
        }
        const fakeSocket = new net.Socket({ writable: false });
        this.sockets[name2].push(fakeSocket);
        this.totalSocketCount++;
        return fakeSocket;
      }
      decrementSockets(name2, socket) {
        if (!this.sockets[name2] || socket === null) {
          return;
        }
        const sockets = this.sockets[name2];
        const index = sockets.indexOf(socket);
        if (index !== -1) {
          sockets.splice(index, 1);
          this.totalSocketCount--;
          if (sockets.length === 0) {
            delete this.sockets[name2];
          }
        }
      }
      drainRequests(failedReq, name2, options) {
        const queue = this.requests[name2];
        if (!queue || queue.length === 0) {
          return;
        }
        const failedIndex = queue.indexOf(failedReq);
        if (failedIndex !== -1) {
          queue.splice(failedIndex, 1);
        }
        if (queue.length === 0) {
          delete this.requests[name2];
          return;
        }
        const socketCount = this.sockets[name2]?.length ?? 0;
        const totalSocketCount = this.totalSocketCount;
        if (socketCount >= this.maxSockets || totalSocketCount >= this.maxTotalSockets) {
          return;
        }
        const nextReq = queue.shift();
        if (!nextReq) {
          return;
        }
        if (queue.length === 0) {
          delete this.requests[name2];
        }
        this.createSocket(nextReq, options, (err, socket) => {
          if (err) {
            nextReq.onSocket(null, err);
          } else {
            nextReq.onSocket(socket);
          }
        });
      }
      // In order to properly update the socket pool, we need to call `getName()` on
      // the core `https.Agent` if it is a secureEndpoint.
      getName(options) {
        const secureEndpoint = this.isSecureEndpoint(options);
        if (secureEndpoint) {
          return import_https.Agent.prototype.getName.call(this, options);
        }
        return super.getName(options);
      }
      createSocket(req, options, cb) {
        const connectOpts = {
          ...options,
          secureEndpoint: this.isSecureEndpoint(options)
        };
        const name2 = this.getName(connectOpts);
        const fakeSocket = this.incrementSockets(name2);
        Promise.resolve().then(() => this.connect(req, connectOpts)).then((socket) => {
          this.decrementSockets(name2, fakeSocket);
          try {
            if (socket && typeof socket.addRequest === "function") {
              return socket.addRequest(req, connectOpts);
            }
            this[INTERNAL].currentSocket = socket;
            super.createSocket(req, options, cb);
          } catch (err) {
            cb(err);
          }
        }, (err) => {
          this.decrementSockets(name2, fakeSocket);
          this.drainRequests(req, name2, connectOpts);
          cb(err);
        });
      }
      createConnection() {
        const socket = this[INTERNAL].currentSocket;
        this[INTERNAL].currentSocket = void 0;
        if (!socket) {
          throw new Error("No socket was returned in the `connect()` function");
        }
        return socket;
      }
      get defaultPort() {
        return this[INTERNAL].defaultPort ?? (this.protocol === "https:" ? 443 : 80);
      }
      set defaultPort(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].defaultPort = v;
        }
      }
      get protocol() {
        return this[INTERNAL].protocol ?? (this.isSecureEndpoint() ? "https:" : "http:");
      }
      set protocol(v) {
        if (this[INTERNAL]) {
          this[INTERNAL].protocol = v;
        }
      }
    };
  }
});

// empty:kerberos
var require_kerberos = __commonJS({
  "empty:kerberos"() {
  }
});

// node_modules/proxy-agent-negotiate/dist/index.js
function createNegotiateAuth() {
  return async ({ response, scheme }) => {
    if (scheme.toLowerCase() !== "negotiate") {
      throw new Error(`Expected Negotiate scheme but got "${scheme}"`);
    }
    let kerberos;
    try {
      kerberos = await Promise.resolve().then(() => __toESM(require_kerberos(), 1));
    } catch {
      throw new Error('The "kerberos" package is required for Negotiate proxy authentication. Install it with: npm install kerberos');
    }
    const proxyAuthenticate = response.headers["proxy-authenticate"] || "";
    const challengeHeader = Array.isArray(proxyAuthenticate) ? proxyAuthenticate[0] : proxyAuthenticate;
    const serverToken = typeof challengeHeader === "string" && challengeHeader.includes(" ") ? challengeHeader.split(" ").slice(1).join(" ") : void 0;
    const client = await kerberos.initializeClient("HTTP@proxy", {
      mechOID: kerberos.GSS_MECH_OID_SPNEGO
    });
    const token = await client.step(serverToken || "");
    if (!token) {
      throw new Error("Kerberos client.step() returned no token");
    }
    return {
      headers: {
        "Proxy-Authorization": `Negotiate ${token}`
      }
    };
  };
}
var init_dist2 = __esm({
  "node_modules/proxy-agent-negotiate/dist/index.js"() {
  }
});

// node_modules/http-proxy-agent/dist/index.js
function omit(obj, ...keys) {
  const ret = {};
  let key;
  for (key in obj) {
    if (!keys.includes(key)) {
      ret[key] = obj[key];
    }
  }
  return ret;
}
function parseHeaders(head) {
  const byLowerName = /* @__PURE__ */ new Map();
  for (const line of head.split("\r\n").slice(1)) {
    const colon = line.indexOf(":");
    if (colon <= 0)
      continue;
    const name2 = line.slice(0, colon).trim();
    const value = line.slice(colon + 1).trim();
    const entry = byLowerName.get(name2.toLowerCase());
    if (entry) {
      entry[1].push(value);
    } else {
      byLowerName.set(name2.toLowerCase(), [name2, [value]]);
    }
  }
  return new Map(byLowerName.values());
}
var net2, tls, import_debug, import_events, import_url, debug, setServernameFromNonIpHost, HttpProxyAgent;
var init_dist3 = __esm({
  "node_modules/http-proxy-agent/dist/index.js"() {
    net2 = __toESM(require("net"), 1);
    tls = __toESM(require("tls"), 1);
    import_debug = __toESM(require_src(), 1);
    import_events = require("events");
    init_dist();
    import_url = require("url");
    init_dist2();
    debug = (0, import_debug.default)("http-proxy-agent");
    setServernameFromNonIpHost = (options) => {
      if (options.servername === void 0 && options.host && !net2.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    HttpProxyAgent = class extends Agent2 {
      constructor(proxy, opts) {
        super(opts);
        this.proxy = typeof proxy === "string" ? new import_url.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug("Creating new HttpProxyAgent instance: %o", this.proxy.href);
        if (opts?.negotiate) {
          this.onProxyAuth = createNegotiateAuth();
        } else if (opts?.onProxyAuth) {
          this.onProxyAuth = opts.onProxyAuth;
        }
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          ...opts ? omit(opts, "headers", "onProxyAuth", "negotiate") : null,
          host,
          port
        };
      }
      addRequest(req, opts) {
        const rawHeaders = req._header ? parseHeaders(req._header) : null;
        req._header = null;
        if (rawHeaders) {
          for (const [name2, value] of rawHeaders) {
            req.setHeader(name2, value.length === 1 ? value[0] : value);
          }
        }
        this.setRequestProps(req, opts);
        super.addRequest(req, opts);
      }
      setRequestProps(req, opts) {
        const { proxy } = this;
        const protocol = opts.secureEndpoint ? "https:" : "http:";
        let hostname2 = req.getHeader("host");
        if (!hostname2) {
          const host = opts.host || "localhost";
          const port = opts.port || "";
          const formattedHost = net2.isIPv6(host) ? `[${host}]` : host;
          hostname2 = port ? `${formattedHost}:${port}` : formattedHost;
        }
        const base = `${protocol}//${hostname2}`;
        const { path } = req;
        const originForm = path.startsWith("/");
        const url = new import_url.URL(originForm ? "/" : path, base);
        if (opts.port !== 80) {
          url.port = String(opts.port);
        }
        req.path = originForm ? url.origin + path : String(url);
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name2 of Object.keys(headers)) {
          const value = headers[name2];
          if (value) {
            req.setHeader(name2, value);
          }
        }
      }
      async connect(req, opts) {
        req._header = null;
        if (!req.path.includes("://")) {
          this.setRequestProps(req, opts);
        }
        let first;
        let endOfHeaders;
        debug("Regenerating stored HTTP header string for request");
        req._implicitHeader();
        if (req.outputData && req.outputData.length > 0) {
          debug("Patching connection write() output buffer with updated header");
          first = req.outputData[0].data;
          endOfHeaders = first.indexOf("\r\n\r\n") + 4;
          req.outputData[0].data = req._header + first.substring(endOfHeaders);
          debug("Output buffer: %o", req.outputData[0].data);
        }
        let socket;
        if (this.proxy.protocol === "https:") {
          debug("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls.connect(setServernameFromNonIpHost(this.connectOpts));
        } else {
          debug("Creating `net.Socket`: %o", this.connectOpts);
          socket = net2.connect(this.connectOpts);
        }
        await (0, import_events.once)(socket, "connect");
        const connect6 = { socket };
        req.emit("proxyConnect", connect6);
        this.emit("proxyConnect", connect6, req);
        req.emit("proxy", { proxy: this.proxy.href, socket });
        return socket;
      }
    };
    HttpProxyAgent.protocols = ["http", "https"];
  }
});

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
function parseProxyResponse(socket) {
  return new Promise((resolve2, reject) => {
    let buffersLength = 0;
    const buffers = [];
    let connect6;
    let bodyStart = 0;
    let tail = Buffer.alloc(0);
    function read() {
      const b = socket.read();
      if (b)
        ondata(b);
      else
        socket.once("readable", read);
    }
    function cleanup() {
      socket.removeListener("end", onend);
      socket.removeListener("close", onclose);
      socket.removeListener("error", onerror);
      socket.removeListener("readable", read);
    }
    function onend() {
      debug2("onend");
      socket.destroy();
    }
    function onclose() {
      cleanup();
      debug2("onclose");
      if (connect6) {
        resolve2({
          connect: connect6,
          buffered: Buffer.concat(buffers, buffersLength)
        });
        return;
      }
      reject(new Error("Proxy connection ended before receiving CONNECT response"));
    }
    function onerror(err) {
      cleanup();
      debug2("onerror %o", err);
      if (connect6) {
        resolve2({
          connect: connect6,
          buffered: Buffer.concat(buffers, buffersLength)
        });
        return;
      }
      reject(err);
    }
    function ondata(b) {
      const previousLength = buffersLength;
      buffers.push(b);
      buffersLength += b.length;
      if (connect6) {
        onbody(connect6);
        return;
      }
      const searched = Buffer.concat([tail, b]);
      const index = searched.indexOf("\r\n\r\n");
      const endOfHeaders = index === -1 ? -1 : previousLength - tail.length + index;
      const maxHeadersLength = getMaxHeadersLength();
      if (endOfHeaders === -1 ? buffersLength >= maxHeadersLength : endOfHeaders + 4 > maxHeadersLength) {
        socket.destroy();
        return reject(new Error("Proxy CONNECT response headers too large"));
      }
      if (endOfHeaders === -1) {
        debug2("have not received end of HTTP headers yet...");
        tail = searched.subarray(-3);
        read();
        return;
      }
      const buffered = Buffer.concat(buffers, buffersLength);
      const headerParts = buffered.slice(0, endOfHeaders).toString("ascii").split("\r\n");
      const firstLine = headerParts.shift();
      if (!firstLine) {
        socket.destroy();
        return reject(new Error("No header received from proxy CONNECT response"));
      }
      const firstLineParts = firstLine.split(" ");
      const statusCode = +firstLineParts[1];
      const statusText = firstLineParts.slice(2).join(" ");
      const headers = {};
      for (const header of headerParts) {
        if (!header)
          continue;
        const firstColon = header.indexOf(":");
        if (firstColon === -1) {
          socket.destroy();
          return reject(new Error(`Invalid header from proxy CONNECT response: "${header}"`));
        }
        const key = header.slice(0, firstColon).toLowerCase();
        const value = header.slice(firstColon + 1).trimStart();
        const current = headers[key];
        if (typeof current === "string") {
          headers[key] = [current, value];
        } else if (Array.isArray(current)) {
          current.push(value);
        } else {
          headers[key] = value;
        }
      }
      debug2("got proxy server response: %o %o", firstLine, headers);
      connect6 = {
        statusCode,
        statusText,
        headers
      };
      bodyStart = endOfHeaders + 4;
      onbody(connect6);
    }
    function onbody(response) {
      const bodyLength = getExpectedBodyLength(response);
      if (response.statusCode !== 200 && buffersLength - bodyStart < bodyLength) {
        debug2("have not received the whole proxy response body yet...");
        read();
        return;
      }
      cleanup();
      resolve2({
        connect: response,
        buffered: Buffer.concat(buffers, buffersLength)
      });
    }
    socket.on("error", onerror);
    socket.on("end", onend);
    socket.on("close", onclose);
    read();
  });
}
function getMaxHeadersLength() {
  return Math.max(import_http.maxHeaderSize, 64 * 1024);
}
function getExpectedBodyLength({ headers }) {
  const contentLength = Number(headers["content-length"]);
  if (!Number.isSafeInteger(contentLength) || contentLength < 0) {
    return 0;
  }
  return Math.min(contentLength, MAX_BODY_LENGTH);
}
var import_debug2, import_http, debug2, MAX_BODY_LENGTH;
var init_parse_proxy_response = __esm({
  "node_modules/https-proxy-agent/dist/parse-proxy-response.js"() {
    import_debug2 = __toESM(require_src(), 1);
    import_http = require("http");
    debug2 = (0, import_debug2.default)("https-proxy-agent:parse-proxy-response");
    MAX_BODY_LENGTH = 64 * 1024;
  }
});

// node_modules/https-proxy-agent/dist/index.js
function isErrorStatus(statusCode) {
  return statusCode >= 400 && statusCode <= 599;
}
function unshiftRemainder(socket, buffered) {
  const endOfHeaders = buffered.indexOf("\r\n\r\n");
  if (endOfHeaders === -1) {
    return;
  }
  const remainder = buffered.subarray(endOfHeaders + 4);
  if (remainder.length > 0) {
    socket.unshift(remainder);
  }
}
function destroyOnTimeout(socket) {
  function ontimeout() {
    debug3("Proxy connection timed out");
    socket.destroy(new Error("Proxy connection timed out"));
  }
  socket.once("timeout", ontimeout);
  return () => socket.removeListener("timeout", ontimeout);
}
function moveTimeout(socket, tlsSocket) {
  if (socket.timeout) {
    tlsSocket.setTimeout(socket.timeout);
    socket.setTimeout(0);
  }
  return tlsSocket;
}
function resume(socket) {
  setImmediate(() => {
    socket.resume();
  });
}
function omit2(obj, ...keys) {
  const ret = {};
  let key;
  for (key in obj) {
    if (!keys.includes(key)) {
      ret[key] = obj[key];
    }
  }
  return ret;
}
var net3, tls2, import_assert, import_debug3, import_url2, debug3, setServernameFromNonIpHost2, HttpsProxyAgent;
var init_dist4 = __esm({
  "node_modules/https-proxy-agent/dist/index.js"() {
    net3 = __toESM(require("net"), 1);
    tls2 = __toESM(require("tls"), 1);
    import_assert = __toESM(require("assert"), 1);
    import_debug3 = __toESM(require_src(), 1);
    init_dist();
    import_url2 = require("url");
    init_parse_proxy_response();
    init_dist2();
    debug3 = (0, import_debug3.default)("https-proxy-agent");
    setServernameFromNonIpHost2 = (options) => {
      if (options.servername === void 0 && options.host && !net3.isIP(options.host)) {
        return {
          ...options,
          servername: options.host
        };
      }
      return options;
    };
    HttpsProxyAgent = class extends Agent2 {
      constructor(proxy, opts) {
        super(opts);
        this.options = { path: void 0 };
        if (opts?.timeout !== void 0) {
          this.options.timeout = opts.timeout;
        }
        this.proxy = typeof proxy === "string" ? new import_url2.URL(proxy) : proxy;
        this.proxyHeaders = opts?.headers ?? {};
        debug3("Creating new HttpsProxyAgent instance: %o", this.proxy.href);
        if (opts?.negotiate) {
          this.onProxyAuth = createNegotiateAuth();
        } else if (opts?.onProxyAuth) {
          this.onProxyAuth = opts.onProxyAuth;
        }
        const host = (this.proxy.hostname || this.proxy.host).replace(/^\[|\]$/g, "");
        const port = this.proxy.port ? parseInt(this.proxy.port, 10) : this.proxy.protocol === "https:" ? 443 : 80;
        this.connectOpts = {
          // Attempt to negotiate http/1.1 for proxy servers that support http/2
          ALPNProtocols: ["http/1.1"],
          ...opts ? omit2(opts, "headers", "onProxyAuth", "negotiate") : null,
          host,
          port
        };
      }
      /**
       * Called when the node-core HTTP client library is creating a
       * new HTTP request.
       */
      async connect(req, opts) {
        const { proxy } = this;
        if (!opts.host) {
          throw new TypeError('No "host" provided');
        }
        let socket;
        if (proxy.protocol === "https:") {
          debug3("Creating `tls.Socket`: %o", this.connectOpts);
          socket = tls2.connect(setServernameFromNonIpHost2(this.connectOpts));
        } else {
          debug3("Creating `net.Socket`: %o", this.connectOpts);
          socket = net3.connect(this.connectOpts);
        }
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        const host = net3.isIPv6(opts.host) ? `[${opts.host}]` : opts.host;
        let payload = `CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        headers.Host = `${host}:${opts.port}`;
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name2 of Object.keys(headers)) {
          payload += `${name2}: ${headers[name2]}\r
`;
        }
        const proxyResponsePromise = parseProxyResponse(socket);
        const removeTimeoutListener = destroyOnTimeout(socket);
        socket.write(`${payload}\r
`);
        const { connect: connect6, buffered } = await proxyResponsePromise.finally(removeTimeoutListener);
        req.emit("proxyConnect", connect6);
        this.emit("proxyConnect", connect6, req);
        req.emit("proxy", { proxy: this.proxy.href, socket });
        if (connect6.statusCode === 200) {
          req.once("socket", resume);
          unshiftRemainder(socket, buffered);
          if (opts.secureEndpoint) {
            debug3("Upgrading socket connection to TLS");
            return moveTimeout(socket, tls2.connect({
              ...omit2(setServernameFromNonIpHost2(opts), "path", "port"),
              socket
            }));
          }
          return socket;
        }
        if (connect6.statusCode === 407 && this.onProxyAuth) {
          debug3("Got 407 response, invoking onProxyAuth callback");
          socket.destroy();
          const proxyAuthenticate = connect6.headers["proxy-authenticate"] || "";
          const scheme = Array.isArray(proxyAuthenticate) ? proxyAuthenticate[0].split(/\s/)[0] : proxyAuthenticate.split(/\s/)[0];
          const authResponse = await this.onProxyAuth({
            response: connect6,
            scheme
          });
          return this._connectWithAuth(req, opts, authResponse.headers);
        }
        if (opts.secureEndpoint && !isErrorStatus(connect6.statusCode)) {
          socket.destroy();
          throw new Error(`Unexpected proxy CONNECT response status: ${connect6.statusCode}`);
        }
        socket.destroy();
        const fakeSocket = new net3.Socket({ writable: false });
        fakeSocket.readable = true;
        req.once("socket", (s) => {
          debug3("Replaying proxy buffer for failed request");
          (0, import_assert.default)(s.listenerCount("data") > 0);
          s.push(buffered);
          s.push(null);
        });
        return fakeSocket;
      }
      /**
       * Retry a CONNECT request with additional auth headers.
       */
      async _connectWithAuth(req, opts, authHeaders) {
        const { proxy } = this;
        let socket;
        if (proxy.protocol === "https:") {
          socket = tls2.connect(setServernameFromNonIpHost2(this.connectOpts));
        } else {
          socket = net3.connect(this.connectOpts);
        }
        const headers = typeof this.proxyHeaders === "function" ? this.proxyHeaders() : { ...this.proxyHeaders };
        const host = net3.isIPv6(opts.host) ? `[${opts.host}]` : opts.host;
        let payload = `CONNECT ${host}:${opts.port} HTTP/1.1\r
`;
        if (proxy.username || proxy.password) {
          const auth = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
          headers["Proxy-Authorization"] = `Basic ${Buffer.from(auth).toString("base64")}`;
        }
        Object.assign(headers, authHeaders);
        headers.Host = `${host}:${opts.port}`;
        if (!headers["Proxy-Connection"]) {
          headers["Proxy-Connection"] = this.keepAlive ? "Keep-Alive" : "close";
        }
        for (const name2 of Object.keys(headers)) {
          payload += `${name2}: ${headers[name2]}\r
`;
        }
        const proxyResponsePromise = parseProxyResponse(socket);
        const removeTimeoutListener = destroyOnTimeout(socket);
        socket.write(`${payload}\r
`);
        const { connect: connect6, buffered } = await proxyResponsePromise.finally(removeTimeoutListener);
        req.emit("proxyConnect", connect6);
        this.emit("proxyConnect", connect6, req);
        if (connect6.statusCode === 200) {
          req.once("socket", resume);
          unshiftRemainder(socket, buffered);
          if (opts.secureEndpoint) {
            debug3("Upgrading socket connection to TLS");
            return moveTimeout(socket, tls2.connect({
              ...omit2(setServernameFromNonIpHost2(opts), "path", "port"),
              socket
            }));
          }
          return socket;
        }
        socket.destroy();
        throw new Error(`Proxy authentication failed with status ${connect6.statusCode} after retry`);
      }
    };
    HttpsProxyAgent.protocols = ["http", "https"];
  }
});

// js-shim/node/proxy.ts
var proxy_exports = {};
__export(proxy_exports, {
  proxyAgent: () => proxyAgent
});
function proxyAgent(isSecure, proxy, options) {
  return isSecure ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options);
}
var init_proxy = __esm({
  "js-shim/node/proxy.ts"() {
    "use strict";
    init_dist3();
    init_dist4();
  }
});

// js-shim/embedded/get.ts
async function get(url, proxy, signal) {
  for (let redirects = 0, at = new URL(url); ; redirects += 1) {
    const isSecure = at.protocol === "https:";
    const client = load2(isSecure ? "node:https" : "node:http");
    const agent = proxy ? (await Promise.resolve().then(() => (init_proxy(), proxy_exports))).proxyAgent(isSecure, proxy, { signal }) : void 0;
    const response = await new Promise((resolve2, reject) => {
      const request = client.get(at, { agent, signal, timeout: CONNECT_MS }, resolve2).on("error", reject);
      request.on("timeout", () => request.socket?.connecting && request.destroy(fault("ETIMEDOUT")));
    });
    const { statusCode: status2 = 0, headers } = response;
    if (status2 < 300 || status2 > 399 || !headers.location || redirects === MAX_REDIRECTS) return response;
    response.destroy();
    at = new URL(headers.location, at);
  }
}
var MAX_REDIRECTS, CONNECT_MS;
var init_get = __esm({
  "js-shim/embedded/get.ts"() {
    "use strict";
    init_port();
    init_builtins();
    MAX_REDIRECTS = 20;
    CONNECT_MS = 1e4;
  }
});

// js-shim/embedded/download.ts
async function download(files, onProgress, signal) {
  let [finished, isUnderWay] = [0, false];
  for (const file of files) {
    if (!await isWhole(file)) {
      if (!isUnderWay) signal?.throwIfAborted();
      isUnderWay = true;
      await Transfer.of(file).watch((received) => onProgress(finished + received), signal);
    }
    finished += file.bytes;
  }
}
async function isWhole({ path, bytes, sha256 }) {
  const found = await (0, import_promises.stat)(path).catch(() => void 0);
  if (found?.size !== bytes) return false;
  const checksums = processWideMap("checksums.v1");
  const version = `${path} ${found.ino} ${found.ctimeMs}`;
  const checksum = checksums.get(version) ?? checksumOf(path);
  checksums.set(version, checksum);
  checksum.catch(() => checksums.delete(version));
  return await checksum === sha256;
}
async function checksumOf(path) {
  const [file, hash, buffer] = [await (0, import_promises.open)(path), (0, import_node_crypto.createHash)("sha256"), Buffer.alloc(1 << 20)];
  try {
    for (; ; ) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}
function machine() {
  return (0, import_node_crypto.createHash)("sha256").update((0, import_node_os.hostname)()).digest("hex").slice(0, 8);
}
async function isAbandoned(part) {
  if (Date.now() - (await (0, import_promises.stat)(part)).mtimeMs > 2 * STALL_MS) return true;
  const [pid, owner] = part.split(".").slice(-3);
  if (owner !== machine()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
async function removeParts(path, shouldGo) {
  const names = await (0, import_promises.readdir)((0, import_node_path2.dirname)(path));
  const parts = names.filter((name2) => name2.startsWith(`${(0, import_node_path2.basename)(path)}.`) && name2.endsWith(".part"));
  await Promise.allSettled(
    parts.map((name2) => (0, import_node_path2.join)((0, import_node_path2.dirname)(path), name2)).map(async (part) => await shouldGo(part) && (0, import_promises.rm)(part))
  );
}
var import_node_crypto, import_promises, import_node_os, import_node_path2, STALL_MS, Transfer;
var init_download = __esm({
  "js-shim/embedded/download.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    import_promises = require("node:fs/promises");
    import_node_os = require("node:os");
    import_node_path2 = require("node:path");
    init_port();
    init_process_wide();
    init_get();
    STALL_MS = 6e4;
    Transfer = class _Transfer {
      #file;
      #watchers = /* @__PURE__ */ new Set();
      #connection = new AbortController();
      /** Referenced while there are watchers, in place of the socket. */
      #stallTimer = setTimeout(() => this.#connection.abort(fault("ETIMEDOUT")), STALL_MS).unref();
      #done;
      #isAnswered = false;
      static of(file) {
        const transfers = processWideMap("downloads.v2");
        const current = transfers.get(file.path);
        const transfer = current?.isLive ? current : new _Transfer(file);
        transfers.set(file.path, transfer);
        return transfer;
      }
      constructor(file) {
        this.#file = file;
        this.#done = this.#install().finally(() => {
          clearTimeout(this.#stallTimer);
          this.#connection.abort();
        });
      }
      get isLive() {
        return !this.#connection.signal.aborted;
      }
      watch(watcher, signal) {
        if (signal?.aborted) return this.#done;
        this.#watchers.add(watcher);
        this.#stallTimer.ref();
        signal?.addEventListener("abort", () => this.#leave(watcher));
        return this.#done;
      }
      #leave(watcher) {
        this.#watchers.delete(watcher);
        if (this.#watchers.size > 0) return;
        this.#stallTimer.unref();
        if (!this.#isAnswered) this.#connection.abort();
      }
      async #install() {
        const { path } = this.#file;
        await (0, import_promises.mkdir)((0, import_node_path2.dirname)(path), { recursive: true });
        await removeParts(path, isAbandoned);
        const part = `${path}.${(0, import_node_crypto.randomUUID)()}.${process.pid}.${machine()}.part`;
        try {
          await this.#receive(part);
          await (0, import_promises.rename)(part, path);
        } catch (error) {
          if (!await isWhole(this.#file)) throw error;
        } finally {
          await (0, import_promises.rm)(part, { force: true });
        }
        await removeParts(path, async () => true);
      }
      async #receive(part) {
        const { url, proxy, bytes, sha256 } = this.#file;
        const output = await (0, import_promises.open)(part, "wx");
        try {
          const response = await get(url, proxy, this.#connection.signal);
          this.#isAnswered = true;
          response.socket.unref();
          if (response.statusCode !== 200) throw fault(`HTTP_${response.statusCode}`);
          const hash = (0, import_node_crypto.createHash)("sha256");
          let received = 0;
          for await (const chunk of response) {
            this.#stallTimer.refresh();
            received += chunk.length;
            if (received > bytes) break;
            hash.update(chunk);
            await output.appendFile(chunk);
            for (const watcher of this.#watchers) watcher(received);
          }
          if (received !== bytes || hash.digest("hex") !== sha256) throw fault("checksum");
          await output.sync();
        } catch (error) {
          this.#connection.signal.throwIfAborted();
          throw error;
        } finally {
          await output.close();
        }
      }
    };
  }
});

// js-shim/embedded/index.ts
var embedded_exports = {};
__export(embedded_exports, {
  download: () => download,
  poolFor: () => poolFor
});
function poolFor(model) {
  const script = new URL("./embedded-worker.js", moduleUrl);
  const pools = processWideMap("pools.v2");
  const key = `${script} ${model.dir}`;
  const pool = pools.get(key) ?? new Pool(script, model, Math.min(maxEmbeddedWorkers, (0, import_node_os2.availableParallelism)()));
  pools.set(key, pool);
  return pool;
}
var import_node_os2;
var init_embedded = __esm({
  "js-shim/embedded/index.ts"() {
    "use strict";
    import_node_os2 = require("node:os");
    init_constants();
    init_process_wide();
    init_pool();
    init_download();
  }
});

// js-shim/library/node.ts
var node_exports = {};
__export(node_exports, {
  JevError: () => JevError,
  apply: () => apply,
  box: () => box,
  calibrate: () => calibrate2,
  choice: () => choice,
  createClient: () => createClient,
  formatCalibration: () => formatCalibration,
  inject: () => inject,
  name: () => name,
  noul: () => noul,
  replay: () => replay,
  samplesOf: () => samplesOf,
  score: () => score
});
module.exports = __toCommonJS(node_exports);

// js-shim/core/fetch.ts
init_constants();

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

// js-shim/core/fetch.ts
init_port();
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
function __wbg_finalize_init(instance, module2) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module2;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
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

// js-shim/node/port.ts
init_port();

// js-shim/core/runtime.ts
init_constants();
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

// js-shim/node/port.ts
init_builtins();

// js-shim/node/machine.ts
var import_node_os3 = require("node:os");
var import_node_path3 = require("node:path");
init_port();
init_builtins();

// js-shim/node/disk.ts
init_builtins();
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
var import_node_module2 = require("node:module");
var import_node_path = require("node:path");
init_port();
init_builtins();
var open = /* @__PURE__ */ new Map();
var inodeOf = (path) => fs.statSync(path, { throwIfNoEntry: false })?.ino;
function openDatabase(path) {
  if (!(0, import_node_module2.isBuiltin)("node:sqlite")) return void 0;
  const known = open.get(path);
  if (known && known.inode === inodeOf(path)) return known.database;
  fs.mkdirSync((0, import_node_path.dirname)(path), { recursive: true, mode: 448 });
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
var embedded = () => Promise.resolve().then(() => (init_embedded(), embedded_exports));
var machine2 = {
  homeFolder: import_node_os3.homedir,
  currentFolder: () => process.cwd(),
  resolvePath: (base, path) => (0, import_node_path3.resolve)(base, path),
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
    fs.mkdirSync((0, import_node_path3.dirname)(path), { recursive: true, mode: 448 });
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
init_port();
init_builtins();
function inWorker(job) {
  const { Worker: Worker2 } = load2("node:worker_threads");
  return abortable(
    (signal) => new Promise((resolve2, reject) => {
      const options = { workerData: job, execArgv: [], env: {} };
      const worker = new Worker2(new URL("./workbook-worker.js", moduleUrl), options);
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
var wasmFile = () => new URL("./core.wasm", moduleUrl);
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
    machine: { ...machine2, ...packed }
  };
}

// js-shim/node/http.ts
init_constants();
init_port();
init_builtins();
var clients = /* @__PURE__ */ new Map();
async function clientFor(isSecure, proxy) {
  const { request, Agent: Agent3 } = load2(isSecure ? "node:https" : "node:http");
  const options = { keepAlive: true, timeout: keepAliveMs };
  return {
    request,
    agent: proxy ? (await Promise.resolve().then(() => (init_proxy(), proxy_exports))).proxyAgent(isSecure, proxy, options) : new Agent3(options)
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
init_constants();
function longLived(dispatcher) {
  if (dispatcher?.constructor.name !== "Agent") return void 0;
  const hidden = (name2) => {
    const key = Object.getOwnPropertySymbols(dispatcher).find(({ description }) => description === name2);
    return key && Reflect.get(dispatcher, key);
  };
  const [options, factory] = [hidden("options"), hidden("factory")];
  if (!options || !factory) return void 0;
  const Agent3 = dispatcher.constructor;
  return new Agent3({ keepAliveTimeout: keepAliveMs, ...options, factory }).on("error", () => {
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

// js-shim/library/client.ts
init_constants();

// js-shim/core/encode.ts
init_constants();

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
init_constants();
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

// js-shim/dsh/plugin.ts
init_constants();

// js-shim/core/tools.ts
function isWanted({ offeredIf }, settings) {
  const words = Array.isArray(settings?.tools) ? settings.tools : [];
  return Object.entries(offeredIf).every(([word, isListed]) => words.includes(word) === isListed);
}

// js-shim/dsh/call.ts
init_port();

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
init_constants();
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
init_constants();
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
init_constants();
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
var import_promises2 = require("node:fs/promises");
init_constants();
async function answer(call, message) {
  if (message === "ping") return { reply: true };
  if (message === "wasm") return { reply: await (0, import_promises2.readFile)(new URL("./core.wasm", moduleUrl), "base64") };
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
init_constants();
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  JevError,
  apply,
  box,
  calibrate,
  choice,
  createClient,
  formatCalibration,
  inject,
  name,
  noul,
  replay,
  samplesOf,
  score
});
