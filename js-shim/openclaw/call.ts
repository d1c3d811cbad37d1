import { packageName, providerId } from "#glue/constants.js";
import type { Operation } from "#glue/core.js";
import { runOnce } from "../core/runtime.ts";
import { nodePort } from "../node/port.ts";
import type { Terminal } from "../node/terminal.ts";
import type { Api, ToolContext } from "./api.ts";
import { editConfig, hostConfig } from "./config.ts";
import { listInOpenClaw } from "./roster.ts";
import { resolveSecret } from "./secrets.ts";
import { sendGuarded } from "./transport.ts";

export interface Caller extends ToolContext {
  signal?: AbortSignal | undefined;
  isAdmissible?(): boolean;
  terminal?: Terminal;
}

/** The configuration is read on every call, since `api.pluginConfig` goes stale. */
export function call<T>(api: Api, operation: Operation, input: string, caller: Caller): Promise<T> {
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
    settings: config.plugins?.entries?.[packageName]?.config ?? {},
    providerEntry: config.models?.providers?.[providerId],
    hostConfig: hostConfig(api, config),
    session: caller.sessionId ?? caller.sessionKey,
    workspace: caller.workspaceDir,
  } as const;
  return runOnce(port, setup, operation, input, caller.signal);
}
