import type { Ruling } from "#glue/core.js";
import { objection, stopped, type TakeStep } from "../core/guard.ts";
import type { Call } from "./call.ts";
import type { Context, PreToolDecision, ToolExecution } from "./host.ts";

/** The listener for `tools/pre-execute`. Every other listener is heard first, and only made stricter. */
export function guardOn(context: Context, call: Call, configured: unknown) {
  return async (execution: ToolExecution, next: () => Promise<PreToolDecision>): Promise<PreToolDecision> => {
    const theirs = await next();
    if (configured === "off" || (theirs.kind !== "allow" && theirs.kind !== "ask")) return theirs;
    const { name: tool, agent, callId, signal } = execution;
    const take: TakeStep = (step, input = "") => call({ name: "guard", step }, input, execution);
    const approval = context.get("approval");
    // Under the policy "never" DSH reports that the user refused, though nobody was asked.
    const canAsk = () => Boolean(agent?.session && approval && approval.effectivePolicy?.(agent.session) !== "never");

    let ruling = await objection(take, { tool, given: execution.arguments, canAsk, configured }, (message) =>
      context.logger?.warn(message),
    );
    if (ruling?.approval) {
      // DSH would ask for us, but would not say what the answer was.
      const reason = ruling.approval.text;
      const ask = async () => agent && approval?.request({ agent, toolName: tool, callId, reason, signal });
      const outcome = theirs.kind === "allow" && (await ask().catch(() => undefined));
      // With nobody to ask, DSH gives this reason to the model.
      if (!outcome) return theirs.kind === "allow" ? { kind: "ask", reason: ruling.reason } : theirs;
      ruling = await take<Ruling>({ step: "answered", ruling, outcome }).catch(stopped);
    }
    return ruling?.action === "deny" ? { kind: "deny", reason: ruling.reason } : theirs;
  };
}
