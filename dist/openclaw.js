import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  encode,
  encodeArguments,
  isWanted,
  longLived,
  objection,
  receive,
  requestInit
} from "./chunk-3MSKHELH.js";
import {
  JevError,
  cliCommand,
  description,
  enter,
  guardExecNotice,
  nodePort,
  packageName,
  providerId,
  runOnce,
  slashCommand,
  tools
} from "./chunk-ARGFDVIS.js";
import {
  abortable,
  fault
} from "./chunk-XEKPUITF.js";
import {
  processWideMap
} from "./chunk-ZTIXKOZV.js";
import "./chunk-2CD3WBFQ.js";

// js-shim/openclaw/config.ts
var ownEntry = (config) => config?.plugins?.entries?.[packageName];
function hostConfig(api, config) {
  const entries = { [packageName]: ownEntry(config), [providerId]: config.plugins?.entries?.[providerId] };
  return {
    stateDir: api.runtime.state?.resolveStateDir(),
    secretsFile: config.secrets?.providers?.[packageName]?.path,
    plugins: { allow: config.plugins?.allow, entries }
  };
}
function apply(tree, { path: [name = "", ...path], value }) {
  if (path.length === 0) {
    if (value === null) delete tree[name];
    else tree[name] = value;
  } else if (value !== null || tree[name]) {
    tree[name] ??= {};
    apply(tree[name], { path, value });
  }
}
async function editConfig(api, edits) {
  await api.runtime.config.mutateConfigFile({
    afterWrite: { mode: "auto" },
    mutate(draft) {
      for (const edit of edits) apply(draft, edit);
    }
  });
}

// js-shim/openclaw/roster.ts
var SKILLS_KEPT_MS = 6e4;
var SESSIONS_KEPT = 200;
var ROSTERS = /* @__PURE__ */ Symbol.for("jev-decisions.rosters.v1");
var shared = globalThis;
shared[ROSTERS] ??= { tools: /* @__PURE__ */ new Map(), skills: /* @__PURE__ */ new Map() };
var { tools: tools2, skills } = shared[ROSTERS];
var sessionOf = ({ sessionKey, sessionId }) => sessionKey ?? sessionId ?? "";
function rememberTools(offered, context) {
  tools2.delete(sessionOf(context));
  tools2.set(
    sessionOf(context),
    offered.map(({ name = "", description: description2 = "" }) => ({ name, description: description2 }))
  );
  for (const oldest of [...tools2.keys()].slice(0, -SESSIONS_KEPT)) tools2.delete(oldest);
}
async function listInOpenClaw(cfg, noun, context) {
  if (noun === "tool") return tools2.get(sessionOf(context));
  const { agentId = "" } = context;
  const kept = skills.get(agentId);
  if (kept && performance.now() < kept.until) return kept.entries;
  const { listSkillCommandsForAgents } = await import("openclaw/plugin-sdk/skill-commands-runtime");
  const entries = listSkillCommandsForAgents(agentId ? { cfg, agentIds: [agentId] } : { cfg }).filter(({ modelVisible }) => modelVisible !== false).map(({ skillName, description: description2, skillFile }) => ({ name: skillName, description: description2, location: skillFile }));
  skills.set(agentId, { until: performance.now() + SKILLS_KEPT_MS, entries });
  return entries;
}

// js-shim/openclaw/secrets.ts
var IN_GATEWAY = /* @__PURE__ */ Symbol.for("jev-decisions.in-gateway.v1");
var shared2 = globalThis;
function markGateway() {
  shared2[IN_GATEWAY] = true;
}
function withRealStateFolder(rootDir) {
  if (!isUnderAgentExec()) return process.env;
  return { ...process.env, OPENCLAW_STATE_DIR: /^(.*)[\\/](?:extensions|git|npm)[\\/]/.exec(rootDir)?.[1] };
}
var isUnderAgentExec = () => process.env.OPENCLAW_STATE_DIR?.includes("openclaw-agent-exec-") === true;
var isInGateway = () => shared2[IN_GATEWAY] === true;
async function resolveSecret(config, path, rootDir) {
  const sdk = await import("openclaw/plugin-sdk/secret-input-runtime");
  const isOwn = path === "apiKey";
  const holder = isOwn ? config.plugins?.entries?.[packageName]?.config : config.models?.providers?.[providerId];
  const { value } = shared2[IN_GATEWAY] ? sdk.getPreparedPluginSecretInput(packageName, path) : await sdk.resolveConfiguredSecretInputString({
    config,
    env: withRealStateFolder(rootDir),
    value: holder?.apiKey,
    path
  });
  return value ? { value } : void 0;
}

