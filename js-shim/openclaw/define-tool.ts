import type { ToolDefinition } from "#glue/constants.js";
import type { ToolOutput } from "#glue/core.js";
import { JevError } from "../core/error.ts";
import type { Api, ToolContext } from "./api.ts";
import { call } from "./call.ts";
import { open, seal } from "./envelope.ts";

/** Turns one of the core's tool definitions into an OpenClaw tool factory. */
export function defineTool({ name, label, description, parameters }: ToolDefinition, api: Api) {
  return (context: ToolContext) => ({
    name,
    label,
    description,
    parameters,
    // Tool Search would otherwise hide the schema, and hand the model each result twice.
    catalogMode: "direct-only",
    prepareArguments: (given: unknown) => seal(given, parameters),
    async execute(_callId: string, given: unknown, signal?: AbortSignal) {
      try {
        const { text, value } = await call<ToolOutput>(api, { name: "tool", tool: name }, open(given, parameters), {
          ...context,
          signal,
        });
        return { content: [{ type: "text", text }], details: value };
      } catch (error) {
        // The host logs the arguments of a call that throws.
        if (!(error instanceof JevError)) throw error;
        const { code, message } = error;
        return {
          content: [{ type: "text", text: `Error: ${message} [${code}]` }],
          details: { status: "error", error: { code, message } },
          isError: true,
        };
      }
    },
  });
}
