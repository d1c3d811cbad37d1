import type { Entry } from "#glue/core.js";
import type { Agent, Context } from "./host.ts";

/** Without the agent, the web profile lists only a few tools and none of the project's skills. */
export async function listInDsh(
  context: Context,
  noun: "skill" | "tool",
  { agent, cwd, signal }: { agent: Agent | undefined; cwd: string | undefined; signal: AbortSignal | undefined },
): Promise<Entry[] | undefined> {
  if (noun === "tool") {
    const tools = context.tools.schemas?.(agent) ?? context.tools.getAll?.(agent);
    // In Code Mode `getAll` shows only the tool that wraps the others, which is no list to choose from.
    if (tools?.length === 1 && tools[0]?.name === "run_code") return undefined;
    return tools?.map(({ name, description }) => ({ name, description }));
  }
  const skills = await context.get("skills")?.list({ cwd, scope: agent, signal });
  return skills
    ?.filter(({ invocation }) => invocation?.modelInvocable !== false)
    .map(({ name, description, whenToUse, resourceBase }) => ({
      name,
      description: whenToUse ? `${description} ${whenToUse}` : description,
      location: resourceBase?.path,
    }));
}