// js-shim/openclaw/transport.ts
var pools = processWideMap("connections.v1");
var keptAliveFetch;
async function loadKeptAliveFetch() {
  const hostFetch = (await import("openclaw/plugin-sdk/runtime-fetch").catch(() => void 0))?.fetchWithRuntimeDispatcher;
  if (!hostFetch) return void 0;
  return async (url, init) => {
    const { origin } = new URL(url);
    const isDirect = init.dispatcher?.constructor.name === "Agent";
    const pool = isDirect ? pools.get(origin) ?? longLived(init.dispatcher) : void 0;
    if (!pool) return hostFetch(url, init);
    pools.set(origin, pool);
    try {
      return await hostFetch(url, { ...init, dispatcher: pool });
    } catch (error) {
      if (pools.delete(origin)) pool.close().catch(() => {
      });
      throw error;
    }
  };
}
var sendGuarded = (url, headers, body, proxy) => abortable(async (signal) => {
  const { fetchWithSsrFGuard } = await import("openclaw/plugin-sdk/ssrf-runtime");
  keptAliveFetch ??= loadKeptAliveFetch();
  try {
    const { response, release } = await fetchWithSsrFGuard({
      url,
      init: requestInit(headers, body, signal),
      signal,
      policy: { allowedOrigins: [new URL(url).origin] },
      fetchImpl: await keptAliveFetch,
      maxRedirects: 0,
      mode: proxy ? "trusted_env_proxy" : "strict",
      // The host's debug capture would record the key and the state.
      capture: false
    });
    return await receive(response).finally(release);
  } catch (error) {
    const { name } = error;
    if (name === "GuardedFetchRedirectError") return { status: 0, headers: "", body: new Uint8Array() };
    throw name === "SsrFBlockedError" ? fault("BLOCKED") : error;
  }
});

// js-shim/openclaw/call.ts
function call(api, operation, input, caller) {
  const config = api.runtime.config.current();
  const port = {
    ...nodePort(sendGuarded),
    credential: (path) => resolveSecret(config, path, api.rootDir),
    roster: async (noun) => JSON.stringify(await listInOpenClaw(config, noun, caller)),
    edit: (edits) => editConfig(api, JSON.parse(edits)),
    ...caller.terminal && { terminal: caller.terminal },
    maySend: () => caller.isAdmissible?.() ?? true
  };
  const setup = {
    surface: "openclaw",
    settings: config.plugins?.entries?.[packageName]?.config ?? {},
    providerEntry: config.models?.providers?.[providerId],
    hostConfig: hostConfig(api, config),
    session: caller.sessionId ?? caller.sessionKey,
    workspace: caller.workspaceDir
  };
  return runOnce(port, setup, operation, input, caller.signal);
}

// js-shim/openclaw/cli.ts
var COULD_NOT_JUDGE = 2;
function registerCli(api) {
  async function run(typed) {
    process.exitCode = COULD_NOT_JUDGE;
    const { terminal } = await import("./terminal-NUOKAZOJ.js");
    process.exitCode = await call(api, { name: "cli", arguments: typed }, "", { terminal });
    terminal.releaseInput();
  }
  api.registerCli(
    ({ program }) => {
      const command = program.command(cliCommand.name).description(cliCommand.description);
      command.helpOption(false).allowUnknownOption().argument("[arguments...]").action(run);
    },
    { descriptors: [cliCommand] }
  );
}

// js-shim/openclaw/commands.ts
var asCode = (text) => text.trimEnd().replace(/^/gm, "    ");
function defineCommand(name, api) {
  return {
    name,
    description: slashCommand.description,
    acceptsArgs: true,
    // The host says who the owner is only to a command that requires some scope. The core asks for more where it must.
    requiredScopes: ["operator.write"],
    async handler(context) {
      const sender = { scopes: context.gatewayClientScopes, isOwner: context.senderIsOwner === true };
      const { agent, config } = api.runtime;
      const workspaceDir = context.agentId && agent?.resolveAgentWorkspaceDir(config.current(), context.agentId);
      const caller = workspaceDir ? { ...context, workspaceDir } : context;
      const text = await call(api, { name: "command", sender }, context.args ?? "", caller).catch(
        (error) => error.message
      );
      const [first, ...rest] = text.split("\n");
      const details = rest.join("\n").replace(/^\n+/, "");
      return { text: details ? `${first}

${asCode(details)}` : first };
    }
  };
}

