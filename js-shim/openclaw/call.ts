import { providerId } from "#glue/constants.js";
import type { Operation } from "#glue/core.js";
import { runOnce } from "../core/runtime.ts";
import { compileInBackground, nodePort } from "../node/port.ts";
import type { Terminal } from "../node/terminal.ts";
import type { Api, ToolContext } from "./api.ts";
import { editConfig, hostConfig, ownEntry } from "./config.ts";
import { listInOpenClaw } from "./roster.ts";
import { resolveSecret } from "./secrets.ts";
import { sendGuarded } from "./transport.ts";

export interface Caller extends ToolContext {
  signal?: AbortSignal | undefined;
  isAdmissible?(): boolean;
  terminal?: Terminal;
}

/** A subagent works for the session that started it, whose switches and cap therefore hold for it too. */
function sessionOf(api: Api, { agentId, sessionId, sessionKey }: ToolContext): string | undefined {
  const entryOf = (where: { sessionKey: string; agentId?: string | undefined }) =>
    api.runtime.agent?.session?.getSessionEntry({ ...where, hydrateSkillPromptRefs: false });
  let id = sessionId ?? sessionKey;
  const seen = new Set([sessionKey]);
  for (let parent = sessionKey && entryOf({ sessionKey, agentId })?.spawnedBy; parent && !seen.has(parent); ) {
    seen.add(parent);
    const entry = entryOf({ sessionKey: parent });
    id = entry?.sessionId ?? parent;
    parent = entry?.spawnedBy;
  }
  return id;
}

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
  const setup = {
    surface: "openclaw",
    settings: ownEntry(config)?.config ?? {},
    providerEntry: config.models?.providers?.[providerId],
    hostConfig: hostConfig(api, config),
    session: sessionOf(api, caller),
    workspace: caller.workspaceDir,
  } as const;
  return runOnce(port, setup, operation, input, caller.signal);
}
