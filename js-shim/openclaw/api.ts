// What OpenClaw hands to a plugin, as far as we use it.

export interface Config {
  plugins?: { entries?: Record<string, { config?: { apiKey?: unknown } } | undefined> };
  models?: { providers?: Record<string, { apiKey?: unknown } | undefined> };
}

export interface ToolContext {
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

export interface Api {
  /** Where the plugin is installed. The code runs from a copy elsewhere. */
  rootDir: string;
  /** Throws while the host is only collecting CLI metadata, so it is not touched during `register`. */
  runtime: { config: { current(): Config } };
  registerTool(factory: (context: ToolContext) => object, options: { name: string }): void;
  registerCommand(command: object): void;
  registerService(service: { id: string; start(): void }): void;
  registerDecisionProvider(provider: {
    id: string;
    contractVersion: 1;
    evaluate(batch: unknown, context: DecisionContext): Promise<unknown>;
  }): void;
}
