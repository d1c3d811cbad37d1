import { slashCommand } from "#glue/constants.js";
import type { Api, CommandContext } from "./api.ts";
import { call } from "./call.ts";

/** A reply is read as Markdown. Indented, it is a code block, which keeps its columns and which nothing in it can end. */
const asCode = (text: string) => text.trimEnd().replace(/^/gm, "    ");

export function defineCommand(name: string, api: Api): object {
  return {
    name,
    description: slashCommand.description,
    acceptsArgs: true,
    // The host says who the owner is only to a command that requires some scope. The core asks for more where it must.
    requiredScopes: ["operator.write"],
    async handler(context: CommandContext) {
      const sender = { scopes: context.gatewayClientScopes, isOwner: context.senderIsOwner === true };
      // Unlike a tool, a command is not told its workspace.
      const { agent, config } = api.runtime;
      const workspaceDir = context.agentId && agent?.resolveAgentWorkspaceDir?.(config.current(), context.agentId);
      const caller = workspaceDir ? { ...context, workspaceDir } : context;
      const text = await call<string>(api, { name: "command", sender }, context.args ?? "", caller).catch(
        (error: Error) => error.message,
      );
      const [first, ...rest] = text.split("\n");
      const details = rest.join("\n").replace(/^\n+/, "");
      return { text: details ? `${first}\n\n${asCode(details)}` : first };
    },
  };
}
