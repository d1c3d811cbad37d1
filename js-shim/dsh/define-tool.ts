import type { ToolDefinition } from "#glue/constants.js";
import type { Card, ToolOutput } from "#glue/core.js";
import { encodeArguments } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import type { Call } from "./call.ts";
import type { Execution } from "./host.ts";

/** Turns one of the core's tool definitions into a DSH tool. The model reads `summary`, and Code Mode gets the whole value. */
export function defineTool({ name, description, parameters, output }: ToolDefinition, call: Call): object {
  // A card is for the page alone, so it stays out of the value. The host passes the same arguments to both functions.
  const cards = new WeakMap<object, Card>();
  return {
    name,
    description,
    parameters,
    isConcurrencySafe: () => true,
    output: {
      schema: { ...output, properties: { ...output.properties, summary: { type: "string" } } },
      render: (_arguments: unknown, { summary }: { summary: string }) => [{ type: "text", text: summary }],
      presentationMeta: (given: object) => ({ card: cards.get(given) ?? null }),
    },
    async execute(given: unknown, execution: Execution) {
      try {
        const { value, text, card } = await call<ToolOutput>(
          { name: "tool", tool: name },
          encodeArguments(given),
          execution,
        );
        if (card && typeof given === "object" && given) cards.set(given, card);
        return { ...value, summary: text };
      } catch (error) {
        // DSH keeps only an error's message.
        throw error instanceof JevError ? new Error(`${error.message} [${error.code}]`) : error;
      }
    },
  };
}
