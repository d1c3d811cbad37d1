import { guardUnhookedNotice } from "#glue/constants.js";
import { objection, type TakeStep } from "../core/guard.ts";
import type { Api, ToolContext } from "./api.ts";
import { call } from "./call.ts";
import { ownEntry } from "./config.ts";
import { isInGateway } from "./secrets.ts";

/** The first hook to require approval wins, so ours runs late and never takes the place of another's. */
const PRIORITY = -1000;

/**
 * `agent exec` loads the plugins and their hooks, but never makes the runner that calls them. A runner finds the hooks
 * of the run that it is called in, so it needs none of its own.
 */
async function startHooks(): Promise<void> {
  if (isInGateway()) return;
  const { getGlobalHookRunner } = await import("openclaw/plugin-sdk/plugin-runtime");
  const { initializeGlobalHookRunner } = await import("openclaw/plugin-sdk/hook-runtime");
  // No waiting between these two, or a runner that the host made meanwhile would be replaced, and its hooks lost.
  if (!getGlobalHookRunner()) initializeGlobalHookRunner({ hooks: [], typedHooks: [], plugins: [] });
}

export function registerGuard(api: Api): void {
  // The host loads the plugin afresh when its settings change, and treats calls differently once any hook exists.
  if ((ownEntry(api.config)?.config?.guard ?? "off") === "off") return;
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
    if (ruling?.action !== "ask") return ruling && { block: true, blockReason: ruling.reason };
    return {
      requireApproval: {
        title: `Run ${event.toolName}?`.slice(0, 80),
        description: ruling.reason.slice(0, 512),
        severity: "warning",
        allowedDecisions: ["allow-once", "deny"],
        // The host acts on the answer itself. This only records it.
        onResolution: (outcome: string) => take({ step: "answered", ruling, outcome }).catch(() => {}),
      },
    };
  }
  api.on("before_tool_call", guard, { priority: PRIORITY });
}
