import type { ToolDefinition } from "#glue/constants.js";
import type { ToolOutput } from "#glue/core.js";
import { encodeArguments } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import type { Call } from "./call.ts";
import type { Execution } from "./host.ts";

/** Turns one of the core's tool definitions into a DSH tool. The model reads `summary`, and Code Mode gets the whole value. */
export function defineTool({ name, description, parameters, output }: ToolDefinition, call: Call): object {
  return {
    name,
    description,
    parameters,
    isConcurrencySafe: () => true,
    output: {
      schema: { ...output, properties: { ...output.properties, summary: { type: "string" } } },
      render: (_arguments: unknown, { summary }: { summary: string }) => [{ type: "text", text: summary }],
    },
    async execute(given: unknown, execution: Execution) {
      try {
        const { value, text } = await call<ToolOutput>({ name: "tool", tool: name }, encodeArguments(given), execution);
        return { ...value, summary: text };
      } catch (error) {
        // DSH keeps only an error's message.
        throw error instanceof JevError ? new Error(`${error.message} [${error.code}]`) : error;
      }
    },
  };
}
