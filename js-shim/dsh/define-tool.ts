import type { ToolDefinition } from "#glue/constants.js";
import type { Envelope, PageFailure, ToolCard, ToolOutput } from "#glue/core.js";
import { encodeArguments } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import type { Call } from "./call.ts";
import type { Execution } from "./host.ts";

const failures = new WeakMap<Execution, PageFailure>();

/** For `tools/execute`. DSH asks a tool for no card when it fails, so this adds what the page needs to draw one. */
export async function attachFailure(execution: Execution, next: () => Promise<{ isError: boolean }>): Promise<object> {
  const result = await next();
  const failure = failures.get(execution);
  return failure && result.isError ? { ...result, meta: { failure } } : result;
}

/** Turns one of the core's tool definitions into a DSH tool. The model reads `summary`, and Code Mode gets the whole value. */
export function defineTool({ name, description, parameters, output }: ToolDefinition, call: Call): object {
  // A card is for the page alone, so it stays out of the value. The host passes the same arguments to both functions.
  const cards = new WeakMap<object, ToolCard>();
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
        const operation = { name: "toolForPage", tool: name } as const;
        const outcome = await call<Envelope<ToolOutput>>(operation, encodeArguments(given), execution);
        if ("failure" in outcome) {
          failures.set(execution, outcome.failure);
          throw new JevError(outcome.failure);
        }
        const { value, text, card } = outcome.reply;
        if (typeof given === "object" && given) cards.set(given, card);
        return { ...value, summary: text };
      } catch (error) {
        // DSH keeps only an error's message.
        throw error instanceof JevError ? new Error(`${error.message} [${error.code}]`) : error;
      }
    },
  };
}