// js-shim/openclaw/conversation.ts
function watchConversations(api) {
  if (ownEntry(api.config)?.hooks?.allowConversationAccess !== true) return;
  api.on("llm_input", ({ tools: tools3 }, context) => {
    if (tools3) rememberTools(tools3, context);
  });
  api.on("before_prompt_build", async ({ prompt }, context) => {
    const hint = await call(api, { name: "hint" }, prompt, context).catch(() => null);
    return hint ? { prependContext: hint.text } : void 0;
  });
}

// js-shim/openclaw/define-tool.ts
function defineTool({ name, label, description: description2, parameters }, api) {
  return (context) => ({
    name,
    label,
    description: description2,
    parameters,
    // Tool Search would otherwise hide the schema, and hand the model each result twice.
    catalogMode: "direct-only",
    prepareArguments(given) {
      const json = encodeArguments(given);
      const sealed = enter((core) => core.sealArguments(name, json));
      return sealed ? JSON.parse(sealed) : given;
    },
    async execute(_callId, given, signal) {
      try {
        const { text, value } = await call(api, { name: "tool", tool: name }, encodeArguments(given), {
          ...context,
          signal
        });
        return { content: [{ type: "text", text }], details: value };
      } catch (error) {
        if (!(error instanceof JevError)) throw error;
        const { code, message } = error;
        return {
          content: [{ type: "text", text: `Error: ${message} [${code}]` }],
          details: { status: "error", error: { code, message } },
          isError: true
        };
      }
    }
  });
}

// js-shim/openclaw/guard.ts
var PRIORITY = -1e3;
function registerGuard(api) {
  if ((ownEntry(api.config)?.config?.guard ?? "off") === "off") return;
  if (isUnderAgentExec()) api.logger.warn(guardExecNotice);
  async function guard(event, context) {
    const configured = ownEntry(api.runtime.config.current())?.config?.guard ?? "off";
    if (configured === "off") return void 0;
    const take = async (step, input = "") => call(api, { name: "guard", step }, input, { ...context, signal: context.abortSignal });
    const guarded = { tool: event.toolName, given: event.params, canAsk: isInGateway, configured };
    const ruling = await objection(take, guarded, (message) => api.logger.warn(message));
    if (ruling?.action !== "ask") return ruling && { block: true, blockReason: ruling.reason };
    return {
      requireApproval: {
        title: `Run ${event.toolName}?`.slice(0, 80),
        description: ruling.reason.slice(0, 512),
        severity: "warning",
        allowedDecisions: ["allow-once", "deny"],
        // The host acts on the answer itself. This only records it.
        onResolution: (outcome) => take({ step: "answered", ruling, outcome }).catch(() => {
        })
      }
    };
  }
  api.on("before_tool_call", guard, { priority: PRIORITY });
}

// js-shim/openclaw/tab.ts
function registerTab(api) {
  const path = `/plugins/${packageName}/status`;
  api.registerHttpRoute({
    path,
    auth: "gateway",
    match: "prefix",
    async handler(_request, response) {
      const html = await call(api, { name: "tab" }, "", {});
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" }).end(html);
      return true;
    }
  });
  api.session?.controls?.registerControlUiDescriptor({ surface: "tab", id: "status", label: "Jev decisions", path });
}

// js-shim/openclaw/entry.ts
async function evaluate(api, batch, caller) {
  const context = { model: caller.model, deadlineMonotonicMs: caller.deadlineMonotonicMs };
  return call(api, { name: "evaluate", context }, encode(batch), caller);
}
var entry_default = {
  id: packageName,
  name: "Jev decisions",
  description,
  register(api) {
    api.registerService({ id: packageName, start: markGateway });
    api.registerDecisionProvider({
      id: providerId,
      contractVersion: 1,
      evaluate: (batch, caller) => evaluate(api, batch, caller)
    });
    for (const tool of tools.filter((tool2) => isWanted(tool2, ownEntry(api.config)?.config))) {
      api.registerTool(defineTool(tool, api), { name: tool.name });
    }
    registerGuard(api);
    for (const name of slashCommand.names) api.registerCommand(defineCommand(name, api));
    watchConversations(api);
    registerCli(api);
    registerTab(api);
  }
};
export {
  entry_default as default
};
