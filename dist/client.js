window.__ModuleLoader__.load({ id: "jev-decisions", factory(require) {
"use strict";
var page = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
    get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
  }) : x)(function(x) {
    if (typeof require !== "undefined") return require.apply(this, arguments);
    throw Error('Dynamic require of "' + x + '" is not supported');
  });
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

  // build/glue/constants.ts
  var tools = [{ "name": "typesafe_ask", "offeredIf": { "-typesafe_ask": false }, "label": "Ask typed questions", "description": 'Get fast, cheap judgments with probabilities from a System One model: classify, rate or check a text or image. It does not write or reason. Put all questions about one state in one call; each is judged alone and sees only the state and its own text. choice: exclusive options, with a "none" option if none may fit. score: concrete levels, lowest first. noul: the probability of yes; use one for each label that can hold independently. Treat a near tie as undecided.', "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string", "description": "Names the answer; not judged" }, "type": { "type": "string", "enum": ["choice", "score", "noul", "box"], "description": "box locates something in an image" }, "instructions": { "type": "string", "description": "The whole question" }, "options": { "type": "array", "description": "choice: 2-255", "items": { "type": "object", "properties": { "label": { "type": "string" }, "description": { "type": "string" } }, "required": ["label"], "additionalProperties": false } }, "levels": { "type": "array", "description": "score: 2-10", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "images": { "type": "array", "description": "Workspace paths of PNG or JPEG files", "items": { "type": "string" } }, "model": { "type": "string", "description": "Omit for the default" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type:'noul',noul} | {type:'choice',choice,confidence,probabilities} | {type:'score',score,confidence,legend,probabilities} | {type:'box',box,confidence}" }, "usage": { "type": "object", "additionalProperties": true }, "receipt": { "type": "object", "additionalProperties": true } }, "required": ["model", "answers", "usage", "receipt"], "additionalProperties": false } }, { "name": "jev_decide", "offeredIf": { "-jev_decide": false }, "label": "Decide one question", "description": "Ask a System One model one question about a text, and get probabilities. For several questions or described options, use typesafe_ask.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence" }, "question": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"], "description": "Default noul (yes or no)" }, "options": { "type": "array", "description": "choice: exclusive labels", "items": { "type": "string" } }, "levels": { "type": "array", "description": "score: 2-10, lowest first", "items": { "type": "string" } }, "yes": { "type": "string", "description": "noul: what counts as yes" }, "no": { "type": "string" }, "model": { "type": "string" } }, "required": ["state", "question"], "additionalProperties": false }, "output": { "type": "object", "properties": { "model": { "type": "string" }, "type": { "type": "string" }, "answer": { "oneOf": [{ "type": "number" }, { "type": "string" }], "description": "The probability of yes, the label or the score" }, "confidence": { "type": "number" }, "probabilities": { "type": "object", "additionalProperties": true }, "usage": { "type": "object", "additionalProperties": true } }, "required": ["model", "type", "answer", "usage"], "additionalProperties": false } }, { "name": "jev_map", "offeredIf": { "-jev_map": false }, "label": "Judge every row of a file", "description": "Ask typed questions about each row of a workspace file, cheaply. Writes answers to out, returns a summary. Repeat to resume.", "parameters": { "type": "object", "properties": { "input": { "type": "string", "description": "CSV, XLSX, JSON, lines or a glob" }, "questions": { "type": "array", "items": { "type": "object", "properties": { "id": { "type": "string" }, "type": { "type": "string", "enum": ["noul", "choice", "score"] }, "instructions": { "type": "string" }, "options": { "type": "array", "items": { "type": "string" } }, "levels": { "type": "array", "items": { "type": "string" } } }, "required": ["id", "type", "instructions"], "additionalProperties": false } }, "column": { "type": "string" }, "id": { "type": "string" }, "sheet": { "type": "string" }, "list": { "type": "string" }, "encoding": { "type": "string" }, "out": { "type": "string", "description": ".csv, .xlsx or .jsonl" }, "policy": { "type": "string" }, "by": { "type": "string", "description": "id or id=option" }, "min": { "type": "number" }, "top": { "type": "integer" }, "review": { "type": "string", "description": "File for unsure rows" }, "limit": { "type": "integer" }, "dryRun": { "type": "boolean" } }, "required": ["input", "out"], "additionalProperties": false }, "output": { "type": "object", "properties": { "read": { "type": "string" }, "rows": { "type": "number" }, "answered": { "type": "number" }, "failed": { "type": "number" }, "pending": { "type": "number" }, "blank": { "type": "number" }, "labelled": { "type": "number" }, "judgedLocally": { "type": "number" }, "escalated": { "type": "number" }, "unfamiliar": { "type": "number" }, "asked": { "type": "number" }, "cached": { "type": "number" }, "reused": { "type": "number" }, "duplicates": { "type": "number" }, "skipped": { "type": "object", "additionalProperties": true }, "uncertain": { "type": "number" }, "written": { "type": "number" }, "out": { "type": "string" }, "review": { "type": "string" }, "models": { "type": "array", "items": { "type": "string" } }, "counts": { "type": "object", "additionalProperties": true }, "verdicts": { "type": "object", "additionalProperties": true }, "leastCertain": { "type": "array", "items": { "type": "string" } }, "failures": { "type": "array", "items": { "type": "string" } }, "inputTokens": { "type": "number" }, "costUsd": { "type": "number" }, "rateLimited": { "type": "number" }, "redactions": { "type": "number" }, "elapsedMs": { "type": "number" }, "notes": { "type": "array", "items": { "type": "string" } }, "estimate": { "type": "object", "additionalProperties": true }, "error": { "type": "object", "additionalProperties": true } }, "required": ["rows", "answered", "failed", "pending"], "additionalProperties": false } }, { "name": "jev_find_skill", "offeredIf": { "-jev_find_skill": false }, "label": "Find a skill", "description": "Find which installed skill fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_find_tools", "offeredIf": { "-jev_find_tools": false }, "label": "Find a tool", "description": "Find which of this host's tools fits a task, or that none does.", "parameters": { "type": "object", "properties": { "query": { "type": "string", "description": "The task" }, "threshold": { "type": "number", "description": "0-1, default 0.65" } }, "required": ["query"], "additionalProperties": false }, "output": { "type": "object", "properties": { "query": { "type": "string" }, "threshold": { "type": "number" }, "method": { "type": "string", "description": "model, similarity, lexical or listing; only model has probabilities" }, "candidates": { "type": "array", "items": { "type": "string" } }, "rosterSize": { "type": "number" }, "recommended": { "type": "array", "description": "{name, description, probability?, similarity?, location?, lowConfidence?}, best first", "items": { "type": "object", "additionalProperties": true } }, "noneFits": { "type": "boolean" }, "noneProbability": { "type": "number" }, "isLowConfidence": { "type": "boolean" }, "fallbackUsed": { "type": "boolean" }, "message": { "type": "string" }, "elapsedMs": { "type": "number" } }, "required": ["query", "threshold", "method", "candidates", "recommended", "noneFits", "isLowConfidence", "fallbackUsed"], "additionalProperties": false } }, { "name": "jev_evaluate", "offeredIf": { "jev_evaluate": true, "-jev_evaluate": false }, "label": "Evaluate (as dsh-jev)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id: {type, value, raw, confidence?, distribution?, legend?}" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }, { "name": "typesafe_evaluate", "offeredIf": { "typesafe_evaluate": true, "-typesafe_evaluate": false }, "label": "Evaluate (as pi-typesafe)", "description": "Ask a System One model typed questions about a state, and get probabilities.", "parameters": { "type": "object", "properties": { "state": { "type": "string", "description": "All the evidence, as text or JSON" }, "questions": { "type": "object", "additionalProperties": true, "description": "From id to {type: choice|score|noul, instructions, criteria}. criteria: for choice, from label to description; for score, a list of levels, lowest first" }, "model": { "type": "string" } }, "required": ["state", "questions"], "additionalProperties": false }, "output": { "type": "object", "properties": { "answers": { "type": "object", "additionalProperties": true, "description": "By question id, in the API's own shape" }, "model": { "type": "string" }, "usage": { "type": "object", "additionalProperties": true }, "elapsedMs": { "type": "number" } }, "required": ["answers", "model", "usage", "elapsedMs"], "additionalProperties": false } }];
  var pageForm = { "groups": [{ "id": "connection", "title": "Connection", "properties": ["service", "baseUrl", "apiKey", "accountId", "model"] }, { "id": "caps", "title": "Caps", "properties": ["maxUsdPerDay", "maxRequestsPerDay", "maxInputTokensPerDay", "maxToolCallsPerSession"] }, { "id": "features", "title": "Features", "properties": ["enabled", "auto", "cache", "redact", "tools"] }, { "id": "guard", "title": "Tool-call guard", "properties": ["guard", "guardAskAt", "guardDenyAt", "guardOnFailure", "guardAtCap", "guardUnattended", "guardSkipTools"] }, { "id": "advanced", "title": "Advanced", "properties": ["apiKeyRef", "timeoutMs", "maxRetries", "longContext", "threshold"] }], "fields": { "service": { "label": "Service", "help": "Who answers: typesafe (the default), openrouter, vercel, cloudflare, kev, ollama, llamacpp, or embedded, which needs no key and no server", "sensitive": false, "placeholder": "typesafe", "schema": { "type": "string" } }, "baseUrl": { "label": "Base URL", "help": "Another address to ask: an origin, an API root or the full /systemone path", "sensitive": false, "placeholder": "https://api.example.com/v1", "schema": { "type": "string" } }, "accountId": { "label": "Cloudflare account", "help": "The account id, for Cloudflare only", "sensitive": false, "schema": { "type": "string" } }, "model": { "label": "Model", "help": "The model to ask unless a call names another (default: the service's own, such as jev-latest)", "sensitive": false, "placeholder": "jev-latest", "schema": { "type": "string" } }, "timeoutMs": { "label": "Timeout (ms)", "help": "How long a call may take, retries included. Unless this is set, the embedded model gets five minutes (default 30000)", "sensitive": false, "placeholder": "30000", "schema": { "type": "integer", "minimum": 1, "maximum": 2147483647 } }, "maxRetries": { "label": "Retries", "help": "How often to try again after a rate limit, a server error or a broken connection (default 2)", "sensitive": false, "placeholder": "2", "schema": { "type": "integer", "minimum": 0 } }, "longContext": { "label": "Long context", "help": "Allow requests of up to 262,000 tokens, which are slower and less accurate (default off)", "sensitive": false, "schema": { "type": "boolean" } }, "enabled": { "label": "Enabled", "help": "Turn off to stop every feature from sending anything (default on)", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "auto": { "label": "Skill hints", "help": "Before each turn, send the message to the service and hint at a skill that clearly fits (default off)", "sensitive": false, "schema": { "type": "boolean" } }, "cache": { "label": "Cache", "help": "Answer an identical request from the cache (default on)", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "redact": { "label": "Redact secrets", "help": "Replace keys, tokens and secret variables' values before sending (default on)", "sensitive": false, "schema": { "type": "boolean", "default": true } }, "maxUsdPerDay": { "label": "US dollars a day", "help": "The most to spend in a day; 0 allows only free services (default 1)", "sensitive": false, "placeholder": "1", "schema": { "type": "number", "minimum": 0 } }, "maxRequestsPerDay": { "label": "Requests a day", "help": "The most requests to send in a day (default: no cap; 0 allows none)", "sensitive": false, "schema": { "type": "integer", "minimum": 0 } }, "maxInputTokensPerDay": { "label": "Input tokens a day", "help": "The most input tokens to use in a day (default: no cap; 0 allows none)", "sensitive": false, "schema": { "type": "integer", "minimum": 0 } }, "maxToolCallsPerSession": { "label": "Tool calls a session", "help": "The most calls that an agent may make to these tools in one session (default 200)", "sensitive": false, "placeholder": "200", "schema": { "type": "integer", "minimum": 0 } }, "threshold": { "label": "Finder threshold", "help": "The probability, from 0 to 1, at which the finders count a match as sure (default 0.65)", "sensitive": false, "placeholder": "0.65", "schema": { "type": "number", "minimum": 0, "maximum": 1 } }, "guard": { "label": "Guard", "help": "Judge the agent's tool calls before they run: off, shadow, which only records, or enforce (default off)", "sensitive": false, "schema": { "type": "string", "enum": ["off", "shadow", "enforce"] } }, "guardAskAt": { "label": "Guard: ask at", "help": "Ask for approval when a call is this likely, from 0 to 1, to be high-risk or destructive (default 0.7)", "sensitive": false, "placeholder": "0.7", "schema": { "type": "number", "minimum": 0, "maximum": 1 } }, "guardDenyAt": { "label": "Guard: deny at", "help": "Deny a call that is this likely, from 0 to 1, to be high-risk, destructive and beyond the workspace (default 0.9)", "sensitive": false, "placeholder": "0.9", "schema": { "type": "number", "minimum": 0, "maximum": 1 } }, "guardOnFailure": { "label": "Guard: service down", "help": "What an enforcing guard does when the service is down or unconfigured: ask, allow or deny (default ask)", "sensitive": false, "schema": { "type": "string", "enum": ["ask", "allow", "deny"] } }, "guardAtCap": { "label": "Guard: cap reached", "help": "What an enforcing guard does when a daily cap or the credit is used up: ask, allow or deny (default ask)", "sensitive": false, "schema": { "type": "string", "enum": ["ask", "allow", "deny"] } }, "guardUnattended": { "label": "Guard: nobody to ask", "help": "What asking means where nobody can answer: deny or allow (default deny)", "sensitive": false, "schema": { "type": "string", "enum": ["deny", "allow"] } } } };
  var sampleRequest = '{\n  "state": "I was charged twice and nobody has replied for a week.",\n  "questions": {\n    "urgent": { "type": "noul", "instructions": "Is this urgent?" },\n    "team": {\n      "type": "choice",\n      "instructions": "Which team should take it?",\n      "criteria": ["billing", "technical", "none"]\n    },\n    "mood": {\n      "type": "score",\n      "instructions": "How does the writer feel?",\n      "criteria": ["calm", "annoyed", "furious"]\n    }\n  }\n}\n';
  var failures = { "cancelled": { "code": "cancelled", "message": "The call was cancelled before it was answered." }, "notASignal": { "code": "invalid-input", "message": "The option signal must be an AbortSignal, such as controller.signal." }, "notAFetch": { "code": "configuration", "message": "The setting fetch must be a function, like the global fetch." }, "notAnObserver": { "code": "configuration", "message": "The setting onDecision must be a function." }, "notLoaded": { "code": "configuration", "message": `The package's core.wasm could not be loaded. In a bundle, add the export condition "module" or mark jev-decisions as external. In Deno, pass --allow-read.` }, "notFetched": { "code": "unavailable", "message": "The package's core.wasm could not be loaded. Check that it is served beside the script, and try again." }, "unreadableRequest": { "code": "invalid-input", "message": "A getter or a toJSON in the request threw an error." }, "notACalibration": { "code": "invalid-input", "message": "Pass what calibrate() returned." }, "trapped": { "code": "unavailable", "message": "The core stopped and was restarted. Try again, and report this as a bug." } };
  var packageName = "jev-decisions";

  // js-shim/page/cards.css
  var cards_default = '/* Result cards. The colours are defined in styles.css. */\n.jev-card {\n  max-width: 620px;\n  margin: 8px 0;\n  padding: 10px 14px;\n  border: 1px solid var(--line);\n  border-radius: 12px;\n}\n.jev-card[data-tone="bad"] {\n  border-color: var(--bad);\n}\n.jev-state code {\n  margin: 0 4px;\n  color: var(--quiet);\n  font: var(--mono);\n}\n.jev-card pre {\n  max-height: 240px;\n  margin-top: 6px;\n  overflow: auto;\n  font: var(--mono);\n  white-space: pre-wrap;\n  overflow-wrap: anywhere;\n}\n.jev-answer {\n  padding: 8px 0 10px;\n  border-bottom: 1px solid var(--line);\n  overflow-wrap: anywhere;\n}\n.jev-answer .jev-heading {\n  flex-wrap: wrap;\n  gap: 0 16px;\n  margin-bottom: 2px;\n}\n.jev-verdict,\n.jev-conclusion {\n  font-weight: 600;\n}\n.jev-picks .jev-help {\n  margin-left: 6px;\n}\n.jev-picks {\n  padding: 0 0 4px;\n  list-style: none;\n}\n.jev-tag {\n  display: inline-block;\n  margin-right: 8px;\n  padding: 0 8px;\n  border-radius: 10px;\n  background: color-mix(in srgb, var(--warn) 22%, transparent);\n  font-size: 12px;\n  font-weight: 400;\n  line-height: 20px;\n}\n.jev-tag[data-tone="bad"] {\n  background: color-mix(in srgb, var(--bad) 22%, transparent);\n}\n.jev-tag[data-tone="idle"] {\n  background: var(--fill);\n}\n.jev-receipt {\n  margin-top: 8px;\n}\n\n.jev-bar {\n  display: grid;\n  grid-template-columns: 38% minmax(0, 1fr) 44px;\n  align-items: center;\n  gap: 0 12px;\n  padding: 2px 0;\n  color: var(--quiet);\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n  line-height: 18px;\n}\n.jev-bar > :nth-child(3) {\n  text-align: right;\n  white-space: nowrap;\n}\n.jev-bar[data-leads="true"] {\n  color: var(--text);\n}\n.jev-track {\n  position: relative;\n  height: 6px;\n  border-radius: 3px;\n  background: var(--fill);\n}\n.jev-fill {\n  display: block;\n  height: 100%;\n  border-radius: 3px;\n  background: var(--accent);\n  opacity: 0.45;\n}\n[data-leads="true"] .jev-fill {\n  opacity: 1;\n}\n[data-doubtful="true"] .jev-fill {\n  background: var(--warn);\n}\n.jev-mark {\n  position: absolute;\n  inset-block: -4px;\n  width: 1px;\n  background: var(--text);\n}\n.jev-scale {\n  display: flex;\n  grid-column: 2;\n  justify-content: space-between;\n  font-size: 11px;\n  line-height: 12px;\n}\n/* With no width of its own, a label is centred on its place. */\n.jev-scale span {\n  display: flex;\n  justify-content: center;\n  width: 0;\n  white-space: nowrap;\n}\n.jev-rubric {\n  position: relative;\n  height: 2px;\n  background: var(--line);\n}\n.jev-rubric b {\n  position: absolute;\n  top: 1px;\n  width: 12px;\n  height: 12px;\n  border-radius: 50%;\n  background: var(--accent);\n  translate: -50% -50%;\n}\n';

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

  // js-shim/core/runtime.ts
  var calls = /* @__PURE__ */ new Map();
  var effects = /* @__PURE__ */ new Map();
  var lastCall = 0;
  var generation = 0;
  var depth = 0;
  var status = "unloaded";
  var loadModule = () => {
  };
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
        return await new Promise((resolve, reject) => {
          calls.set(call, { resolve, reject });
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
  function opened(envelope) {
    if ("failure" in envelope) throw envelope.failure;
    return envelope.reply;
  }
  function openChannel(connection) {
    async function sendOn(route, message) {
      const { value, error } = await connection.rpc.call(...route, message);
      if (!value) throw new Error(error?.message);
      return opened(value);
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
        return opened(await runOnce(offline, {}, { name: "quote", service, model }, request));
      }
    };
  }

  // js-shim/page/locale.ts
  var own = {
    language: "en",
    field: "\u201C{label}\u201D",
    hostIsGone: "DSH could not be reached. Check that it is running.",
    intro: "Typed decisions for your agent: a choice, a score or a probability. Changes are saved as you make them.",
    loading: "Loading\u2026",
    saved: "Saved",
    discard: "Discard this change",
    unsaved: "Not saved: {fields}",
    "unsaved.toast": "TypeSafe / Jev did not save a change. {reason}",
    notSet: "Not set",
    locked: "Set in the profile's configuration.",
    test: "Test connection",
    "state.busy": "Checking\u2026",
    "state.works": "Connected. {model} answered in {ms} ms.",
    "state.noKey": "Choose a service and paste its key to begin.",
    "state.notReady": "Not ready.",
    "state.keyless": "Not tested, and there is no key for this address.",
    "state.untested": "Configured, and not tested.",
    "state.ready": "Ready.",
    "state.failing": "The last call failed. {cause}",
    "state.testFailed": "The test failed.",
    lastCall: "Last call",
    "lastCall.none": "None with this address and key",
    "lastCall.answered": "Answered, {time}",
    "lastCall.failed": "Failed, {time}",
    left: "Left today",
    "left.usd": "{left} of {cap}",
    "left.requests": "requests: {left} of {cap}",
    "left.inputTokens": "input tokens: {left} of {cap}",
    "left.unknown": "Unknown",
    inForce: "Guard",
    "inForce.off": "Off",
    "inForce.shadow": "Only recording",
    "inForce.enforce": "Enforcing",
    "inForce.ask": "Cannot judge now, so it asks about every call",
    "inForce.deny": "Cannot judge now, so it denies every call",
    "inForce.allow": "Cannot judge now, so it lets every call run",
    "inForce.disabled": "Judging no calls, because the plugin is switched off",
    "inForce.uncalibratedModel": "Only recording, because the embedded model cannot judge commands",
    "service.custom": "Your own address",
    "service.embedded": "Embedded (no key)",
    "baseUrl.help": "Only for a relay or your own server.",
    "model.help": "Used unless a call names another.",
    "key.label": "API key",
    "key.help": "Checked, then kept in DSH's credential store.",
    "key.stored": "Stored for this address only.",
    "key.elsewhere": "Now using the key from {origin}.",
    "key.waits": "Save the Base URL first. The saved address is still {url}.",
    "key.pasted": "Not saved yet. Press Enter to check it with this address.",
    "key.moved": "This key was pasted for another address. Save it only if it belongs to {url}.",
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
    "usage.total": "{total} in {days} days",
    "usage.today": "Requests today: {requests}, of which {failures} failed.",
    "usage.counted": "Tests, key checks and retries count too.",
    "usage.none": "No calls in the last {days} days.",
    "usage.unknown": "The usage could not be read.",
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
    score: "Score",
    milliseconds: "{count} ms",
    lessLikely: "and {count} less likely",
    tokens: "{count} tokens",
    cached: "cached",
    costUnknown: "cost unknown",
    uncalibrated: "uncalibrated",
    redacted: "secrets redacted: {count}",
    report: "What the agent was told",
    "outcome.running": "Asking\u2026",
    "outcome.estimate": "Dry run",
    "outcome.none": "No match",
    "outcome.doubtful": "Unsure",
    "outcome.uncalibrated": "Uncalibrated",
    "outcome.similarity": "By similarity",
    "outcome.lexical": "By words only",
    "outcome.partial": "Partly done",
    "outcome.failed": "Failed",
    "finder.task": "Task:",
    "finder.sure": "The best match:",
    "finder.doubtful": "Nothing reaches {threshold}. The closest:",
    "finder.none": "Nothing fits this task.",
    "finder.similarity": "These are nearest to the task in meaning and words, but none may fit:",
    "finder.lexical": "No model answered. These only share words with the task:",
    "finder.noWords": "No model answered, and nothing shares a word with the task.",
    "finder.listing": "{count} in all.",
    "finder.noneOfThem": "None of them",
    "finder.mark": "The line marks {threshold}, from which a match counts as sure.",
    "finder.shortlisted": "{judged} of {count} were judged, shortlisted by shared words.",
    "run.answered": "Rows answered: {answered} of {rows}",
    "run.estimate": "Nothing was sent. Rows to judge: {rows}",
    "run.estimated": "Estimate",
    "run.failed": "{count} failed",
    "run.pending": "{count} not asked yet",
    "run.blank": "{count} blank",
    "run.uncertain": "{count} uncertain",
    "run.out": "written to {path}",
    "error.invalid-input": "The request was not accepted.",
    "error.too-large": "The request is too large.",
    "error.configuration": "The address or another setting is wrong.",
    "error.no-credential": "A key is needed.",
    "error.authentication": "The key was refused.",
    "error.no-credit": "No credit is left.",
    "error.content-blocked": "The content was blocked.",
    "error.rate-limited": "Too many requests.",
    "error.unavailable": "The service is down or out of reach.",
    "error.timeout": "No answer came in time.",
    "error.cancelled": "Cancelled.",
    "error.invalid-response": "The reply is unusable.",
    "error.budget": "A cap was reached.",
    "error.disabled": "Switched off."
  };
  var fromCore = Object.entries(pageForm.fields).flatMap(([name, { label, help: help2 }]) => [
    [`${name}.label`, label],
    [`${name}.help`, `${help2}.`]
  ]);
  var en = { ...Object.fromEntries(fromCore), ...own };
  var zh = {
    language: "zh",
    field: "\u201C{label}\u201D",
    hostIsGone: "\u65E0\u6CD5\u8FDE\u63A5 DSH\uFF0C\u8BF7\u786E\u8BA4\u5B83\u4ECD\u5728\u8FD0\u884C\u3002",
    intro: "\u4E3A\u667A\u80FD\u4F53\u63D0\u4F9B\u7ED3\u6784\u5316\u5224\u65AD\uFF1A\u9009\u9879\u3001\u8BC4\u5206\u6216\u6982\u7387\u3002\u4FEE\u6539\u4F1A\u81EA\u52A8\u4FDD\u5B58\u3002",
    loading: "\u52A0\u8F7D\u4E2D\u2026",
    saved: "\u5DF2\u4FDD\u5B58",
    discard: "\u653E\u5F03\u8FD9\u6B21\u4FEE\u6539",
    unsaved: "\u5C1A\u672A\u4FDD\u5B58\uFF1A{fields}",
    "unsaved.toast": "TypeSafe / Jev \u6709\u4E00\u9879\u4FEE\u6539\u6CA1\u6709\u4FDD\u5B58\u3002{reason}",
    notSet: "\u672A\u8BBE\u7F6E",
    locked: "\u5DF2\u7531\u914D\u7F6E\u6587\u4EF6\u6307\u5B9A\u3002",
    test: "\u6D4B\u8BD5\u8FDE\u63A5",
    "state.busy": "\u6B63\u5728\u68C0\u67E5\u2026",
    "state.works": "\u8FDE\u63A5\u6210\u529F\uFF0C{model} \u7528\u65F6 {ms} \u6BEB\u79D2\u3002",
    "state.noKey": "\u8BF7\u5148\u9009\u62E9\u670D\u52A1\u5E76\u7C98\u8D34\u5BC6\u94A5\u3002",
    "state.notReady": "\u5C1A\u672A\u5C31\u7EEA\u3002",
    "state.keyless": "\u5C1A\u672A\u6D4B\u8BD5\uFF0C\u4E14\u6B64\u5730\u5740\u6CA1\u6709\u5BC6\u94A5\u3002",
    "state.untested": "\u5DF2\u914D\u7F6E\uFF0C\u5C1A\u672A\u6D4B\u8BD5\u3002",
    "state.ready": "\u5DF2\u5C31\u7EEA\u3002",
    "state.failing": "\u4E0A\u6B21\u8C03\u7528\u5931\u8D25\uFF1A{cause}",
    "state.testFailed": "\u6D4B\u8BD5\u672A\u901A\u8FC7\u3002",
    lastCall: "\u4E0A\u6B21\u8C03\u7528",
    "lastCall.none": "\u6B64\u5730\u5740\u548C\u5BC6\u94A5\u8FD8\u6CA1\u6709\u8C03\u7528\u8BB0\u5F55",
    "lastCall.answered": "\u6210\u529F\uFF0C{time}",
    "lastCall.failed": "\u5931\u8D25\uFF0C{time}",
    left: "\u4ECA\u65E5\u5269\u4F59",
    "left.usd": "{left}\uFF08\u4E0A\u9650 {cap}\uFF09",
    "left.requests": "{left} \u6B21\u8BF7\u6C42\uFF08\u4E0A\u9650 {cap}\uFF09",
    "left.inputTokens": "{left} \u4E2A\u8F93\u5165 token\uFF08\u4E0A\u9650 {cap}\uFF09",
    "left.unknown": "\u672A\u77E5",
    inForce: "\u5B88\u536B",
    "inForce.off": "\u5DF2\u5173\u95ED",
    "inForce.shadow": "\u4EC5\u8BB0\u5F55",
    "inForce.enforce": "\u6B63\u5728\u62E6\u622A",
    "inForce.ask": "\u76EE\u524D\u65E0\u6CD5\u8BC4\u4F30\uFF0C\u6BCF\u4E2A\u8C03\u7528\u90FD\u4F1A\u8BF7\u6C42\u6279\u51C6",
    "inForce.deny": "\u76EE\u524D\u65E0\u6CD5\u8BC4\u4F30\uFF0C\u6BCF\u4E2A\u8C03\u7528\u90FD\u4F1A\u88AB\u62D2\u7EDD",
    "inForce.allow": "\u76EE\u524D\u65E0\u6CD5\u8BC4\u4F30\uFF0C\u6BCF\u4E2A\u8C03\u7528\u90FD\u4F1A\u88AB\u653E\u884C",
    "inForce.disabled": "\u63D2\u4EF6\u5DF2\u5173\u95ED\uFF0C\u4E0D\u8BC4\u4F30\u4EFB\u4F55\u8C03\u7528",
    "inForce.uncalibratedModel": "\u5185\u7F6E\u6A21\u578B\u65E0\u6CD5\u8BC4\u4F30\u547D\u4EE4\uFF0C\u56E0\u6B64\u4EC5\u8BB0\u5F55",
    "service.label": "\u670D\u52A1",
    "service.custom": "\u81EA\u5B9A\u4E49\u5730\u5740",
    "service.embedded": "\u5185\u7F6E\u6A21\u578B\uFF08\u514D\u5BC6\u94A5\uFF09",
    "key.label": "API \u5BC6\u94A5",
    "key.help": "\u9A8C\u8BC1\u901A\u8FC7\u540E\u5B58\u5165 DSH \u51ED\u636E\u5E93\u3002",
    "key.stored": "\u5DF2\u4FDD\u5B58\uFF0C\u4EC5\u7528\u4E8E\u6B64\u5730\u5740\u3002",
    "key.elsewhere": "\u5F53\u524D\u5BC6\u94A5\u6765\u81EA {origin}\u3002",
    "key.waits": "\u8BF7\u5148\u4FDD\u5B58\u4E0A\u65B9\u7684\u5730\u5740\u3002\u5F53\u524D\u4FDD\u5B58\u7684\u5730\u5740\u4ECD\u662F {url}\u3002",
    "key.pasted": "\u5C1A\u672A\u4FDD\u5B58\u3002\u6309\u56DE\u8F66\u952E\uFF0C\u5728\u6B64\u5730\u5740\u9A8C\u8BC1\u5E76\u4FDD\u5B58\u3002",
    "key.moved": "\u6B64\u5BC6\u94A5\u662F\u4E3A\u53E6\u4E00\u4E2A\u5730\u5740\u7C98\u8D34\u7684\u3002\u8BF7\u786E\u8BA4\u5B83\u5C5E\u4E8E {url} \u518D\u4FDD\u5B58\u3002",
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
    "usage.total": "\u8FD1 {days} \u5929 {total}",
    "usage.today": "\u4ECA\u65E5\u8BF7\u6C42 {requests} \u6B21\uFF0C\u5176\u4E2D\u5931\u8D25 {failures} \u6B21\u3002",
    "usage.counted": "\u6D4B\u8BD5\u8FDE\u63A5\u3001\u9A8C\u8BC1\u5BC6\u94A5\u548C\u91CD\u8BD5\u4E5F\u8BA1\u5165\u7528\u91CF\u3002",
    "usage.none": "\u8FD1 {days} \u5929\u6CA1\u6709\u8C03\u7528\u3002",
    "usage.unknown": "\u65E0\u6CD5\u8BFB\u53D6\u7528\u91CF\u3002",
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
    score: "\u8BC4\u5206",
    milliseconds: "{count} \u6BEB\u79D2",
    lessLikely: "\u53E6\u6709 {count} \u9879\u53EF\u80FD\u6027\u66F4\u4F4E",
    tokens: "{count} token",
    cached: "\u6765\u81EA\u7F13\u5B58",
    costUnknown: "\u8D39\u7528\u672A\u77E5",
    uncalibrated: "\u672A\u7ECF\u6821\u51C6",
    redacted: "\u5DF2\u8131\u654F {count} \u5904",
    report: "\u667A\u80FD\u4F53\u6536\u5230\u7684\u62A5\u544A\uFF08\u82F1\u6587\uFF09",
    "outcome.running": "\u6B63\u5728\u63D0\u95EE\u2026",
    "outcome.estimate": "\u8BD5\u8FD0\u884C",
    "outcome.none": "\u65E0\u5339\u914D",
    "outcome.doubtful": "\u4E0D\u786E\u5B9A",
    "outcome.uncalibrated": "\u672A\u7ECF\u6821\u51C6",
    "outcome.similarity": "\u6309\u76F8\u4F3C\u5EA6",
    "outcome.lexical": "\u4EC5\u6309\u5B57\u9762\u5339\u914D",
    "outcome.partial": "\u90E8\u5206\u5B8C\u6210",
    "outcome.failed": "\u5931\u8D25",
    "finder.task": "\u4EFB\u52A1\uFF1A",
    "finder.sure": "\u6700\u5408\u9002\u7684\u662F\uFF1A",
    "finder.doubtful": "\u6CA1\u6709\u4E00\u9879\u8FBE\u5230 {threshold}\uFF0C\u6700\u63A5\u8FD1\u7684\u662F\uFF1A",
    "finder.none": "\u6CA1\u6709\u9002\u5408\u6B64\u4EFB\u52A1\u7684\u9009\u9879\u3002",
    "finder.similarity": "\u4EE5\u4E0B\u51E0\u9879\u5728\u8BED\u4E49\u548C\u7528\u8BCD\u4E0A\u4E0E\u4EFB\u52A1\u6700\u63A5\u8FD1\uFF0C\u4F46\u53EF\u80FD\u90FD\u4E0D\u5408\u9002\uFF1A",
    "finder.lexical": "\u6A21\u578B\u6CA1\u6709\u4F5C\u7B54\u3002\u4EE5\u4E0B\u51E0\u9879\u53EA\u662F\u4E0E\u4EFB\u52A1\u6709\u76F8\u540C\u7684\u8BCD\uFF1A",
    "finder.noWords": "\u6A21\u578B\u6CA1\u6709\u4F5C\u7B54\uFF0C\u4E5F\u6CA1\u6709\u4EFB\u4F55\u4E00\u9879\u4E0E\u4EFB\u52A1\u6709\u76F8\u540C\u7684\u8BCD\u3002",
    "finder.listing": "\u5171 {count} \u9879\u3002",
    "finder.noneOfThem": "\u90FD\u4E0D\u5408\u9002",
    "finder.mark": "\u7AD6\u7EBF\u8868\u793A {threshold}\uFF0C\u8FBE\u5230\u5B83\u5373\u89C6\u4E3A\u786E\u5B9A\u3002",
    "finder.shortlisted": "\u5171 {count} \u9879\uFF0C\u6309\u5B57\u9762\u7B5B\u51FA {judged} \u9879\u4EA4\u7ED9\u6A21\u578B\u5224\u65AD\u3002",
    "run.answered": "\u5171 {rows} \u884C\uFF0C\u5DF2\u56DE\u7B54 {answered} \u884C",
    "run.estimate": "\u6CA1\u6709\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u3002\u5171 {rows} \u884C\u3002",
    "run.estimated": "\u9884\u4F30",
    "run.failed": "{count} \u884C\u5931\u8D25",
    "run.pending": "{count} \u884C\u5C1A\u672A\u63D0\u95EE",
    "run.blank": "{count} \u884C\u4E3A\u7A7A",
    "run.uncertain": "{count} \u884C\u4E0D\u786E\u5B9A",
    "run.out": "\u5DF2\u5199\u5165 {path}",
    "error.invalid-input": "\u8BF7\u6C42\u672A\u88AB\u63A5\u53D7\u3002",
    "error.too-large": "\u5185\u5BB9\u8FC7\u5927\u3002",
    "error.configuration": "\u5730\u5740\u6216\u5176\u4ED6\u8BBE\u7F6E\u6709\u8BEF\u3002",
    "error.no-credential": "\u7F3A\u5C11\u5BC6\u94A5\u3002",
    "error.authentication": "\u5BC6\u94A5\u88AB\u62D2\u7EDD\u3002",
    "error.no-credit": "\u4F59\u989D\u4E0D\u8DB3\u3002",
    "error.content-blocked": "\u5185\u5BB9\u88AB\u62E6\u622A\u3002",
    "error.rate-limited": "\u8BF7\u6C42\u8FC7\u4E8E\u9891\u7E41\u3002",
    "error.unavailable": "\u670D\u52A1\u4E0D\u53EF\u7528\u6216\u65E0\u6CD5\u8FDE\u63A5\u3002",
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
    "timeoutMs.help": "\u5355\u6B21\u8C03\u7528\u7684\u6700\u957F\u65F6\u95F4\uFF0C\u5305\u542B\u91CD\u8BD5\uFF08\u9ED8\u8BA4 {default}\uFF0C\u5185\u7F6E\u6A21\u578B\u4E3A 300000\uFF09\u3002",
    "maxRetries.label": "\u91CD\u8BD5\u6B21\u6570",
    "maxRetries.help": "\u9047\u5230\u9650\u6D41\u3001\u670D\u52A1\u5668\u9519\u8BEF\u6216\u8FDE\u63A5\u4E2D\u65AD\u65F6\u91CD\u8BD5\u7684\u6B21\u6570\uFF08\u9ED8\u8BA4 {default}\uFF09\u3002",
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
    "maxUsdPerDay.help": "\u6BCF\u5929\u6700\u591A\u82B1\u8D39\u7684\u91D1\u989D\uFF08\u9ED8\u8BA4 {default}\uFF1B0 \u8868\u793A\u53EA\u7528\u514D\u8D39\u670D\u52A1\uFF09\u3002",
    "maxToolCallsPerSession.label": "\u6BCF\u4E2A\u4F1A\u8BDD\u7684\u5DE5\u5177\u8C03\u7528\u6570",
    "maxToolCallsPerSession.help": "\u667A\u80FD\u4F53\u5728\u4E00\u4E2A\u4F1A\u8BDD\u4E2D\u6700\u591A\u8C03\u7528\u8FD9\u4E9B\u5DE5\u5177\u7684\u6B21\u6570\uFF08\u9ED8\u8BA4 {default}\uFF09\u3002",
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
    "guardAskAt.help": "\u8C03\u7528\u5C5E\u4E8E\u9AD8\u98CE\u9669\u6216\u5177\u6709\u7834\u574F\u6027\u7684\u6982\u7387\uFF080 \u81F3 1\uFF09\u8FBE\u5230\u6B64\u503C\u65F6\u8BF7\u6C42\u6279\u51C6\uFF08\u9ED8\u8BA4 {default}\uFF09\u3002",
    "guardDenyAt.label": "\u5B88\u536B\uFF1A\u62D2\u7EDD\u9608\u503C",
    "guardDenyAt.help": "\u9AD8\u98CE\u9669\u3001\u5177\u6709\u7834\u574F\u6027\u3001\u5F71\u54CD\u8D85\u51FA\u5DE5\u4F5C\u533A\u4E09\u9879\u6982\u7387\uFF080 \u81F3 1\uFF09\u5747\u8FBE\u5230\u6B64\u503C\u65F6\u62D2\u7EDD\u8C03\u7528\uFF08\u9ED8\u8BA4 {default}\uFF09\u3002",
    "threshold.label": "\u67E5\u627E\u9608\u503C",
    "threshold.help": "\u67E5\u627E\u6280\u80FD\u6216\u5DE5\u5177\u65F6\uFF0C\u6982\u7387\uFF080 \u81F3 1\uFF09\u8FBE\u5230\u6B64\u503C\u5373\u89C6\u4E3A\u786E\u5B9A\uFF08\u9ED8\u8BA4 {default}\uFF09\u3002"
  };
  var textOr = (t, key, fallback, values) => key in en ? t(key, values) : fallback;

  // js-shim/page/settings-page.tsx
  var import_react7 = __require("react");

  // js-shim/page/connection.tsx
  var import_dsh_client_ui_primitives4 = __require("@deepseek-ai/dsh-client-ui-primitives");
  var import_react4 = __require("react");

  // js-shim/page/banner.tsx
  var import_dsh_client_ui_primitives = __require("@deepseek-ai/dsh-client-ui-primitives");

  // js-shim/page/format.ts
  var count = (number) => number.toLocaleString("en");
  var exactDollars = (usd) => usd.toLocaleString("en", { style: "currency", currency: "USD", maximumFractionDigits: 9 });
  var percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
  var listed = (facts) => facts.filter(Boolean).join(" \xB7 ");
  function moment(unixMs, t) {
    const when = new Date(unixMs);
    const isToday = when.toDateString() === (/* @__PURE__ */ new Date()).toDateString();
    return when.toLocaleString(t("language"), { timeStyle: "short", ...!isToday && { dateStyle: "medium" } });
  }

  // js-shim/page/messages.zh.json
  var messages_zh_default = {
    "asset.unused": "{name}\u6CA1\u6709\u88AB\u7528\u5230\u3002\u8BF7\u628A\u5B83\u7684\u540D\u79F0\u5199\u8FDB state\uFF0C\u6216\u5C06\u5176\u5220\u9664\u3002",
    "assets.shape": '"assets" \u5FC5\u987B\u628A\u6BCF\u4E2A\u5360\u4F4D\u7B26\u6620\u5C04\u5230 {"type": "image", "data_base64": ...}\u3002',
    baseUrl: "\u670D\u52A1\u5730\u5740",
    "box.criteria": 'box \u7C7B\u578B\u4E0D\u63A5\u53D7 "{field}"\uFF0C\u8BF7\u5C06\u5176\u5220\u9664\u3002',
    "box.noImage": "\u95EE\u9898 {id} \u662F box \u7C7B\u578B\uFF0C\u9700\u8981\u56FE\u7247\u3002\u8BF7\u6DFB\u52A0\u4E00\u5F20\u3002",
    "call.cancelled": "\u8C03\u7528\u5728\u5F97\u5230\u56DE\u7B54\u524D\u5DF2\u88AB\u53D6\u6D88\u3002",
    "cap.about": "\u7EA6 {amount}",
    "cap.alone": "\u4EC5\u6B64\u8BF7\u6C42\u5C31\u53EF\u80FD\u8D85\u51FA\u6BCF\u65E5\u9650\u989D\uFF08\u4E0A\u9650 {cap}\uFF0C\u5B83\u6700\u591A\u53EF\u80FD\u8BA1\u4E3A {wanted}\uFF09\uFF0C\u56E0\u6B64\u6CA1\u6709\u53D1\u9001\u3002\u8BF7\u8C03\u9AD8{limit}\u3002",
    "cap.howSet": "{setting}\u6216 {variable}\uFF08\u4EE5\u8F83\u4F4E\u8005\u4E3A\u51C6\uFF09",
    "cap.oneRequest": "1 \u6B21\u8BF7\u6C42",
    "cap.oneToken": "1 \u4E2A\u8F93\u5165 token",
    "cap.reached": "\u6B64\u8BF7\u6C42\u53EF\u80FD\u8D85\u51FA\u6BCF\u65E5\u9650\u989D\uFF08\u4E0A\u9650 {cap}\uFF0C\u4ECA\u65E5\u5DF2\u7528 {used}\uFF09\uFF0C\u56E0\u6B64\u6CA1\u6709\u53D1\u9001\u3002\u8BF7\u8C03\u9AD8{limit}\uFF0C\u6216\u7B49\u5230\u660E\u5929\u3002",
    "cap.requests": "{cap} \u6B21\u8BF7\u6C42",
    "cap.spent": "\u6BCF\u65E5\u9650\u989D\uFF08\u4E0A\u9650 {cap}\uFF09\u4ECA\u5929\u5DF2\u4E0D\u591F\u518D\u8C03\u7528\u4E00\u6B21\u3002\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u8C03\u9AD8{limit}\u3002",
    "cap.tokens": "{cap} \u4E2A\u8F93\u5165 token",
    "cap.withOthers": "\u52A0\u4E0A\u4ECD\u5728\u8FDB\u884C\u7684\u8BF7\u6C42\uFF0C\u6B64\u8BF7\u6C42\u53EF\u80FD\u8D85\u51FA\u6BCF\u65E5\u9650\u989D\uFF08\u4E0A\u9650 {cap}\uFF0C\u4ECA\u65E5\u5DF2\u7528 {used}\uFF09\uFF0C\u56E0\u6B64\u6CA1\u6709\u53D1\u9001\u3002\u8BF7\u8C03\u9AD8{limit}\uFF0C\u6216\u7B49\u5B83\u4EEC\u7ED3\u675F\u540E\u91CD\u8BD5\u3002",
    "cause.chat": "\u8FD9\u662F\u804A\u5929\u6A21\u578B\u7684\u5730\u5740\uFF0C\u8BF7\u68C0\u67E5\u670D\u52A1\u5730\u5740\u3002",
    "cause.emptyState": "state \u4E3A\u7A7A\u3002\u8BF7\u63D0\u4F9B\u8981\u5224\u65AD\u7684\u6587\u672C\u6216\u6570\u636E\u3002",
    "cause.field": '\u5B83\u8BA4\u4E3A "{field}" \u6709\u8BEF\u3002',
    "cause.images": "\u6B64\u6A21\u578B\u65E0\u6CD5\u8BC6\u522B\u56FE\u7247\uFF0C\u8BF7\u6362\u4E00\u4E2A\u652F\u6301\u56FE\u7247\u7684\u6A21\u578B\u3002",
    "cause.imagesHeader": "\u5B83\u6CA1\u6709\u6536\u5230\u5141\u8BB8\u56FE\u7247\u7684\u8BF7\u6C42\u5934\uFF0C\u53EF\u80FD\u662F\u88AB\u4EE3\u7406\u4E22\u5F03\u4E86\u3002",
    "cause.levels": "\u67D0\u4E2A score \u95EE\u9898\u7684\u7B49\u7EA7\u8FC7\u591A\uFF0C\u8BF7\u5408\u5E76\u4E00\u4E9B\u3002",
    "cause.noInstructions": "\u67D0\u4E2A noul \u95EE\u9898\u7F3A\u5C11 instructions\uFF0C\u8BF7\u5728\u5176\u4E2D\u5199\u51FA\u95EE\u9898\u3002",
    "cause.noOptions": "\u67D0\u4E2A choice \u95EE\u9898\u6CA1\u6709\u9009\u9879\uFF0C\u8BF7\u5217\u51FA\u9009\u9879\u3002",
    "cause.options": "\u67D0\u4E2A choice \u95EE\u9898\u7684\u9009\u9879\u8FC7\u591A\uFF0C\u8BF7\u7CBE\u7B80\u3002",
    "cause.outage": "\u5B83\u62A5\u544A\u670D\u52A1\u4E0D\u53EF\u7528\uFF1B\u9047\u5230\u65E0\u6CD5\u5904\u7406\u7684\u8BF7\u6C42\u65F6\uFF0C\u5B83\u4E5F\u4F1A\u8FD9\u6837\u56DE\u7B54\u3002",
    "cause.protocol": "\u8BE5\u5730\u5740\u4F7F\u7528\u53E6\u4E00\u79CD\u534F\u8BAE\uFF0C\u8BF7\u68C0\u67E5\u670D\u52A1\u5730\u5740\u3002",
    "cause.unicode": "\u6587\u672C\u4E0D\u662F\u6709\u6548\u7684 Unicode\u3002",
    "cause.unknown": "\u8BF7\u68C0\u67E5\u6A21\u578B\u540D\u79F0\uFF0C\u5E76\u786E\u8BA4\u5B83\u652F\u6301\u8FD9\u4E9B\u95EE\u9898\u7C7B\u578B\u3002",
    "cloudflare.account": "Cloudflare \u9700\u8981\u8D26\u6237 ID\uFF0C\u5B83\u53EA\u5305\u542B\u5B57\u6BCD\u548C\u6570\u5B57\u3002\u8BF7\u8BBE\u7F6E{setting}\u6216 CLOUDFLARE_ACCOUNT_ID\u3002",
    "credentials.failed": "\u5BBF\u4E3B\u7684\u51ED\u636E\u5E93\u51FA\u9519\uFF1A{fault}\u3002",
    "credentials.readOnly": "DSH \u65E0\u6CD5\u4FEE\u6539\u51ED\u636E\u5E93\u3002\u5F53\u524D\u914D\u7F6E\u53EF\u80FD\u6CA1\u6709\u51ED\u636E\u5E93\uFF0C\u6216\u542F\u52A8 DSH \u7684\u7EC8\u7AEF\u5DF2\u5BFC\u51FA\u540C\u540D\u53D8\u91CF\u3002\u5BFC\u51FA\u4E3A\u73AF\u5883\u53D8\u91CF\u7684\u5BC6\u94A5\u4E0D\u9700\u8981\u51ED\u636E\u5E93\u3002",
    "criteria.count": "\u9700\u8981 {least} \u81F3 {most} \u4E2A{what}\uFF0C\u73B0\u6709 {count} \u4E2A\u3002",
    "criteria.tooFew": '\u8BF7\u5728 "{field}" \u4E2D\u5217\u51FA\u3002',
    "dialect.allImages": "\u6B64\u6A21\u578B\u6700\u591A\u63A5\u53D7\u5171 {most} MiB \u7684\u56FE\u7247\u3002\u8BF7\u51CF\u5C11\u6570\u91CF\u6216\u7F29\u5C0F\u56FE\u7247\u3002",
    "dialect.imageBytes": "\u6B64\u6A21\u578B\u63A5\u53D7\u7684\u5355\u5F20\u56FE\u7247\u6700\u5927\u4E3A {most} MiB\uFF0C\u8BF7\u7F29\u5C0F\u56FE\u7247\u3002",
    "dialect.imageCount": "\u6B64\u6A21\u578B\u6700\u591A\u63A5\u53D7 {most} \u5F20\u56FE\u7247\uFF0C\u73B0\u6709 {count} \u5F20\u3002\u8BF7\u51CF\u5C11\u6570\u91CF\u3002",
    "dialect.imagePixels": "\u6B64\u6A21\u578B\u6700\u591A\u63A5\u53D7 {most} \u4E2A\u50CF\u7D20",
    "dialect.imageSide": "\u6BCF\u8FB9\u5FC5\u987B\u5728 {least} \u81F3 {most} \u50CF\u7D20\u4E4B\u95F4",
    "dialect.noBox": "\u4E0D\u652F\u6301 box \u7C7B\u578B\u7684\u95EE\u9898\u3002\u8BF7\u5220\u9664\u95EE\u9898 {id}",
    "dialect.noImages": "\u7684\u8FD9\u4E2A\u6A21\u578B\u65E0\u6CD5\u8BC6\u522B\u56FE\u7247\u3002\u8BF7\u6539\u7528\u6587\u5B57\u63CF\u8FF0\u3001\u66F4\u6362\u6A21\u578B",
    "dialect.options": "\u6700\u591A\u63A5\u53D7 {most} \u4E2A\u9009\u9879\u3002\u8BF7\u7CBE\u7B80\u95EE\u9898 {id}",
    "dialect.questions": "\u6700\u591A\u63A5\u53D7 {most} \u4E2A\u95EE\u9898\u3002\u8BF7\u62C6\u5206\u8BF7\u6C42",
    "dialect.refused": "{service} {what}\uFF0C\u6216\u6539\u7528\u5176\u4ED6\u670D\u52A1\u3002",
    "dialect.resize": "\u56FE\u7247\u4E3A {width} \xD7 {height} \u50CF\u7D20\uFF0C\u800C{rule}\u3002\u8BF7\u8C03\u6574\u5C3A\u5BF8\u3002",
    "download.advice": "\u8BF7\u91CD\u8BD5\uFF0C\u6216\u628A HF_ENDPOINT \u8BBE\u4E3A\u955C\u50CF\u7AD9\uFF0C\u6216\u628A JEV_MODEL_DIR \u8BBE\u4E3A\u5176\u4ED6\u6587\u4EF6\u5939\u3002",
    "download.badMirror": "\u53D8\u91CF HF_ENDPOINT \u5FC5\u987B\u4EE5 https:// \u6216 http:// \u5F00\u5934\u3002",
    "download.checksum": "\u6587\u4EF6\u4E0E\u6821\u9A8C\u548C\u4E0D\u7B26",
    "download.failed": "\u65E0\u6CD5\u628A {model} \u4E0B\u8F7D\u5230 {folder}\uFF1A{cause}\u3002{advice}",
    "download.refused": "\u670D\u52A1\u5668\u8FD4\u56DE {status}",
    "embedded.choose": "\u8BF7\u9009\u62E9\u5185\u7F6E\u6A21\u578B",
    "embedded.noKey": "\u5185\u7F6E\u6A21\u578B\u4E0D\u9700\u8981\u5BC6\u94A5\u3002",
    "embedded.refused": "\u5185\u7F6E\u6A21\u578B\u65E0\u6CD5\u5224\u65AD\u6B64\u8BF7\u6C42\u3002\u5B83\u53EA\u80FD\u9605\u8BFB\u8F83\u77ED\u7684\u82F1\u6587\u6587\u672C\uFF0C\u4E0D\u652F\u6301\u4E2D\u6587\u548C\u56FE\u7247\uFF1B\u8BF7\u6539\u5199\u8BF7\u6C42\uFF0C\u6216\u6539\u7528\u5176\u4ED6\u670D\u52A1\u3002\uFF08{reason}\uFF09",
    "embedded.stopped": "\u5185\u7F6E\u6A21\u578B\u5DF2\u505C\u6B62\uFF1A{fault}\u3002\u5982\u679C\u53CD\u590D\u51FA\u73B0\uFF0C\u8BF7\u5220\u9664 {folder}\uFF0C\u4EE5\u4FBF\u91CD\u65B0\u4E0B\u8F7D\u3002",
    "expected.count": "\u4E0D\u5C0F\u4E8E 0 \u7684\u6574\u6570\uFF0C\u4F8B\u5982 5000",
    "expected.milliseconds": "\u4ECB\u4E8E 1 \u548C 2147483647 \u4E4B\u95F4\u7684\u6BEB\u79D2\u6570",
    "expected.number": "\u4E0D\u5C0F\u4E8E 0 \u7684\u6570\u5B57\uFF0C\u4F8B\u5982 2.5",
    "expected.probability": "\u4ECB\u4E8E 0 \u548C 1 \u4E4B\u95F4\u7684\u6982\u7387\uFF0C\u4F8B\u5982 0.65",
    "expected.switch": "\u5F00\uFF08true\uFF09\u6216\u5173\uFF08false\uFF09",
    "expected.text": "\u6587\u672C",
    "field.repeated": "{subject}\uFF1A\u5B57\u6BB5 {name} \u51FA\u73B0\u4E86\u4E24\u6B21\uFF0C\u6216\u7528\u4E86\u4E24\u4E2A\u540D\u79F0\u3002\u8BF7\u53EA\u4FDD\u7559\u4E00\u4E2A\u3002",
    "field.unknown": "{subject}\uFF1A\u5B57\u6BB5 {name} \u65E0\u6CD5\u8BC6\u522B\u3002\u53EF\u7528\u7684\u5B57\u6BB5\u6709 {expected}\u3002",
    "headers.unbound": "\u8FD9\u4E9B\u8BF7\u6C42\u5934\u65C1\u6CA1\u6709\u5199\u660E\u5730\u5740\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u53D1\u5F80 {to}\u3002\u8BF7\u540C\u65F6\u8BBE\u7F6E baseUrl \u6216 service\u3002",
    "headers.unencrypted": "\u8BF7\u6C42\u5934\u4E0D\u4F1A\u4EE5\u672A\u52A0\u5BC6\u7684\u65B9\u5F0F\u53D1\u5F80 {url}\u3002\u8BF7\u4F7F\u7528 https://\u3002",
    "http.addVersion": "\u5730\u5740\u672B\u5C3E\u53EF\u80FD\u9700\u8981\u52A0\u4E0A /v1\u3002",
    "http.down": "{to} \u8FC7\u8F7D\u6216\u5DF2\u505C\u6B62\u670D\u52A1\uFF08HTTP {status}\uFF09\u3002\u8BF7\u7A0D\u540E\u91CD\u8BD5\u3002",
    "http.firewall": "{to} \u524D\u9762\u7684\u7F51\u5173\u7528\u4E00\u4E2A\u7F51\u9875\u62D2\u7EDD\u4E86\u8BF7\u6C42\uFF08HTTP 403\uFF09\u3002\u53EF\u80FD\u662F\u9632\u706B\u5899\u62E6\u622A\u4E86\u5185\u5BB9\uFF0C\u5DF2\u77E5\u5E26\u7F51\u5740\u7684 shell \u547D\u4EE4\u4F1A\u89E6\u53D1\u62E6\u622A\u3002\u5982\u679C\u666E\u901A\u6587\u672C\u4E5F\u88AB\u62D2\u7EDD\uFF0C\u8BF7\u68C0\u67E5\u5730\u5740\u3001\u4EE3\u7406\u548C\u5BC6\u94A5\u3002",
    "http.keyRefused": "{to} \u62D2\u7EDD\u4E86\u5BC6\u94A5\uFF08\u6765\u6E90\uFF1A{origin}\uFF09\u3002\u8BF7\u68C0\u67E5\u6216\u66F4\u6362\u3002",
    "http.keyWanted": "{to} \u9700\u8981\u5BC6\u94A5\uFF0C\u4F46\u8BE5\u5730\u5740\u6CA1\u6709\u5BF9\u5E94\u7684\u5BC6\u94A5\u3002\u8BF7\u5728\u8BBE\u7F6E\u5730\u5740\u7684\u4F4D\u7F6E\u540C\u65F6\u8BBE\u7F6E\u5BC6\u94A5\uFF1B{command} \u4F1A\u663E\u793A\u5DF2\u627E\u5230\u7684\u5185\u5BB9\u3002",
    "http.moderated": "{to} \u62D2\u7EDD\u4E86\u8FD9\u4E9B\u5185\u5BB9\uFF1B\u5BC6\u94A5\u6CA1\u6709\u95EE\u9898\u3002",
    "http.noCredit": "{to} \u8868\u793A\u8D26\u6237\u4F59\u989D\u5DF2\u7528\u5B8C\u3002\u8BF7\u5145\u503C\u540E\u91CD\u8BD5\u3002",
    "http.noDecisions": "{to} \u65E0\u6CD5\u7528 {model} \u505A\u51FA\u5224\u65AD\uFF08HTTP 501\uFF09\u3002\u8BF7\u52A0\u8F7D\u6216\u9009\u62E9\u4E00\u4E2A\u51B3\u7B56\u6A21\u578B\u3002",
    "http.notEndpoint": "{url} \u4E0D\u662F System One \u63A5\u53E3\uFF08HTTP {status}\uFF09\u3002\u8BF7\u68C0\u67E5\u670D\u52A1\u5730\u5740\u3002",
    "http.proxy": "\u4EE3\u7406\u9700\u8981\u51ED\u636E\uFF0C\u8BF7\u628A\u51ED\u636E\u5199\u8FDB\u4EE3\u7406\u7684\u7F51\u5740\u3002",
    "http.rateLimited": "{to} \u6B63\u5728\u9650\u6D41\u3002\u8BF7\u7A0D\u5019\uFF0C\u6216\u51CF\u5C11\u540C\u65F6\u53D1\u9001\u7684\u8BF7\u6C42\u3002",
    "http.redirect": "{url} \u8FD4\u56DE\u4E86\u91CD\u5B9A\u5411\uFF0C\u672C\u63D2\u4EF6\u4ECE\u4E0D\u8DDF\u968F\u91CD\u5B9A\u5411\u3002\u8BF7\u586B\u5199\u6700\u7EC8\u5730\u5740\u3002",
    "http.refused": "{to} \u62D2\u7EDD\u4E86\u8BF7\u6C42\uFF08HTTP {status}\uFF09\u3002{cause}",
    "http.strange": "{url} \u8FD4\u56DE\u4E86 HTTP {status}\uFF0CSystem One \u63A5\u53E3\u4E0D\u4F1A\u8FD9\u6837\u56DE\u7B54\u3002\u8BF7\u68C0\u67E5\u670D\u52A1\u5730\u5740\u3002",
    "http.timeout": "{to} \u7B49\u5F85\u8BF7\u6C42\u8D85\u65F6\uFF0C\u8BF7\u91CD\u8BD5\u3002",
    "http.tooLarge": "\u8BF7\u6C42\u8D85\u51FA\u4E86 {to} \u7684\u5927\u5C0F\u9650\u5236\u3002\u8BF7\u62C6\u5206\uFF0C\u6216\u53EA\u53D1\u9001\u5FC5\u8981\u7684\u5185\u5BB9\u3002",
    "http.tooManyTokens": "\u8BF7\u6C42\u7684 token \u6570\u8D85\u51FA\u4E86 {model} \u7684\u4E0A\u9650\u3002\u8BF7\u62C6\u5206 state \u6216\u95EE\u9898\u3002",
    "http.unknownModel": "{to} \u4E0D\u63D0\u4F9B\u6A21\u578B {model}\u3002\u53EF\u8FD0\u884C {command} \u67E5\u770B\u53EF\u7528\u7684\u6A21\u578B\u3002",
    "image.damaged": "\u56FE\u7247\u5DF2\u635F\u574F\u6216\u4E0D\u5B8C\u6574\u3002",
    "image.format": "\u8FD9\u4E0D\u662F PNG \u6216 JPEG \u56FE\u7247\uFF0C\u8BF7\u8F6C\u6362\u4E3A\u5176\u4E2D\u4E00\u79CD\u3002",
    "image.notBase64": "\u8FD9\u4E0D\u662F base64\u3002\u8BF7\u63D0\u4F9B\u56FE\u7247\u7684\u5185\u5BB9\uFF0C\u800C\u4E0D\u662F\u8DEF\u5F84\u6216\u7F51\u5740\u3002",
    "image.tooLarge": "\u5355\u5F20\u56FE\u7247\u6700\u5927\u4E3A {most} MiB\uFF0C\u8BF7\u7F29\u5C0F\u56FE\u7247\u3002",
    "image.unattached": '\u8BF7\u6C42\u5F15\u7528\u4E86\u4E00\u5F20\u672A\u9644\u5E26\u7684\u56FE\u7247\u3002\u8BF7\u7528 SDK \u7684 withAssets \u6807\u8BB0\u6A21\u677F\u5B57\u7B26\u4E32\uFF0C\u6216\u628A\u56FE\u7247\u653E\u8FDB "images"\u3002',
    "images.shape": '"images" \u5FC5\u987B\u662F\u56FE\u7247\u5217\u8868\u3002',
    "images.tooHeavy": "\u52A0\u4E0A\u56FE\u7247\u540E\u8BF7\u6C42\u8D85\u8FC7\u4E86 {limit} MiB\u3002\u8BF7\u51CF\u5C11\u6570\u91CF\u6216\u7F29\u5C0F\u56FE\u7247\u3002",
    "images.tooMany": "\u4E00\u4E2A\u8BF7\u6C42\u6700\u591A\u5E26 {most} \u5F20\u56FE\u7247\uFF0C\u73B0\u6709 {count} \u5F20\u3002\u8BF7\u62C6\u5206\u3002",
    "json.afterItem": "\u6B64\u5904\u5E94\u4E3A `,` \u6216 `]`",
    "json.afterMember": "\u6B64\u5904\u5E94\u4E3A `,` \u6216 `}`",
    "json.colon": "\u6B64\u5904\u5E94\u4E3A `:`",
    "json.control": "\u5F15\u53F7\u5185\u4E0D\u80FD\u76F4\u63A5\u6362\u884C\u6216\u4F7F\u7528\u63A7\u5236\u5B57\u7B26\uFF0C\u4E5F\u53EF\u80FD\u662F\u6F0F\u4E86\u7ED3\u5C3E\u7684\u5F15\u53F7",
    "json.escape": "\u8F6C\u4E49\u5E8F\u5217\u65E0\u6548\uFF0C\u53CD\u659C\u6760\u672C\u8EAB\u8981\u5199\u6210 `\\\\`",
    "json.fullWidth": "\u8FD9\u91CC\u7528\u4E86\u5168\u89D2\u7684 `{typed}`\uFF0C\u8BF7\u6539\u6210\u534A\u89D2\u7684 `{meant}`",
    "json.invalid": "JSON \u683C\u5F0F\u6709\u8BEF\uFF08\u7B2C {line} \u884C\u7B2C {column} \u5217\uFF09\uFF1A{cause}\u3002",
    "json.key": "\u6B64\u5904\u5E94\u4E3A\u7528\u53CC\u5F15\u53F7\u62EC\u8D77\u6765\u7684\u540D\u79F0",
    "json.number": "\u6570\u5B57\u65E0\u6548",
    "json.trailingComma": "\u672B\u5C3E\u591A\u4E86\u4E00\u4E2A\u9017\u53F7",
    "json.trailingText": "\u7ED3\u5C3E\u4E4B\u540E\u8FD8\u6709\u591A\u4F59\u7684\u5B57\u7B26",
    "json.unfinished": "\u6587\u672C\u5DF2\u7ED3\u675F\uFF0C\u4F46\u5185\u5BB9\u4E0D\u5B8C\u6574\uFF0C\u53EF\u80FD\u6709\u5F15\u53F7\u6216\u62EC\u53F7\u6CA1\u6709\u95ED\u5408",
    "json.value": "\u6B64\u5904\u5E94\u4E3A\u4E00\u4E2A\u503C\uFF0C\u6587\u672C\u8981\u7528\u53CC\u5F15\u53F7\u62EC\u8D77\u6765",
    "key.ambiguous": "\u5BC6\u94A5\uFF08\u6765\u6E90\uFF1A{origin}\uFF09\u6CA1\u6709\u5BF9\u5E94\u7684\u5730\u5740\uFF0C\u65E2\u53EF\u80FD\u5C5E\u4E8E {assumed}\uFF0C\u4E5F\u53EF\u80FD\u5C5E\u4E8E {variable} \u6307\u5B9A\u7684 {named}\u3002\u8BF7\u5728\u8BBE\u7F6E\u5BC6\u94A5\u7684\u4F4D\u7F6E\u540C\u65F6\u8BBE\u7F6E{setting}\uFF0C\u6216\u5728\u90A3\u91CC\u628A\u670D\u52A1\u8BBE\u4E3A typesafe\u3002",
    "key.empty": "\u5BC6\u94A5\uFF08\u6765\u6E90\uFF1A{origin}\uFF09\u4E3A\u7A7A\uFF0C\u8BF7\u91CD\u65B0\u8BBE\u7F6E\u3002",
    "key.fileDamaged": "\u5BC6\u94A5\u6587\u4EF6 {path} \u5DF2\u635F\u574F\u3002\u8BF7\u4FEE\u590D\u6216\u5220\u9664\u5B83\u3002",
    "key.malformed": "\u5BC6\u94A5\uFF08\u6765\u6E90\uFF1A{origin}\uFF09\u542B\u6709\u7A7A\u683C\u3001\u6362\u884C\u6216\u975E ASCII \u5B57\u7B26\u3002\u8BF7\u91CD\u65B0\u590D\u5236\u3002",
    "key.missing": "\u8FD8\u6CA1\u6709 {service} \u7684\u5BC6\u94A5\u3002{how_to_set}\u3002\u5982\u679C\u60F3\u7528\u514D\u5BC6\u94A5\u7684\u672C\u5730\u5C0F\u6A21\u578B\uFF0C{how_to_choose}\u3002{remarks}",
    "key.notSaved": "\u6CA1\u6709\u4FDD\u5B58\u4EFB\u4F55\u5185\u5BB9\u3002",
    "key.notText": "\u8BBE\u7F6E\u9879 apiKey \u5FC5\u987B\u662F\u6587\u672C\u3002",
    "key.page": "\u5BC6\u94A5\u5728\u201C\u8BBE\u7F6E \u2192 TypeSafe / Jev\u201D\u4E2D\u8F93\u5165\u3002",
    "key.pasteIt": "\u8BF7\u5728\u201C\u8BBE\u7F6E \u2192 TypeSafe / Jev\u201D\u4E2D\u7C98\u8D34\uFF1B\u6CA1\u6709\u7F51\u9875\u65F6\u53EF\u5BFC\u51FA\u53D8\u91CF {variable}",
    "key.storeIt": "\u8BF7\u7528\u8BE5\u540D\u79F0\u4FDD\u5B58\u6216\u5BFC\u51FA\u5BC6\u94A5\u3002",
    "key.unavailable": "\u65E0\u6CD5\u53D6\u5F97\u6307\u5B9A\u7684\u5BC6\u94A5\uFF08\u6765\u6E90\uFF1A{origin}\uFF09\u3002{fix}",
    "key.unencrypted": "\u5BC6\u94A5\u4E0D\u4F1A\u4EE5\u660E\u6587\u53D1\u5F80 {url}\u3002\u8BF7\u4F7F\u7528 https://\u3002",
    "level.blank": "\u7B49\u7EA7 {at}\uFF08\u4ECE 0 \u6570\u8D77\uFF09\u6CA1\u6709\u6587\u5B57\uFF0C\u8BF7\u52A0\u4EE5\u63CF\u8FF0\u3002",
    levels: "\u7B49\u7EA7",
    "levels.shape": "\u7B49\u7EA7\u5FC5\u987B\u662F\u5217\u8868\uFF0C\u4ECE\u4F4E\u5230\u9AD8\u6392\u5217\u3002",
    "levels.tooMany": "\u8BF7\u5408\u5E76\u76F8\u90BB\u7684\u7B49\u7EA7\u3002",
    "model.elsewhere": "{name} \u8FD0\u884C\u5728\u4F60\u81EA\u5DF1\u7684 {home} \u670D\u52A1\u5668\u4E0A\uFF0C{service} \u4E0D\u63D0\u4F9B\u3002\u8BF7\u628A{setting}\u8BBE\u4E3A {id}\u3002",
    "model.malformed": "{model} \u4E0D\u662F\u6709\u6548\u7684\u6A21\u578B\u540D\u79F0\u3002\u53EF\u8FD0\u884C {command} \u67E5\u770B\u53EF\u7528\u7684\u6A21\u578B\u3002",
    "model.notEmbedded": "{service} \u670D\u52A1\u6CA1\u6709\u6A21\u578B {model}\u3002\u5B83\u7684\u6A21\u578B\u6709 {models}\u3002",
    "model.shape": '"model" \u5FC5\u987B\u662F\u540D\u79F0\uFF0C\u4F8B\u5982 "jev-latest"\u3002',
    "model.windowFilled": "{model} \u7684\u7A97\u53E3\u5DF2\u88AB {counted} \u4E2A token \u586B\u6EE1\uFF0C\u8D85\u51FA\u7684\u90E8\u5206\u4F1A\u88AB\u4E22\u5F03\u3002\u8BF7\u62C6\u5206 state\u3002",
    "network.blocked": "\u5BBF\u4E3B\u7684\u7F51\u7EDC\u7B56\u7565\u4E0D\u5141\u8BB8\u8BBF\u95EE {url}\u3002",
    "network.certificate": "{url} \u7684\u8BC1\u4E66\u4E0D\u53D7\u4FE1\u4EFB\uFF08{fault}\uFF09\u3002\u8BF7\u68C0\u67E5\u5730\u5740\uFF0C\u6216\u8BBE\u7F6E NODE_EXTRA_CA_CERTS\u3002",
    "network.cut": "\u8FDE\u63A5\u88AB\u4E2D\u65AD",
    "network.refused": "\u8BE5\u5730\u5740\u4E0A\u6CA1\u6709\u670D\u52A1\u5728\u76D1\u542C",
    "network.timeout": "\u8FDE\u63A5\u8D85\u65F6",
    "network.unknown": "\u539F\u56E0\u672A\u77E5",
    "network.unknownName": "\u65E0\u6CD5\u89E3\u6790\u57DF\u540D",
    "network.fake": "\u4F20\u7ED9 fakeFetch \u7684\u51FD\u6570\u629B\u51FA\u4E86\u9519\u8BEF\uFF0C\u6216\u6CA1\u6709\u7ED9\u51FA\u56DE\u590D\u3002\u9519\u8BEF\u5DF2\u6253\u5370\u5728\u4E0A\u65B9\u3002",
    "network.unreachable": "\u65E0\u6CD5\u8FDE\u63A5 {url}\uFF1A{fault}\u3002\u8BF7\u68C0\u67E5\u5730\u5740\u548C\u7F51\u7EDC\u3002",
    "noul.sides": 'noul \u662F\u662F\u975E\u9898\uFF0C"{field}" \u53EA\u80FD\u63CF\u8FF0 "true" \u548C "false" \u5404\u4E00\u6B21\u3002\u8981\u4ECE\u591A\u4E2A\u9009\u9879\u4E2D\u9009\u62E9\uFF0C\u8BF7\u4F7F\u7528 "choice" \u7C7B\u578B\u3002',
    "off.bySetting": "jev-decisions \u5DF2\u5173\u95ED\u3002\u8BF7\u6253\u5F00{setting}\u3002",
    "off.byVariable": "jev-decisions \u5DF2\u88AB\u53D8\u91CF {name} \u5173\u95ED\u3002\u8BF7\u53D6\u6D88\u8BE5\u53D8\u91CF\u5E76\u91CD\u542F\u5BBF\u4E3B\u3002",
    "off.forSession": "jev-decisions \u5DF2\u5728\u672C\u4F1A\u8BDD\u4E2D\u5173\u95ED\u3002\u8F93\u5165 /jev enable \u53EF\u4EE5\u5F00\u542F\u3002",
    "option.repeated": "\u6709\u4E24\u4E2A\u9009\u9879\u90FD\u53EB {label}\uFF0C\u8BF7\u91CD\u547D\u540D\u5176\u4E2D\u4E00\u4E2A\u3002",
    "option.shape": '\u7B2C {number} \u4E2A\u9009\u9879\u5FC5\u987B\u662F\u540D\u79F0\uFF0C\u6216\u5E26\u6709 "label" \u548C "description" \u7684\u5BF9\u8C61\u3002',
    "option.unnamed": "\u7B2C {number} \u4E2A\u9009\u9879\u7684\u540D\u79F0\u4E3A\u7A7A\uFF0C\u8BF7\u4E3A\u5B83\u547D\u540D\u3002",
    options: "\u9009\u9879",
    "options.shape": "\u9009\u9879\u5FC5\u987B\u662F\u540D\u79F0\u5217\u8868\uFF0C\u6216\u4ECE\u540D\u79F0\u5230\u63CF\u8FF0\u7684\u6620\u5C04\u3002",
    "options.tooMany": "\u8BF7\u5148\u7B5B\u9009\uFF0C\u6216\u5206\u4E24\u6B65\u9009\u62E9\u3002",
    "origin.credential": "\u5BBF\u4E3B\u51ED\u636E {name}",
    "origin.input": "\u4F60\u521A\u624D\u7684\u8F93\u5165",
    "origin.reference": "apiKeyRef \u6307\u5B9A\u7684\u540D\u79F0",
    "origin.setting": "\u8BBE\u7F6E\u9879 apiKey",
    "page.outdated": "\u9875\u9762\u5DF2\u8FC7\u671F\uFF0C\u8BF7\u5237\u65B0\u3002",
    "page.serviceChanged": "\u6253\u5F00\u672C\u9875\u9762\u540E\uFF0C\u670D\u52A1\u5DF2\u4ECE {shown} \u6539\u4E3A {now}\u3002\u8BF7\u5237\u65B0\u9875\u9762\u3002",
    "place.asset": "\u8D44\u6E90 {name} ",
    "place.field": "\u5B57\u6BB5 {name} ",
    "place.image": "\u7B2C {number} \u5F20\u56FE\u7247",
    "place.input": "\u8F93\u5165",
    "place.question": "\u95EE\u9898 {id}",
    "place.questionNumber": "\u7B2C {number} \u4E2A\u95EE\u9898",
    "place.request": "\u8BF7\u6C42",
    "policy.otherModel": "\u8BE5\u7B56\u7565\u662F\u4E3A\u6A21\u578B {own} \u5236\u5B9A\u7684\uFF0C\u800C\u8FD9\u91CC\u7684\u6A21\u578B\u662F {model}\u3002\u8BF7\u7528 {setting} \u6307\u5B9A\u524D\u8005\uFF0C\u6216\u91CD\u65B0\u6821\u51C6\u3002",
    "profile.decides": "{setting}\u7531\u914D\u7F6E\u6587\u4EF6\u6307\u5B9A\uFF0C\u8BF7\u5728\u90A3\u91CC\u4FEE\u6539\u3002",
    "profile.setsKey": "\u914D\u7F6E\u6587\u4EF6\u5DF2\u8BBE\u7F6E apiKey\uFF0C\u8BF7\u5728\u90A3\u91CC\u4FEE\u6539\u6216\u5220\u9664\u3002",
    "profile.setsKeyName": "\u914D\u7F6E\u6587\u4EF6\u4E3A TypeSafe \u8BBE\u7F6E\u4E86 apiKeyRef\u3002\u8BF7\u5728\u90A3\u91CC\u540C\u65F6\u6307\u5B9A\u670D\u52A1\u3002",
    "question.fields": "type\u3001instructions \u548C criteria\uFF08\u6216 options\u3001levels\u3001yes\u3001no\uFF09",
    "question.noId": "\u7F3A\u5C11 id\u3002\u8BF7\u8D77\u4E00\u4E2A\u7B80\u77ED\u7684\u540D\u79F0\uFF0C\u7B54\u6848\u4F1A\u6309\u8FD9\u4E2A\u540D\u79F0\u8FD4\u56DE\u3002",
    "question.noInstructions": '\u7F3A\u5C11 "{field}"\uFF0C\u8BF7\u5728\u5176\u4E2D\u5199\u51FA\u95EE\u9898\u3002',
    "question.repeated": "\u6709\u4E24\u4E2A\u95EE\u9898\u7684 id \u90FD\u662F {id}\uFF0C\u8BF7\u91CD\u547D\u540D\u5176\u4E2D\u4E00\u4E2A\u3002",
    "question.shape": '{question}\uFF1A\u5FC5\u987B\u662F\u5BF9\u8C61\uFF0C\u4F8B\u5982 {"type": "noul", "instructions": "\u8FD9\u662F\u5783\u573E\u90AE\u4EF6\u5417\uFF1F"}\u3002',
    "question.straySides": '"yes" \u548C "no" \u53EA\u7528\u4E8E noul\u3002\u8BF7\u5C06\u5176\u5220\u9664\uFF0C\u6216\u4FEE\u6539 "type"\u3002',
    "question.twoIds": '"id" \u4E0E\u5B83\u7684\u952E\u4E0D\u4E00\u81F4\uFF0C\u8BF7\u53EA\u4FDD\u7559\u4E00\u4E2A\u3002',
    "question.type": '"type" \u5FC5\u987B\u662F "choice"\uFF08\u9009\u62E9\uFF09\u3001"score"\uFF08\u8BC4\u5206\uFF09\u3001"noul"\uFF08\u662F\u975E\uFF09\u6216 "box"\uFF08\u6846\u9009\uFF09\u3002',
    "questions.missing": '\u7F3A\u5C11 "questions"\uFF0C\u6216\u5B83\u662F\u7A7A\u7684\u3002\u8BF7\u81F3\u5C11\u63D0\u4E00\u4E2A\u95EE\u9898\u3002',
    "questions.shape": '"questions" \u5FC5\u987B\u662F\u95EE\u9898\u5217\u8868\uFF0C\u6216\u4ECE id \u5230\u95EE\u9898\u7684\u6620\u5C04\u3002',
    "reply.advice": "\u5176\u5185\u5BB9\u672A\u88AB\u91C7\u7528\u3002\u8BF7\u91CD\u8BD5\uFF1B\u5982\u679C\u53CD\u590D\u51FA\u73B0\uFF0C\u8BF7\u5411\u670D\u52A1\u65B9\u53CD\u9988\u3002",
    "reply.answerDoubted": "\u95EE\u9898 {id} \u7684\u7B54\u6848\u672A\u901A\u8FC7\u6821\u9A8C\uFF08{reason}\uFF09\u3002{advice}",
    "reply.cut": "{to} \u53EA\u8BFB\u53D6\u4E86\u8BF7\u6C42\u7684\u4E00\u90E8\u5206\uFF0C\u56E0\u6B64\u5B83\u7684\u56DE\u7B54\u672A\u88AB\u91C7\u7528\u3002\u8BF7\u62C6\u5206 state\u3002",
    "reply.doubted": "{url} \u7684\u56DE\u590D\u672A\u901A\u8FC7\u6821\u9A8C\uFF08{reason}\uFF09\u3002{advice}",
    "reply.foreign": "{url} \u4E0D\u662F System One \u63A5\u53E3\uFF0C\u5B83\u8FD4\u56DE\u4E86\u5176\u4ED6\u5185\u5BB9\u3002\u8BF7\u68C0\u67E5\u670D\u52A1\u5730\u5740\u3002",
    "request.fields": "state\u3001questions\u3001model \u548C images",
    "request.shape": '\u8BF7\u6C42\u4E0D\u662F JSON \u5BF9\u8C61\u3002\u8BF7\u63D0\u4F9B\u5E26\u6709 "state" \u548C "{asking}" \u7684\u5BF9\u8C61\u3002',
    "saved.damaged": "\u8BBE\u7F6E\u6587\u4EF6 {path} \u5DF2\u635F\u574F\uFF0C\u8BF7\u4FEE\u590D\u6216\u5220\u9664\u3002",
    "saved.tooNew": "\u8BBE\u7F6E\u6587\u4EF6 {path} \u7531\u66F4\u65B0\u7248\u672C\u7684 jev-decisions \u5199\u5165\uFF0C\u8BF7\u5347\u7EA7\u3002",
    "saved.unknown": "\u8BBE\u7F6E\u9875\u9762\u6CA1\u6709 {name} \u8FD9\u4E00\u9879\u3002",
    sentences: "{first}{next}",
    service: "\u670D\u52A1",
    "service.unknown": "\u6CA1\u6709\u540D\u4E3A {name} \u7684\u670D\u52A1\u3002\u8BF7\u4ECE {known} \u4E2D\u9009\u62E9\uFF0C\u6216\u586B\u5199\u5176\u4ED6\u670D\u52A1\u7684\u5730\u5740\u3002",
    "setting.invalid": "{setting}\u5FC5\u987B\u662F{expected}\u3002",
    slow: "{who} \u672A\u5728 {ms} \u6BEB\u79D2\u5185\u56DE\u7B54\u3002",
    "slow.afterWait": "\u7B49\u5F85\u6BCF\u65E5\u9650\u989D\u7A7A\u51FA\u540E\uFF0C{ms} \u6BEB\u79D2\u53EA\u5269 {left} \u6BEB\u79D2\uFF0C{who} \u672A\u5728\u6B64\u65F6\u95F4\u5185\u56DE\u7B54\u3002",
    "slow.credentials": "\u5BBF\u4E3B\u7684\u51ED\u636E\u5E93",
    "slow.downloading": "\u5982\u679C\u5B83\u4ECD\u5728\u4E0B\u8F7D\uFF0C\u4E0B\u8F7D\u4F1A\u7EE7\u7EED\u8FDB\u884C\uFF0C\u8BF7\u7A0D\u540E\u91CD\u8BD5\u3002",
    "slow.embedded": "\u5185\u7F6E\u6A21\u578B",
    "slow.later": "\u8BF7\u7A0D\u540E\u91CD\u8BD5\u3002",
    "slow.raise": "\u5982\u9700\u7B49\u5F85\u66F4\u4E45\uFF0C\u8BF7\u8C03\u9AD8{setting}\u3002",
    "slow.tryAgain": "\u8BF7\u91CD\u8BD5\u3002",
    "state.missing": '\u7F3A\u5C11 "state"\u3002\u8BF7\u63D0\u4F9B\u8981\u5224\u65AD\u7684\u6587\u672C\u6216\u6570\u636E\u3002',
    "state.repeated": "state \u7ED9\u4E86\u4E24\u6B21\uFF0C\u8BF7\u53EA\u7ED9\u4E00\u6B21\u3002",
    "state.shape": '"state" \u5FC5\u987B\u662F\u6587\u672C\u3001\u5BF9\u8C61\u6216\u6570\u7EC4\u3002\u8BF7\u52A0\u4E0A\u5F15\u53F7\u3002',
    "url.host": "\u6CA1\u6709\u6709\u6548\u7684\u4E3B\u673A\u540D\u548C\u7AEF\u53E3",
    "url.invalid": "\u670D\u52A1\u5730\u5740{reason}\u3002\u8BF7\u53C2\u7167 https://api.example.com/v1 \u586B\u5199\u3002",
    "url.notAscii": "\u53EA\u80FD\u5305\u542B ASCII \u5B57\u7B26\uFF1A\u6807\u70B9\u8981\u7528\u534A\u89D2\uFF0C\u4E2D\u6587\u57DF\u540D\u8981\u5199\u6210 xn-- \u5F62\u5F0F",
    "url.password": "\u4E0D\u80FD\u5305\u542B\u7528\u6237\u540D\u6216\u5BC6\u7801",
    "url.query": "\u4E0D\u80FD\u5E26\u67E5\u8BE2\u53C2\u6570\uFF08?\uFF09\u6216\u7247\u6BB5\uFF08#\uFF09",
    "url.scheme": "\u5FC5\u987B\u4EE5 https:// \u6216 http:// \u5F00\u5934",
    "url.space": "\u542B\u6709\u7A7A\u767D\u6216\u53CD\u659C\u6760",
    "url.tooLong": "\u592A\u957F",
    "value.notFinite": "{field}\u542B\u6709 NaN \u6216\u65E0\u7A77\u5927\u3002\u8BF7\u6539\u7528\u6587\u672C\u6216 null\u3002",
    "value.tooDeep": "{field}\u5305\u542B\u81EA\u8EAB\uFF0C\u6216\u5D4C\u5957\u8D85\u8FC7\u4E86 {most} \u5C42\u3002\u8BF7\u51CF\u5C11\u5C42\u7EA7\u3002",
    "value.tooLarge": "{field}\u4F7F\u8BF7\u6C42\u8D85\u8FC7\u4E86 {most} MiB \u7684\u6587\u672C\u4E0A\u9650\u3002\u8BF7\u62C6\u5206\uFF0C\u6216\u53EA\u53D1\u9001\u5FC5\u8981\u7684\u5185\u5BB9\u3002",
    "variable.doubtful": "\u9879\u76EE\u7684 .env \u8BBE\u7F6E\u4E86 {name}\uFF0C\u800C\u5BBF\u4E3B\u65E0\u6CD5\u8BF4\u660E\u4F60\u662F\u5426\u4E5F\u8BBE\u7F6E\u4E86\u5B83\u3002\u8BF7\u4ECE .env \u4E2D\u5220\u9664\uFF0C\u6216\u5728\u5176\u4ED6\u6587\u4EF6\u5939\u542F\u52A8\u5BBF\u4E3B\u3002",
    "variable.invalid": "\u53D8\u91CF {name} \u5FC5\u987B\u662F{expected}\u3002",
    within: "{place}\uFF1A{problem}"
  };

  // js-shim/page/wording.ts
  var translations = { zh: messages_zh_default };
  function say(wording, t) {
    if (typeof wording === "string") return wording;
    if ("setting" in wording) {
      const label = textOr(t, `${wording.setting}.label`, "");
      return label ? t("field", { label }) : say(wording.form, t);
    }
    const text = translations[t("language")]?.[wording.id] ?? wording.english;
    return text.replace(/\{([a-z_]+)\}/g, (braces, name) => say(wording.arguments[name] ?? braces, t));
  }
  function explain({ code, message, wording = message }, t) {
    if (!code) return t("hostIsGone");
    const isForeign = typeof wording === "string" && t("language") !== "en";
    return isForeign ? `${t(`error.${code}`)} ${wording}` : say(wording, t);
  }

  // js-shim/page/problem.tsx
  var import_jsx_runtime = __require("react/jsx-runtime");
  function Explanation({ failure, t }) {
    const parts = explain(failure, t).split(/`([^`]+)`/);
    return parts.map((part, at) => at % 2 ? /* @__PURE__ */ (0, import_jsx_runtime.jsx)("code", { children: part }, at) : part);
  }
  function Problem(props) {
    if (!props.failure) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("p", { className: "jev-problem", role: "alert", children: [
      /* @__PURE__ */ (0, import_jsx_runtime.jsx)(Explanation, { failure: props.failure, t: props.t }),
      " ",
      props.children
    ] });
  }

  // js-shim/page/banner.tsx
  var import_jsx_runtime2 = __require("react/jsx-runtime");
  var needsKey = ({ problem, keyFrom }) => problem?.code === "no-credential" && !keyFrom;
  function headline(view, { isBusy, card, failure }, t) {
    const { state, lastCall: lastCall2 } = view.status;
    if (isBusy) return ["idle", t("state.busy")];
    if (needsKey(view)) return ["warn", t("state.noKey")];
    if (state === "not-ready") return ["bad", t("state.notReady")];
    if (lastCall2?.failure) {
      const wantsKey = lastCall2.failure === "authentication" && !view.keyFrom;
      return ["bad", t("state.failing", { cause: t(`error.${wantsKey ? "no-credential" : lastCall2.failure}`) })];
    }
    if (failure) return ["bad", t("state.testFailed")];
    if (card) return ["good", t("state.works", { model: card.model, ms: Math.round(card.receipt.elapsedMs) })];
    if (state === "ready") return ["good", t("state.ready")];
    return ["idle", t(view.values.baseUrl && !view.keyFrom ? "state.keyless" : "state.untested")];
  }
  function describeCall(call, t) {
    if (!call) return t("lastCall.none");
    const outcome = t(call.failure ? "lastCall.failed" : "lastCall.answered", { time: moment(call.unixMs, t) });
    return listed([outcome, call.status && `HTTP ${call.status}`]);
  }
  function describeLeft({ status: { caps, left }, usdLeft }, t) {
    const under = (cap) => caps[cap] !== null && t(`left.${cap}`, { left: count(left?.[cap] ?? 0), cap: count(caps[cap]) });
    if (!left) return t("left.unknown");
    return listed([
      t("left.usd", { left: usdLeft, cap: exactDollars(caps.usd) }),
      under("requests"),
      under("inputTokens")
    ]);
  }
  var describeGuard = ({ guard }, t) => t(`inForce.${guard?.weakenedBy ?? guard?.unjudgedCalls ?? guard?.mode ?? "off"}`);
  function Banner({ state, view, t, test, onTest }) {
    const { status: status2 } = view;
    const [tone, text] = headline(view, test, t);
    const facts = [
      [t("lastCall"), describeCall(status2.lastCall, t)],
      [t("left"), describeLeft(view, t)],
      [t("inForce"), describeGuard(status2, t)]
    ];
    const refused = Object.keys(state.refusals).filter((name) => state.refusals[name]);
    const labels = refused.map((name) => t("field", { label: textOr(t, `${name}.label`, name) }));
    return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "jev-banner", children: [
      /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "jev-state", children: [
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { className: "jev-dot", "data-tone": tone }),
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { role: "status", children: text }),
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(import_dsh_client_ui_primitives.Button, { size: "sm", variant: "outline", onClick: onTest, children: t("test") })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Problem, { failure: state.viewFailure ?? test.failure ?? (needsKey(view) ? void 0 : view.problem), t }),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("dl", { className: "jev-facts", children: facts.map(([name, value]) => /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("dt", { children: name }),
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("dd", { children: value })
      ] }, name)) }),
      labels.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "jev-notice", children: t("unsaved", { fields: labels.join(" ") }) }),
      status2.notices.map((notice) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("p", { className: "jev-notice", lang: "en", children: notice }, notice))
    ] });
  }

  // js-shim/page/field.tsx
  var import_dsh_client_ui_primitives2 = __require("@deepseek-ai/dsh-client-ui-primitives");
  var import_react = __require("react");
  var import_jsx_runtime3 = __require("react/jsx-runtime");
  var definitions2 = pageForm.fields;
  function Row(props) {
    return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "jev-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "jev-row-text", children: [
        props.label,
        /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "jev-help", id: `${props.id}-help`, children: props.help })
      ] }),
      props.children,
      props.note
    ] });
  }
  function Field({ name, state, view, store, t, hint, choices, isHidden }) {
    const id = (0, import_react.useId)();
    const [saves, setSaves] = (0, import_react.useState)(0);
    const [definition, draft, refusal] = [definitions2[name], state.drafts[name], state.refusals[name]];
    if (!definition || isHidden && draft === void 0) return null;
    const { schema, placeholder } = definition;
    const value = view.values[name];
    const isLocked = view.locked.includes(name);
    const common = { id, name, disabled: isLocked, "aria-describedby": `${id}-help` };
    const acknowledge = async (saving) => await saving && setSaves((before) => before + 1);
    const save = (changed) => acknowledge(store.save(name, changed));
    const saveDraft = () => acknowledge(store.saveDraft(name));
    function edit(text) {
      setSaves(0);
      store.edit(name, text);
    }
    function control() {
      if (schema.type === "boolean") {
        const isOn = (value ?? schema.default) === true;
        return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(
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
        return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("select", { ...common, value: String(value ?? schema.enum[0]), onChange: ({ target }) => save(target.value), children: schema.enum.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("option", { value: choice, children: textOr(t, `choice.${choice}`, choice) }, choice)) });
      }
      const isText = schema.type === "string";
      return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(
        import_dsh_client_ui_primitives2.Input,
        {
          ...common,
          className: isText ? "jev-wide" : "jev-narrow",
          value: draft ?? String(value ?? ""),
          placeholder: hint ?? (isText ? void 0 : placeholder) ?? t("notSet"),
          inputMode: isText ? "text" : "decimal",
          list: choices && `${id}-choices`,
          autoComplete: "off",
          spellCheck: false,
          "aria-invalid": Boolean(refusal),
          onChange: ({ target }) => edit(target.value),
          onBlur: saveDraft,
          onKeyDown: ({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && saveDraft()
        }
      );
    }
    return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(
      Row,
      {
        id,
        label: /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("label", { htmlFor: id, children: textOr(t, `${name}.label`, name) }),
          /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "jev-saved", role: "status", children: saves > 0 && !refusal && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { children: t("saved") }, saves) })
        ] }),
        help: isLocked ? t("locked") : textOr(t, `${name}.help`, "", { default: placeholder ?? "" }),
        note: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Problem, { failure: refusal, t, children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("button", { type: "button", className: "jev-link", onClick: () => edit(), children: t("discard") }) }),
        children: [
          control(),
          choices && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("datalist", { id: `${id}-choices`, children: choices.map((choice) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("option", { value: choice }, choice)) })
        ]
      }
    );
  }

  // js-shim/page/key-field.tsx
  var import_dsh_client_ui_primitives3 = __require("@deepseek-ai/dsh-client-ui-primitives");
  var import_react2 = __require("react");
  var import_jsx_runtime4 = __require("react/jsx-runtime");
  var shownAddress = ({ drafts, view }) => String(drafts.baseUrl ?? view?.values.baseUrl ?? view?.keyUrl).trim();
  var isAddressUnsaved = ({ drafts }) => drafts.baseUrl !== void 0;
  var wasPastedElsewhere = (state) => state.pastedKey?.address !== shownAddress(state);
  function help({ state, view, t }) {
    const url = view.keyUrl;
    if (view.locked.includes("apiKey")) return t("locked");
    if (state.pastedKey && isAddressUnsaved(state)) return t("key.waits", { url });
    if (state.pastedKey) return t(wasPastedElsewhere(state) ? "key.moved" : "key.pasted", { url });
    if (view.isKeyStored) return t("key.stored");
    return view.keyFrom ? t("key.elsewhere", { origin: say(view.keyFrom, t) }) : t("key.help");
  }
  function KeyField({ formRef, failure, onSave, onRemove, ...form }) {
    const { state, view, store, t } = form;
    const id = (0, import_react2.useId)();
    const key = state.pastedKey?.text ?? "";
    (0, import_react2.useEffect)(() => {
      const field = formRef.current?.querySelector("input");
      if (field && field.value !== key) field.value = key;
    }, [formRef, key]);
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
      "form",
      {
        ref: formRef,
        onSubmit: (event) => {
          event.preventDefault();
          onSave();
        },
        children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
          Row,
          {
            id,
            label: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("label", { htmlFor: id, children: t("key.label") }),
            help: help(form),
            note: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Problem, { failure, t }),
            children: /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "jev-wide jev-key", children: [
              /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
                import_dsh_client_ui_primitives3.Input,
                {
                  id,
                  type: "password",
                  autoComplete: "new-password",
                  disabled: view.locked.includes("apiKey"),
                  "aria-describedby": `${id}-help`,
                  "aria-invalid": Boolean(failure),
                  placeholder: view.isKeyStored ? "\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022" : t("key.paste"),
                  onChange: ({ target: { value: text } }) => store.update({ pastedKey: text ? { text, address: shownAddress(state) } : void 0 })
                }
              ),
              key && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", variant: "primary", type: "submit", children: t("key.save") }),
              view.isKeyStored && !key && !isAddressUnsaved(state) && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives3.Button, { size: "sm", variant: "outline", type: "button", onClick: onRemove, children: t("key.remove") })
            ] })
          }
        )
      }
    );
  }

  // js-shim/page/use-request.ts
  var import_react3 = __require("react");
  var situationIn = (view) => JSON.stringify(view && [view.values, view.keyUrl, view.keyFrom, view.problem, view.status.lastCall]);
  function useRequest(store) {
    const [progress, setProgress] = (0, import_react3.useState)({});
    const situation = () => situationIn(store.current().view);
    async function run(request) {
      setProgress({ isBusy: true });
      await store.settled();
      const outcome = await store.send(request);
      setProgress({ ...outcome, situation: situation() });
      return outcome;
    }
    return [progress.isBusy || progress.situation === situation() ? progress : {}, run];
  }

  // js-shim/page/connection.tsx
  var import_jsx_runtime5 = __require("react/jsx-runtime");
  function Services({ state, view, store, t }) {
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(import_jsx_runtime5.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("fieldset", { className: "jev-services", disabled: view.locked.includes("service"), "aria-label": t("service.label"), children: view.services.map(([id, title]) => {
        const isChosen = id === view.status.service;
        return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
          import_dsh_client_ui_primitives4.Pill,
          {
            active: isChosen,
            "aria-pressed": isChosen,
            onClick: () => isChosen || store.save("service", id),
            children: textOr(t, `service.${id}`, title)
          },
          id
        );
      }) }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Problem, { failure: state.refusals.service, t })
    ] });
  }
  function Connection(form) {
    const { state, view, store } = form;
    const { service, model } = view.status;
    const keyForm = (0, import_react4.useRef)(null);
    const [progress, run] = useRequest(store);
    const [subject, setSubject] = (0, import_react4.useState)("connection");
    async function saveKey() {
      const { pastedKey } = store.current();
      const wasAddressUnsaved = isAddressUnsaved(store.current());
      await store.settled();
      const latest = store.current();
      if (!pastedKey || progress.isBusy || isAddressUnsaved(latest)) return;
      const url = (wasAddressUnsaved ? latest.view : view)?.keyUrl ?? "";
      setSubject({ key: pastedKey });
      const { failure: failure2 } = await run({ login: { key: pastedKey.text, url } });
      if (!failure2 && store.current().pastedKey === pastedKey) store.update({ pastedKey: void 0 });
    }
    function removeKey() {
      setSubject({ key: void 0 });
      run({ logout: { url: view.keyUrl } });
    }
    async function test() {
      const hasPastedKey = state.pastedKey && view.keyUrl;
      if (hasPastedKey && wasPastedElsewhere(state)) return keyForm.current?.querySelector("input")?.focus();
      if (hasPastedKey) return saveKey();
      await store.settled();
      if (progress.isBusy) return;
      const refused = ["baseUrl", "model", "accountId"].find((name) => store.current().refusals[name]);
      if (refused) return document.querySelector(`.jev-page [name="${refused}"]`)?.focus();
      setSubject("connection");
      await run({ test: {} });
    }
    const { failure, ...withoutFailure } = progress;
    const isAboutKey = subject !== "connection";
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("section", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Banner, { ...form, test: isAboutKey ? withoutFailure : progress, onTest: test }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Services, { ...form }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Field, { name: "baseUrl", hint: view.keyUrl, isHidden: !view.keyUrl, ...form }),
      view.keyUrl && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
        KeyField,
        {
          ...form,
          formRef: keyForm,
          failure: isAboutKey && subject.key === state.pastedKey ? failure : void 0,
          onSave: saveKey,
          onRemove: removeKey
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Field, { name: "accountId", isHidden: service !== "cloudflare", ...form }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Field, { name: "model", hint: model ?? "", choices: view.models, ...form })
    ] });
  }

  // js-shim/page/playground.tsx
  var import_dsh_client_ui_primitives5 = __require("@deepseek-ai/dsh-client-ui-primitives");
  var import_react5 = __require("react");

  // js-shim/page/answers.tsx
  var import_jsx_runtime6 = __require("react/jsx-runtime");
  var CHANCE_TICKS = [0, 0.5, 1];
  var chanceBar = (label, chance, leads) => ({
    label,
    length: chance,
    figure: chance.toFixed(2),
    leads
  });
  function Scale({ ticks }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { className: "jev-bar", "aria-hidden": true, children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "jev-scale", children: ticks.map((tick) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: tick }, tick)) }) });
  }
  function Bars({ bars, ticks, mark }) {
    if (bars.length === 0) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
      bars.map(({ label, length, figure, leads }) => /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-bar", "data-leads": leads, children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("bdi", { children: label }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("span", { className: "jev-track", children: [
          /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("i", { className: "jev-fill", style: { width: percent(length) } }),
          mark !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("i", { className: "jev-mark", style: { left: percent(mark) } })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: figure })
      ] }, label)),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Scale, { ticks })
    ] });
  }
  function verdict({ kind, leader, value, isNearTie }, t) {
    if (kind !== "noul") return leader;
    return t(isNearTie ? "undecided" : (value ?? 0) > 0.5 ? "yes" : "no");
  }
  function Rubric({ score, levels, t }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-bar", "data-leads": true, children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: t("score") }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "jev-rubric", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("b", { style: { left: percent(score / (levels - 1)) } }) }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: score.toFixed(2) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Scale, { ticks: [...Array(levels).keys()] })
    ] });
  }
  function Answer({ answer, t }) {
    const { id, question, kind, leader, value, bars, hidden, isNearTie } = answer;
    const drawn = bars.map(
      ([label, chance]) => kind === "noul" ? chanceBar(t("chanceOfYes"), chance, true) : chanceBar(label, chance, label === leader)
    );
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-answer", "data-doubtful": isNearTie, children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "jev-heading", children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("bdi", { title: id, children: question || id }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("span", { className: "jev-verdict", children: [
          isNearTie && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "jev-tag", children: t("nearTie") }),
          /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("bdi", { children: verdict(answer, t) })
        ] })
      ] }),
      kind === "score" && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Rubric, { score: value ?? 0, levels: bars.length, t }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Bars, { bars: drawn, ticks: CHANCE_TICKS }),
      hidden > 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "jev-help", children: t("lessLikely", { count: hidden }) })
    ] });
  }
  function Receipt({ card: { model, inputTokens, cost, receipt }, t }) {
    const time = t("milliseconds", { count: count(Math.round(receipt.elapsedMs)) });
    const spent = [time, t("tokens", { count: count(inputTokens) }), cost ?? t("costUnknown")];
    const facts = [
      model,
      ...receipt.cached ? [t("cached")] : spent,
      receipt.uncalibrated && t("uncalibrated"),
      receipt.redactions > 0 && t("redacted", { count: receipt.redactions })
    ];
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "jev-help jev-receipt", children: listed(facts) });
  }
  function Answers({ card, t }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
      card.answers.map((answer) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Answer, { answer, t }, answer.id)),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Receipt, { card, t })
    ] });
  }

  // js-shim/page/playground.tsx
  var import_jsx_runtime7 = __require("react/jsx-runtime");
  function Playground({ state: { playground: text }, view, store, t }) {
    const [checked, setChecked] = (0, import_react5.useState)({});
    const [{ isBusy, failure }, run] = useRequest(store);
    const [asked, setAsked] = (0, import_react5.useState)();
    const { service, model } = view.status;
    (0, import_react5.useEffect)(() => {
      let isLatest = true;
      store.quote(service, model ?? "", text).then(
        (quote2) => isLatest && setChecked({ quote: quote2 }),
        // If the core could not be loaded here, the host still checks the request.
        (flaw2) => isLatest && setChecked(flaw2.code ? { flaw: flaw2 } : {})
      );
      return () => {
        isLatest = false;
      };
    }, [store, service, model, text]);
    const { quote, flaw } = checked;
    async function ask() {
      if (!isBusy && !flaw) setAsked({ text, card: (await run({ ask: text })).card });
    }
    const isCurrent = !isBusy && asked?.text === text;
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { className: "jev-playground", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { children: t("playground") }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { className: "jev-help", children: t("playground.help") }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
        "textarea",
        {
          "aria-label": t("playground.request"),
          "aria-invalid": Boolean(flaw),
          rows: 16,
          spellCheck: false,
          value: text,
          onChange: ({ target }) => store.update({ playground: target.value }),
          onKeyDown: ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && ask()
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "jev-heading", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("span", { className: flaw ? "jev-problem" : "jev-help", role: "status", children: [
          flaw && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Explanation, { failure: flaw, t }),
          quote && t("playground.quote", {
            questions: quote.questions,
            tokens: count(quote.inputTokens),
            cost: quote.cost ?? t("costUnknown")
          })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives5.Button, { variant: "primary", size: "sm", disabled: Boolean(flaw), onClick: ask, children: t(isBusy ? "playground.asking" : "playground.ask") })
      ] }),
      isCurrent && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Problem, { failure, t }),
      isCurrent && asked.card && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "jev-card", children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Answers, { card: asked.card, t }) })
    ] });
  }

  // js-shim/page/usage.tsx
  var import_react6 = __require("react");
  var import_jsx_runtime8 = __require("react/jsx-runtime");
  var STEPS = { ArrowLeft: -1, ArrowRight: 1 };
  function topOfScale(most) {
    const unit = 10 ** Math.floor(Math.log10(Math.max(most, 10)));
    return unit * ([1, 2, 3, 4, 6, 8].find((multiple) => multiple * unit >= most) ?? 10);
  }
  function Chart({ days, t }) {
    const last = days.length - 1;
    const [shown, show] = (0, import_react6.useState)(last);
    const top = topOfScale(Math.max(...days.map(({ inputTokens }) => inputTokens)));
    const describe = ({ date, requests, inputTokens, cost }) => t("usage.day", { date, requests: count(requests), tokens: count(inputTokens), cost });
    const day = days[shown];
    const step = ({ key }) => show(Math.min(last, Math.max(0, shown + (STEPS[key] ?? 0))));
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("figure", { className: "jev-figure jev-help", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("figcaption", { children: t("usage.chart") }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "jev-y-axis", children: [top, top / 2, 0].map((tick) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: count(tick) }, tick)) }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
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
          children: days.map(({ date, inputTokens, requests }, at) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { "data-shown": at === shown, onPointerEnter: () => show(at), children: requests > 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("i", { className: "jev-column", style: { height: percent(inputTokens / top) } }) }, date))
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "jev-heading jev-x-axis", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: days[0]?.date }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: days[last]?.date })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: "jev-chosen-day", children: day && describe(day) })
    ] });
  }
  function Usage({ view: { days, totalCost, status: status2 }, t }) {
    const isEmpty = days.every(({ requests: requests2 }) => requests2 === 0);
    const { requests = 0, failures: failures2 = 0 } = status2.today ?? {};
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("section", { className: "jev-usage", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "jev-heading", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("h3", { children: t("usage") }),
        !isEmpty && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "jev-help", children: t("usage.total", { days: days.length, total: totalCost }) })
      ] }),
      isEmpty ? /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: "jev-empty", children: status2.today ? t("usage.none", { days: days.length }) : t("usage.unknown") }) : /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Chart, { days, t }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("p", { className: "jev-help", children: [
        !isEmpty && t("usage.today", { requests: count(requests), failures: count(failures2) }),
        " ",
        t("usage.counted")
      ] })
    ] });
  }

  // js-shim/page/settings-page.tsx
  var import_jsx_runtime9 = __require("react/jsx-runtime");
  var REFRESH_MS = 3e3;
  var namesIn = (group) => pageForm.groups.find(({ id }) => id === group)?.properties ?? [];
  function Form(form) {
    const { state, view, t } = form;
    const [opensAdvanced] = (0, import_react7.useState)(() => namesIn("advanced").some((name) => state.drafts[name] !== void 0));
    const isGuardOff = (view.values.guard ?? "off") === "off";
    const isHidden = (group, name) => group === "guard" && name !== "guard" && isGuardOff;
    const fields = (group) => namesIn(group).map((name) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Field, { name, isHidden: isHidden(group, name), ...form }, name));
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Connection, { ...form }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Usage, { view, t }),
      ["caps", "features", "guard"].map((group) => /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("section", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("h3", { children: t(`group.${group}`) }),
        fields(group)
      ] }, group)),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Playground, { ...form }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("details", { open: opensAdvanced, children: [
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("summary", { children: t("group.advanced") }),
        fields("advanced")
      ] })
    ] });
  }
  function SettingsPage({ t, store }) {
    const state = (0, import_react7.useSyncExternalStore)(store.subscribe, store.current);
    const { view, viewFailure } = state;
    (0, import_react7.useEffect)(() => {
      let isOpen = true;
      async function keepFresh() {
        if (!isOpen) return;
        if (!document.hidden) await store.refresh();
        setTimeout(keepFresh, REFRESH_MS);
      }
      keepFresh();
      return () => {
        isOpen = false;
        for (const name of Object.keys(store.current().drafts)) store.saveDraft(name);
      };
    }, [store]);
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { className: "jev jev-page", lang: t("language"), children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("header", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("h2", { children: "TypeSafe / Jev" }),
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("p", { className: "jev-help", children: t("intro") })
      ] }),
      view && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Form, { state, view, store, t }),
      !view && (viewFailure ? /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Problem, { failure: viewFailure, t }) : /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("p", { className: "jev-help", children: t("loading") }))
    ] });
  }

  // js-shim/page/store.ts
  function createStore(channel, onUnseenRefusal) {
    let state = { drafts: {}, refusals: {}, playground: sampleRequest.trimEnd() };
    const listeners = /* @__PURE__ */ new Set();
    let queue = Promise.resolve();
    function update(changes) {
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    }
    function inTurn(work) {
      const done = queue.then(work);
      queue = done;
      return done;
    }
    async function send(request) {
      try {
        const { view, card } = await channel.send(request);
        update({ view, viewFailure: void 0 });
        return { card };
      } catch (thrown) {
        const failure = thrown;
        if ("view" in request) update({ viewFailure: failure });
        else await send({ view: {} });
        return { failure };
      }
    }
    function edit(name, text) {
      update({ drafts: { ...state.drafts, [name]: text }, refusals: { ...state.refusals, [name]: void 0 } });
    }
    function save(name, value) {
      const draft = state.drafts[name];
      return inTurn(async () => {
        const { failure } = await send({ save: { [name]: value } });
        const wasEditedMeanwhile = state.drafts[name] !== draft;
        if (wasEditedMeanwhile) return false;
        if (failure) update({ refusals: { ...state.refusals, [name]: failure } });
        else edit(name);
        if (failure && listeners.size === 0) onUnseenRefusal(failure);
        return !failure;
      });
    }
    return {
      current: () => state,
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      update,
      edit,
      save,
      saveDraft(name) {
        const draft = state.drafts[name];
        return draft === void 0 ? void 0 : save(name, draft.trim());
      },
      refresh: () => inTurn(() => send({ view: {} })),
      /** A field saves as the focus leaves it, so the button that took the focus must wait for this. */
      settled: () => queue,
      send,
      quote: channel.quote
    };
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
  --ground: var(--dsw-alias-bg-layer-2, Canvas);
  /* The host's colours are too faint for small text. Mixed with the text's own, they pass 4.5:1 in either theme. */
  --accent-text: color-mix(in srgb, var(--accent) 60%, var(--text));
  --good-text: color-mix(in srgb, var(--good) 55%, var(--text));
  --bad-text: color-mix(in srgb, var(--bad) 70%, var(--text));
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
:where(.jev) :is(h2, h3, p, pre, dl, dd, ul) {
  margin: 0;
}
.jev h2 {
  font-size: 16px;
  font-weight: 500;
  line-height: 24px;
}
.jev-page :is(h3, summary) {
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
.jev :is(input, select):disabled {
  color: var(--quiet);
  opacity: 1;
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
.jev textarea[aria-invalid="true"],
.jev :has(> input[aria-invalid="true"]) {
  border-color: var(--bad);
}

.jev-page {
  container-type: inline-size;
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
  color: var(--bad-text);
  font-size: 12px;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.jev p:is(.jev-problem, .jev-notice) {
  margin-top: 6px;
}
.jev-problem code {
  padding: 0 4px;
  border-radius: 4px;
  background: var(--fill);
  color: var(--text);
  font: var(--mono);
  white-space: pre-wrap;
}
.jev-link {
  padding: 0;
  border: 0;
  background: none;
  color: var(--text);
  font: inherit;
  text-decoration: underline;
  cursor: pointer;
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
  min-width: 0;
  overflow-wrap: anywhere;
}
.jev-banner {
  padding: 8px 8px 10px 14px;
  border-radius: 12px;
  background: var(--fill);
}
.jev-banner .jev-state {
  flex-wrap: wrap;
}
.jev-banner .jev-state > :nth-child(2) {
  flex-basis: 200px;
}
.jev-facts {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 12px;
  margin-top: 6px;
  font-size: 12px;
  line-height: 18px;
}
.jev-facts div {
  display: contents;
}
.jev-facts dt,
.jev-quiet {
  color: var(--quiet);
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
.jev .jev-services > [aria-pressed="true"] {
  color: var(--accent-text);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.jev-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
  padding: 9px 0;
  border-bottom: 1px solid var(--line);
}
.jev-row-text {
  position: relative;
  flex: 1 1 140px;
  min-width: 0;
}
.jev .jev-wide {
  width: 280px;
}
.jev-key {
  display: flex;
  align-items: center;
  gap: 8px;
}
.jev-key > :first-child {
  flex: 1;
  min-width: 0;
}
@container (width < 440px) {
  .jev .jev-wide {
    width: 100%;
  }
}
.jev .jev-narrow {
  width: 110px;
}
.jev :is(.jev-wide, .jev-narrow) input {
  width: 100%;
  text-overflow: ellipsis;
}
.jev input::placeholder {
  color: color-mix(in srgb, var(--quiet) 92%, var(--ground));
}
.jev-saved span {
  position: absolute;
  margin-left: 8px;
  color: var(--good-text);
  font-size: 12px;
  white-space: nowrap;
  animation: jev-vanish 2s forwards;
}
@keyframes jev-vanish {
  to {
    visibility: hidden;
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
.jev-switch:disabled {
  opacity: 0.55;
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

.jev-usage > * + * {
  margin-top: 6px;
}
.jev .jev-empty {
  margin: 6px 0;
  padding: 20px 12px;
  border: 1px dashed var(--line);
  border-radius: 12px;
  color: var(--quiet);
  text-align: center;
}
.jev-figure {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 8px;
  margin: 0;
  font-variant-numeric: tabular-nums;
}
.jev-figure > :is(figcaption, .jev-chosen-day) {
  grid-column: 1 / -1;
}
.jev-figure figcaption {
  margin-bottom: 8px;
}
.jev-chosen-day {
  color: var(--text);
}
.jev-y-axis {
  display: grid;
  align-content: space-between;
  margin: -9px 0;
  text-align: right;
  white-space: nowrap;
}
.jev-x-axis {
  grid-column: 2;
}
.jev-chart {
  display: flex;
  gap: 0.6%;
  height: 84px;
  border-block: 1px solid var(--line);
  background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
}
.jev-chart div {
  display: flex;
  flex: 1;
  align-items: end;
}
.jev-chart [data-shown="true"] {
  background: var(--fill);
}
.jev-column {
  flex: 1;
  min-height: 2px;
  border-radius: 3px 3px 0 0;
  background: color-mix(in srgb, var(--accent) 65%, var(--ground));
}
[data-shown="true"] > .jev-column {
  background: var(--accent);
}

#jev-toast {
  position: fixed;
  z-index: 2000;
  top: 16px;
  left: 50%;
  width: max-content;
  max-width: min(520px, 100vw - 32px);
  margin: 0;
  padding: 10px 14px;
  border: 1px solid var(--bad);
  border-radius: 12px;
  background: var(--ground);
  box-shadow: 0 4px 16px #0003;
  cursor: pointer;
  translate: -50%;
}
`;

  // js-shim/page/toast.ts
  var SHOWN_MS = 12e3;
  var ID = "jev-toast";
  function toast(text) {
    document.getElementById(ID)?.remove();
    const note = Object.assign(document.createElement("p"), {
      id: ID,
      className: "jev",
      role: "alert",
      textContent: text
    });
    note.onclick = () => note.remove();
    setTimeout(() => note.remove(), SHOWN_MS);
    document.body.append(note);
  }

  // js-shim/page/tool-card.tsx
  var import_dsh_client_ui_primitives6 = __require("@deepseek-ai/dsh-client-ui-primitives");

  // js-shim/page/finder-card.tsx
  var import_jsx_runtime10 = __require("react/jsx-runtime");
  function Finding({ card, t }) {
    const { task, outcome, picks, threshold, decision, noneLabel, judged, rosterSize } = card;
    const isPicked = (label) => picks.some(([name]) => name === label);
    const bars = (decision?.answers[0]?.bars ?? []).map(
      ([label, chance]) => label === noneLabel ? chanceBar(t("finder.noneOfThem"), chance, outcome === "none") : chanceBar(label, chance, isPicked(label))
    );
    const conclusion = outcome === "lexical" && picks.length === 0 ? "noWords" : outcome;
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(import_jsx_runtime10.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "jev-answer", "data-doubtful": outcome === "doubtful", children: [
        task && /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("p", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "jev-quiet", children: t("finder.task") }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("bdi", { children: task })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { className: "jev-conclusion", children: t(`finder.${conclusion}`, { threshold, count: rosterSize }) }),
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("ul", { className: "jev-picks", children: picks.map(([name, description]) => /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("li", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("bdi", { children: name }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("bdi", { className: "jev-help", children: description })
        ] }, name)) }),
        /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Bars, { bars: bars.toSorted((a, b) => b.length - a.length), ticks: CHANCE_TICKS, mark: threshold }),
        decision && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { className: "jev-help", children: t("finder.mark", { threshold }) }),
        judged < rosterSize && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { className: "jev-help", children: t("finder.shortlisted", { judged, count: rosterSize }) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Problem, { failure: card.failure, t }),
      decision && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Receipt, { card: decision, t })
    ] });
  }

  // js-shim/page/run-card.tsx
  var import_jsx_runtime11 = __require("react/jsx-runtime");
  function Run({ card, report, t }) {
    const { outcome, rows, answered, failed, pending, blank, uncertain, out } = card;
    const figures = { rows: count(rows), answered: count(answered) };
    const others = [
      failed > 0 && t("run.failed", { count: count(failed) }),
      pending > 0 && outcome !== "estimate" && t("run.pending", { count: count(pending) }),
      blank > 0 && t("run.blank", { count: count(blank) }),
      uncertain > 0 && t("run.uncertain", { count: count(uncertain) }),
      out && t("run.out", { path: out })
    ];
    const spent = [t("tokens", { count: count(card.inputTokens) }), card.cost ?? t("costUnknown")];
    return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)(import_jsx_runtime11.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "jev-answer", children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "jev-conclusion", children: t(outcome === "estimate" ? "run.estimate" : "run.answered", figures) }),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "jev-help", children: listed(others) }),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Problem, { failure: card.failure, t })
      ] }),
      card.tallies.map(([id, tally]) => /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "jev-answer", children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("bdi", { children: id }),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(
          Bars,
          {
            bars: tally.map(([label, got], at) => ({
              label,
              length: got / answered,
              figure: count(got),
              leads: at === 0
            })),
            ticks: [0, figures.answered]
          }
        )
      ] }, id)),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "jev-help jev-receipt", children: listed([outcome === "estimate" && t("run.estimated"), ...card.models, ...spent]) }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("details", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("summary", { className: "jev-help", children: t("report") }),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("pre", { lang: "en", children: report })
      ] })
    ] });
  }

  // js-shim/page/tool-card.tsx
  var import_jsx_runtime12 = __require("react/jsx-runtime");
  var TONES = {
    running: "idle",
    unknown: "idle",
    listing: "idle",
    estimate: "idle",
    none: "idle",
    sure: "good",
    complete: "good",
    doubtful: "warn",
    uncalibrated: "warn",
    similarity: "warn",
    lexical: "warn",
    partial: "warn",
    failed: "bad"
  };
  function outcomeOf(card) {
    if ("rows" in card) return card.outcome;
    if ("task" in card) {
      return card.outcome === "sure" && card.decision?.receipt.uncalibrated ? "uncalibrated" : card.outcome;
    }
    if (card.answers.some(({ isNearTie }) => isNearTie)) return "doubtful";
    return card.receipt.uncalibrated ? "uncalibrated" : "sure";
  }
  function ToolCard({ t, toolName, block, inspect }) {
    const card = block?.meta?.card?.version === 1 ? block.meta.card : void 0;
    const text = block?.content?.map((part) => part.text).join("\n") ?? "";
    const isDone = block?.kind === "tool-result";
    const outcome = !isDone ? "running" : block.isError ? "failed" : card ? outcomeOf(card) : "unknown";
    const tag = textOr(t, `outcome.${outcome}`, "");
    function body() {
      if (block?.meta?.failure) return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Problem, { failure: block.meta.failure, t });
      if (!card) return text && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("pre", { children: text });
      if ("rows" in card) return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Run, { card, report: text, t });
      return "task" in card ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Finding, { card, t }) : /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Answers, { card, t });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "jev jev-card", lang: t("language"), "data-tool": toolName, "data-tone": TONES[outcome], children: [
      /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "jev-state", children: [
        /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "jev-dot", "data-tone": TONES[outcome] }),
        /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("span", { children: [
          "Jev ",
          /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("code", { children: toolName }),
          " ",
          tag && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "jev-tag", "data-tone": TONES[outcome], children: tag })
        ] }),
        inspect && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(import_dsh_client_ui_primitives6.Button, { size: "sm", onClick: inspect, children: t("details") })
      ] }),
      body()
    ] });
  }

  // js-shim/page/entry.tsx
  var import_jsx_runtime13 = __require("react/jsx-runtime");
  var inject = ["slots", "locale", "connection"];
  function apply(context) {
    const { slots, locale } = context;
    context.effect(() => locale.register(packageName, { en, zh }));
    context.effect(() => {
      const sheet = document.head.appendChild(
        Object.assign(document.createElement("style"), { textContent: styles_default + cards_default })
      );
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
    const store = createStore(openChannel(context.connection), (failure) => {
      const t = locale.bind(packageName);
      toast(t("unsaved.toast", { reason: explain(failure, t) }));
    });
    fill("settings.section", { id: packageName, order: 60, label: () => "TypeSafe / Jev" }, ({ t }) => /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(SettingsPage, { t, store }));
    for (const { name } of tools) fill("tool.call.toolview", { key: name }, ToolCard);
  }
  return __toCommonJS(entry_exports);
})();
return page;
} });
