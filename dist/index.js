import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  sendOverHttp
} from "./chunk-RSBJJDQF.js";
import {
  encode,
  encodeArguments,
  isWanted,
  longLived,
  objection,
  sendWith,
  stopped
} from "./chunk-3MSKHELH.js";
import {
  Core,
  JevError,
  candidateFields,
  enter,
  nodePort,
  packageName,
  pageFields,
  runOnce,
  skill,
  slashCommand,
  tools
} from "./chunk-ARGFDVIS.js";
import {
  fault
} from "./chunk-XEKPUITF.js";
import "./chunk-2CD3WBFQ.js";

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
function pick(given, fields) {
  if (typeof given !== "object" || given === null) return given;
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(given, field)]));
}
function clientOn(port, setup, whenLoaded) {
  const core = new Core(port, () => encode(setup));
  async function run(operation, input, options) {
    if (whenLoaded) await whenLoaded();
    return JSON.parse(await core.run(encode(operation), encode(input), options));
  }
  return {
    async ask(request, { signal, ...options } = {}) {
      const images = request?.images;
      return Array.isArray(images) && images.every((image) => image instanceof Uint8Array) ? run({ name: "ask", options }, { ...request, images: void 0 }, { signal, images }) : run({ name: "ask", options }, request, { signal });
    },
    map: (job, { signal, ...options } = {}) => run({ name: "map", options }, job, { signal }),
    async resolve(request, { signal, ...options } = {}) {
      const { sentence, candidates: given, model } = request ?? {};
      const candidates = Array.isArray(given) ? given.map((one) => pick(one, candidateFields)) : void 0;
      return run({ name: "resolve", options }, { sentence, candidates, model }, { signal });
    },
    async judge(request, { signal, ...options } = {}) {
      const { claim, page, model } = request ?? {};
      return run({ name: "judge", options }, { claim, page: pick(page, pageFields), model }, { signal });
    },
    models: () => run({ name: "models" }),
    status: () => run({ name: "status" }),
    usage: (options) => run({ ...options, name: "usage" })
  };
}

// js-shim/dsh/roster.ts
async function listInDsh(context, noun, { agent, cwd, signal }) {
  if (noun === "tool") {
    return context.tools.schemas(agent).map(({ name: name2, description }) => ({ name: name2, description }));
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
function setupOf(context, settings, agent, moved) {
  const workspace = moved ?? agent?.session?.header?.cwd;
  const hasOwnVariables = Boolean(context.get("launchEnvironment"));
  return { surface: "dsh", settings, session: sessionOf(context, agent), workspace, hasOwnVariables };
}
function callsOn(context, settings) {
  return async (operation, input, { agent, signal }) => {
    const moved = agent && await context.get("workingDirectory")?.ensure(agent, signal);
    const setup = setupOf(context, settings, agent, moved);
    const port = {
      ...portOn(context),
      roster: async (noun) => JSON.stringify(await listInDsh(context, noun, { agent, cwd: setup.workspace, signal }))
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
      (text) => ({ kind: "success", text }),
      (error) => ({ kind: "error", text: error.message })
    )
  };
}

// js-shim/dsh/define-tool.ts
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
        const { value, text, card } = await call(
          { name: "tool", tool: name2 },
          encodeArguments(given),
          execution
        );
        if (card && typeof given === "object" && given) cards.set(given, card);
        return { ...value, summary: text };
      } catch (error) {
        throw error instanceof JevError ? new Error(`${error.message} [${error.code}]`) : error;
      }
    }
  };
}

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
    if (ruling?.action === "ask") {
      const { reason } = ruling;
      const ask = async () => agent && approval?.request({ agent, toolName: tool, callId, reason, signal });
      const outcome = theirs.kind === "allow" && await ask().catch(() => void 0);
      if (!outcome) return theirs.kind === "allow" ? { kind: "ask", reason } : theirs;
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
  if (message === "ping") return true;
  if (message === "wasm") return readFile(new URL("./core.wasm", import.meta.url), "base64");
  return call({ name: "page" }, JSON.stringify(message), {});
}
function servePage(connection, call) {
  const result = async (message) => {
    try {
      return { ok: true, value: { reply: await answer(call, message) } };
    } catch (error) {
      if (!(error instanceof JevError)) throw error;
      return { ok: true, value: { failure: { code: error.code, message: error.message } } };
    }
  };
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
    const fresh = () => clientOn(portOn(context), setupOf(context, settings, agent));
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
  attempt("auto", () => context.on("agent/pre-step", hintBeforeStep(call)));
  context.inject(
    ["connection", "webServer"],
    ({ connection }) => attempt("the settings page", () => connection && servePage(connection, call))
  );
  attempt("the guard", () => context.on("tools/pre-execute", guardOn(context, call, config?.guard), { prepend: true }));
  context.inject(
    ["skills"],
    ({ skills }) => attempt("the skill", () => skills?.register({ ...skill, source: "runtime" }))
  );
}

// js-shim/library/calibration.ts
function textOrThrow(outcome) {
  if (typeof outcome === "string") return outcome;
  throw new JevError(outcome);
}
var asNumber = (value) => typeof value === "number" || typeof value === "boolean" ? +value : Number.NaN;
function calibrate(name2, samples, options = {}) {
  const labels = new Float64Array(samples.length);
  const scores = new Float64Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    labels[index] = asNumber(samples[index]?.label);
    scores[index] = asNumber(samples[index]?.score);
  }
  const [title, targets] = [String(name2), encode(options)];
  const found = JSON.parse(textOrThrow(enter((core) => core.calibrate(title, labels, scores, targets))));
  for (const miss of [...found.missed, ...found.flagged, ...found.worst]) {
    const id = samples[miss.row - 1]?.id;
    if (id !== void 0) miss.id = String(id);
  }
  return found;
}
function formatCalibration(calibration) {
  const json = encode(calibration);
  return textOrThrow(enter((core) => core.formatCalibration(json)));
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
    ({ id, label, score }) => score !== void 0 && Number.isFinite(score) ? [{ id, label, score }] : []
  );
  return { samples, errors: results.length - samples.length };
}

// js-shim/library/node.ts
function createClient({ fetch: fetch2, ...settings } = {}) {
  return clientOn(nodePort(fetch2 ? sendWith(fetch2) : sendByDefault), { surface: "library", settings });
}
export {
  JevError,
  apply,
  calibrate,
  createClient,
  formatCalibration,
  inject,
  name,
  replay,
  samplesOf
};
