import type { Edit, HostFeature, Operation, Setup } from "#glue/core.js";
import { fault, type Port } from "../core/port.ts";
import { runOnce } from "../core/runtime.ts";
import { compileInBackground, nodePort } from "../node/port.ts";
import { sendByDefault } from "../node/transport.ts";
import type { Agent, Context, Execution } from "./host.ts";
import { listInDsh } from "./roster.ts";

export type Call = <T>(operation: Operation, input: string, execution: Execution) => Promise<T>;

export function portOn(context: Context): Port {
  const port = nodePort(sendByDefault);
  const launch = context.get("launchEnvironment");
  return {
    ...port,
    // The third layer, "project-env", is the checked-out repository's own .env.
    variable: launch ? (name) => launch.getFrom(name, ["process", "user-env"])?.value : port.variable,
    credential: async (name) => context.get("credentials")?.resolve(name),
    async edit(edits) {
      const store = context.get("credentials");
      if (!store) throw fault("EROFS");
      for (const { path, value } of JSON.parse(edits) as Edit[]) {
        await (value === null ? store.unset(path.join()) : store.set(path.join(), String(value)));
      }
    },
  };
}

/** A subagent works for the session that started it, whose switches and cap therefore hold for it too. */
function sessionOf(context: Context, agent: Agent | undefined): string | undefined {
  let id = agent?.id;
  for (let header = agent?.session?.header; header?.origin === "subagent" && header.parentSession;) {
    id = header.parentSession;
    header = context.get("sessions")?.get(id)?.header;
  }
  return id;
}

function missingFeatures(context: Context): HostFeature[] {
  const missing: HostFeature[] = [];
  if (!context.tools.schemas && !context.tools.getAll) missing.push("toolList");
  if (!context.get("skills")) missing.push("skillList");
  return missing;
}

export function setupOf(context: Context, settings: object, agent?: Agent, moved?: string): Setup {
  const session = agent?.session;
  const folders = context.get("workingDirectory");
  return {
    surface: "dsh",
    settings,
    session: sessionOf(context, agent),
    workspace: session && (folders?.rootOf?.(session) ?? session.header?.cwd),
    workingFolder: moved ?? (session && folders?.get?.(session)),
    hasOwnVariables: Boolean(context.get("launchEnvironment")),
    missingFeatures: missingFeatures(context),
  };
}

/** Services are looked up on every call, since they come and go while the host runs. */
export function callsOn(context: Context, settings: object): Call {
  return async (operation, input, { agent, signal }) => {
    await compileInBackground();
    const moved = agent && (await context.get("workingDirectory")?.ensure(agent, signal));
    const setup = setupOf(context, settings, agent, moved);
    const cwd = setup.workingFolder ?? setup.workspace;
    const port: Port = {
      ...portOn(context),
      roster: async (noun) => JSON.stringify(await listInDsh(context, noun, { agent, cwd, signal })),
    };
    return runOnce(port, setup, operation, input, signal);
  };
}
