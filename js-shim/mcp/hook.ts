// The guard's hook. `src/surfaces/mcp/hook.rs` decides.

import { type CallToolResult, type InputRequiredResult, inputRequired } from "@modelcontextprotocol/server";
import { mcpServer } from "#glue/constants.js";
import type { HookReply } from "#glue/core.js";
import { isNewNotice, waitInShadow } from "../core/guard.ts";
import { call, type Launched, type Request } from "./call.ts";

const printing = (output: object): CallToolResult => ({ content: [{ type: "text", text: JSON.stringify(output) }] });

/** Never rejects, since an agent may run the call when its hook fails. */
export async function answerHook(
  launched: Launched,
  given: unknown,
  request: Request,
  canElicit: boolean,
): Promise<CallToolResult | InputRequiredResult> {
  if (launched.guard === "off") return printing({});
  const context = { canElicit, state: request.requestState<string>(), response: request.inputResponses?.approval };
  const replying = call<HookReply>(launched, { name: "mcpHook", context }, JSON.stringify(given), request).catch(
    (error: Error): HookReply => ({ output: mcpServer.hookStopped, notice: error.message }),
  );
  if (launched.guard === "shadow") return waitInShadow(replying).then(() => printing({}));

  const reply = await replying;
  if ("form" in reply) {
    const approval = inputRequired.elicit(reply.form as Parameters<typeof inputRequired.elicit>[0]);
    return inputRequired({ inputRequests: { approval }, requestState: reply.state });
  }
  return printing(isNewNotice(reply.notice) ? { ...reply.output, systemMessage: reply.notice } : reply.output);
}
