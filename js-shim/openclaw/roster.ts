import type { Entry } from "#glue/core.js";
import type { Config, ToolContext } from "./api.ts";

/** The host lists skills synchronously and slowly, so its answer is kept for a while. */
const SKILLS_KEPT_MS = 60_000;
const SESSIONS_KEPT = 200;

/** Hooks, tools and commands run in different copies of this module. */
const ROSTERS = Symbol.for("jev-decisions.rosters.v1");
const shared = globalThis as {
  [ROSTERS]?: { tools: Map<string, Entry[]>; skills: Map<string, { until: number; entries: Entry[] }> };
};
shared[ROSTERS] ??= { tools: new Map(), skills: new Map() };
const { tools, skills } = shared[ROSTERS];

const sessionOf = ({ sessionKey, sessionId }: ToolContext) => sessionKey ?? sessionId ?? "";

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
  const { agentId = "" } = context;
  const kept = skills.get(agentId);
  if (kept && performance.now() < kept.until) return kept.entries;
  const { listSkillCommandsForAgents } = await import("openclaw/plugin-sdk/skill-commands-runtime");
  const entries = listSkillCommandsForAgents(agentId ? { cfg, agentIds: [agentId] } : { cfg })
    .filter(({ modelVisible }) => modelVisible !== false)
    .map(({ skillName, description, skillFile }) => ({ name: skillName, description, location: skillFile }));
  skills.set(agentId, { until: performance.now() + SKILLS_KEPT_MS, entries });
  return entries;
}
