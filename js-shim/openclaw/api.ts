// What OpenClaw hands to a plugin, as far as we use it.

import type { IncomingMessage, ServerResponse } from "node:http";

export interface PluginEntry {
  config?: { apiKey?: unknown; tools?: unknown; guard?: unknown };
  hooks?: { allowConversationAccess?: boolean };
}

export interface Config {
  plugins?: { allow?: string[]; entries?: Record<string, PluginEntry | undefined> };
  secrets?: { providers?: Record<string, { path?: string } | undefined> };
  models?: { providers?: Record<string, { apiKey?: unknown } | undefined> };
}

export interface ToolContext {
  agentId?: string;
  sessionId?: string;
  sessionKey?: string;
  workspaceDir?: string;
}

export interface CommandContext extends ToolContext {
  args?: string;
  senderIsOwner?: boolean;
  gatewayClientScopes?: readonly string[];
}

export interface DecisionContext {
  model: string;
  signal: AbortSignal;
  deadlineMonotonicMs: number;
  /** From 2026.10.5. */
  isAdmissible?(): boolean;
}

/** As much of Commander as we use. */
export interface CliCommand {
  command(name: string): CliCommand;
  description(text: string): CliCommand;
  helpOption(isOn: false): CliCommand;
  allowUnknownOption(): CliCommand;
  argument(form: string): CliCommand;
  action(run: (typed: string[]) => Promise<void>): CliCommand;
}

export interface SessionEntry {
  sessionId: string;
  spawnedBy?: string;
}

export interface Api {
  /** Where the plugin is installed. The code runs from a copy elsewhere. */
  rootDir: string;
  /** "full" when the host has activated its plugins, and "discovery" when it has only loaded them for a run. */
  registrationMode: string;
  /** As it was when the plugin was loaded. A change to our entry loads it again. */
  config?: Config;
  /** Throws while the host is only collecting CLI metadata, so it is not touched during `register`. */
  runtime: {
    config: {
      current(): Config;
      mutateConfigFile(change: { afterWrite: object; mutate(draft: Record<string, unknown>): void }): Promise<unknown>;
    };
    agent?: {
      resolveAgentWorkspaceDir?(config: Config, agentId: string): string;
      session?: {
        getSessionEntry?(where: object): SessionEntry | undefined;
        getSessionEntryAsync?(where: object): Promise<SessionEntry | undefined>;
      };
    };
    state?: { resolveStateDir(env: object): string };
  };
  session?: { controls?: { registerControlUiDescriptor?(descriptor: object): void } };
  on(hook: string, listener: (event: never, context: never) => unknown, options?: { priority: number }): void;
  registerCli(register: (cli: { program: CliCommand }) => void, options: { descriptors: object[] }): void;
  registerHttpRoute(route: {
    path: string;
    auth: "gateway";
    match: "prefix";
    handler(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
  }): void;
  registerTool(factory: (context: ToolContext) => object, options: { name: string }): void;
  registerCommand(command: object): void;
  logger: { warn(message: string): void };
  registerService(service: { id: string; start(): void }): void;
  registerDecisionProvider(provider: {
    id: string;
    contractVersion: 1;
    evaluate(batch: unknown, context: DecisionContext): Promise<unknown>;
  }): void;
}
