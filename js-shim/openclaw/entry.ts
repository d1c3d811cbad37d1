// The OpenClaw plugin. The host loads it with require(), so nothing that it imports may use top-level await.

import { description, packageName, providerId, slashCommand, tools } from "#glue/constants.js";
import { encode } from "../core/encode.ts";
import { isWanted } from "../core/tools.ts";
import type { Api, DecisionContext } from "./api.ts";
import { call } from "./call.ts";
import { registerCli } from "./cli.ts";
import { defineCommand } from "./commands.ts";
import { ownEntry } from "./config.ts";
import { watchConversations } from "./conversation.ts";
import { defineTool } from "./define-tool.ts";
import { registerGuard } from "./guard.ts";
import { markGateway } from "./secrets.ts";
import { registerTab } from "./tab.ts";

async function evaluate(api: Api, batch: unknown, caller: DecisionContext): Promise<unknown> {
  const context = { model: caller.model, deadlineMonotonicMs: caller.deadlineMonotonicMs };
  return call(api, { name: "evaluate", context }, encode(batch), caller);
}

/** The core ties a key to the address that it first sees beside it, which must happen before the form changes that. */
function startInGateway(api: Api): void {
  markGateway();
  if (ownEntry(api.config)?.config?.apiKey) call(api, { name: "status" }, "", {}).catch(() => {});
}

export default {
  id: packageName,
  name: "Jev decisions",
  description,
  register(api: Api): void {
    api.registerService({ id: packageName, start: () => startInGateway(api) });
    api.registerDecisionProvider({
      id: providerId,
      contractVersion: 1,
      evaluate: (batch, caller) => evaluate(api, batch, caller),
    });
    for (const tool of tools.filter((tool) => isWanted(tool, ownEntry(api.config)?.config))) {
      api.registerTool(defineTool(tool, api), { name: tool.name });
    }
    registerGuard(api);

    for (const name of slashCommand.names) api.registerCommand(defineCommand(name, api));
    watchConversations(api);
    registerCli(api);
    registerTab(api);
  },
};
