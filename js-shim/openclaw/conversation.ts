import type { Hint } from "#glue/core.js";
import type { Api, ToolContext } from "./api.ts";
import { call } from "./call.ts";
import { ownEntry } from "./config.ts";
import { rememberTools } from "./roster.ts";

/** The host drops these hooks, and logs a complaint, unless the operator has allowed them. */
export function watchConversations(api: Api): void {
  if (ownEntry(api.config)?.hooks?.allowConversationAccess !== true) return;
  api.on("llm_input", ({ tools }: { tools?: object[] }, context: ToolContext) => {
    if (tools) rememberTools(tools, context);
  });
  api.on("before_prompt_build", async ({ prompt }: { prompt: string }, context: ToolContext) => {
    const hint = await call<Hint | null>(api, { name: "hint" }, prompt, context).catch(() => null);
    return hint ? { prependContext: hint.text } : undefined;
  });
}
