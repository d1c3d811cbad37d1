import { packageName } from "#glue/constants.js";
import type { Hint } from "#glue/core.js";
import type { Call } from "./call.ts";
import type { Agent, Message, PreStep, Step } from "./host.ts";

/** From this version of the session's log, the older way to name a plugin fails the turn. */
const NAMED_KINDS = 4;

function notice({ text, summary }: Hint, agent: Agent | undefined): Message {
  const hasNamedKinds = (agent?.session?.header?.version ?? 0) >= NAMED_KINDS;
  const sender = hasNamedKinds ? { kind: `plugin:${packageName}` } : { kind: "plugin", plugin: packageName };
  const source = { ...sender, form: "notice", summary };
  return { id: crypto.randomUUID(), role: "user", content: [{ type: "text", text }], source };
}

/** A listener for `agent/pre-step`, which fires before every step. A throw from it would fail the turn. */
export function hintBeforeStep(call: Call) {
  return async (step: PreStep, next: () => Promise<Step>): Promise<Step> => {
    const decision = await next();
    try {
      const typed = step.messages.filter(({ source }) => source?.kind === "user").flatMap(({ content }) => content);
      if (decision.kind !== "enter" || typed.length === 0) return decision;
      const hint = await call<Hint | null>({ name: "hint" }, typed.map(({ text }) => text ?? "").join("\n"), step);
      return hint ? { ...decision, messages: [...decision.messages, notice(hint, step.agent)] } : decision;
    } catch {
      return decision;
    }
  };
}
