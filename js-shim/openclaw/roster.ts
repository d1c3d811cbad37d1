import type { Entry } from "#glue/core.js";
import { processWideMap } from "../node/process-wide.ts";
import type { Config, ToolContext } from "./api.ts";
import { skillLister } from "./features.ts";

/** Bounds the memory that a long-running gateway spends on this. */
const SESSIONS_KEPT = 200;

const tools = processWideMap<Entry[]>("tools.v1");
const sessionOf = ({ sessionKey, sessionId }: ToolContext) => sessionKey ?? sessionId ?? "";
const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

/** The hook `llm_input` is the only place where the host shows a plugin its tools. */
export function rememberTools(offered: Partial<Entry>[], context: ToolContext): void {
  tools.delete(sessionOf(context));
  tools.set(
    sessionOf(context),
    offered.map(({ name = "", description = "" }) => ({ name, description })),
  );
  for (const oldest of [...tools.keys()].slice(0, -SESSIONS_KEPT)) tools.delete(oldest);
}

export async function listInOpenClaw(cfg: Config, noun: string, context: ToolContext): Promise<Entry[] | undefined> {
  if (noun === "tool") return tools.get(sessionOf(context));
  const listSkills = await skillLister();
  if (!listSkills) return undefined;
  // An older host reads the skills synchronously whenever they have changed, so that gets a turn of the event loop to itself.
  await nextTurn();
  const skills = await listSkills(context.agentId ? { cfg, agentIds: [context.agentId] } : { cfg });
  await nextTurn();
  return skills
    .filter(({ modelVisible }) => modelVisible !== false)
    .map(({ skillName, description, skillFile }) => ({ name: skillName, description, location: skillFile }));
}
