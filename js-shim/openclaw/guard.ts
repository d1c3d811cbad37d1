import { guardUnhookedNotice } from "#glue/constants.js";
import { objection, type TakeStep } from "../core/guard.ts";
import type { Api, ToolContext } from "./api.ts";
import { call } from "./call.ts";
import { isGuardOn, ownEntry } from "./config.ts";
import { hookStarter } from "./features.ts";
import { isInGateway } from "./secrets.ts";

/** The first hook to require approval wins, so ours runs late and never takes the place of another's. */
const PRIORITY = -1000;

async function startHooks(): Promise<void> {
  if (isInGateway()) return;
  const start = await hookStarter();
  if (!start) throw new Error("The host has no way to start its hooks.");
  start();
}

export function registerGuard(api: Api): void {
  // The host loads the plugin afresh when its settings change, and treats calls differently once any hook exists.
  if (!isGuardOn(api.config)) return;
  if (api.registrationMode === "discovery") startHooks().catch(() => api.logger.warn(guardUnhookedNotice));

  async function guard(
    event: { toolName: string; params: unknown },
    context: ToolContext & { abortSignal?: AbortSignal },
  ) {
    const configured = ownEntry(api.runtime.config.current())?.config?.guard ?? "off";
    if (configured === "off") return undefined;
    const take: TakeStep = async (step, input = "") =>
      call(api, { name: "guard", step }, input, { ...context, signal: context.abortSignal });
    const guarded = { tool: event.toolName, given: event.params, canAsk: isInGateway, configured };
    const ruling = await objection(take, guarded, (message) => api.logger.warn(message));
    if (!ruling?.approval) return ruling && { block: true, blockReason: ruling.reason };
    return {
      requireApproval: {
        title: ruling.approval.title,
        description: ruling.approval.text,
        severity: "warning",
        allowedDecisions: ["allow-once", "deny"],
        // The host acts on the answer itself. This only records it.
        onResolution: (outcome: string) => take({ step: "answered", ruling, outcome }).catch(() => {}),
      },
    };
  }
  api.on("before_tool_call", guard, { priority: PRIORITY });
}
