import { slashCommand } from "#glue/constants.js";
import type { CommandReply } from "#glue/core.js";
import type { Api, CommandContext } from "./api.ts";
import { call } from "./call.ts";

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
      return call<CommandReply>(api, { name: "command", sender }, context.args ?? "", caller).then(
        ({ text }) => ({ text }),
        (error: Error) => ({ text: error.message }),
      );
    },
  };
}
