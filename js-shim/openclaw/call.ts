import { providerId } from "#glue/constants.js";
import type { Operation, Setup } from "#glue/core.js";
import { runOnce } from "../core/runtime.ts";
import { compileInBackground, nodePort } from "../node/port.ts";
import type { Terminal } from "../node/terminal.ts";
import type { Api, ToolContext } from "./api.ts";
import { editConfig, hostConfig, ownEntry } from "./config.ts";
import { missingFeatures, sessionReader } from "./features.ts";
import { listInOpenClaw } from "./roster.ts";
import { resolveSecret } from "./secrets.ts";
import { sendGuarded } from "./transport.ts";

export interface Caller extends ToolContext {
  signal?: AbortSignal | undefined;
  isAdmissible?(): boolean;
  terminal?: Terminal;
}

/** A subagent works for the session that started it, whose switches and cap therefore hold for it too. */
async function sessionOf(api: Api, { agentId, sessionId, sessionKey }: ToolContext): Promise<string | undefined> {
  const entryOf = (where: { sessionKey: string; agentId?: string | undefined }) =>
    sessionReader(api)?.({ ...where, hydrateSkillPromptRefs: false });
  let id = sessionId ?? sessionKey;
  const seen = new Set([sessionKey]);
  for (let parent = sessionKey && (await entryOf({ sessionKey, agentId }))?.spawnedBy; parent && !seen.has(parent);) {
    seen.add(parent);
    const entry = await entryOf({ sessionKey: parent });
    id = entry?.sessionId ?? parent;
    parent = entry?.spawnedBy;
  }
  return id;
}

const mayShowStatus = (operation: Operation) =>
  operation.name === "cli" ? operation.arguments.includes("status") : ["command", "tab"].includes(operation.name);

/** The configuration is read on every call, since `api.pluginConfig` goes stale. */
export async function call<T>(api: Api, operation: Operation, input: string, caller: Caller): Promise<T> {
  await compileInBackground();
  const config = api.runtime.config.current();
  const port = {
    ...nodePort(sendGuarded),
    credential: (path: string) => resolveSecret(config, path, api.rootDir),
    roster: async (noun: string) => JSON.stringify(await listInOpenClaw(config, noun, caller)),
    edit: (edits: string) => editConfig(api, JSON.parse(edits)),
    ...(caller.terminal && { terminal: caller.terminal }),
    maySend: () => caller.isAdmissible?.() ?? true,
  };
  const setup: Setup = {
    surface: "openclaw",
    settings: ownEntry(config)?.config ?? {},
    providerEntry: config.models?.providers?.[providerId],
    hostConfig: hostConfig(api, config),
    session: await sessionOf(api, caller),
    missingFeatures: mayShowStatus(operation) ? await missingFeatures(api, config) : [],
    workspace: caller.workspaceDir,
  };
  return runOnce(port, setup, operation, input, caller.signal);
}
