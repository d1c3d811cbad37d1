import type { Operation } from "#glue/core.js";
import type { Port } from "../core/port.ts";
import { runOnce } from "../core/runtime.ts";
import { nodePort } from "../node/port.ts";
import { sendByDefault } from "../node/transport.ts";
import type { Context, Execution } from "./host.ts";

export type Call = <T>(operation: Operation, input: string, execution: Execution) => Promise<T>;

function portOn(context: Context): Port {
  const port = nodePort(sendByDefault);
  const launch = context.get("launchEnvironment");
  return {
    ...port,
    // The third layer, "project-env", is the checked-out repository's own .env.
    variable: launch ? (name) => launch.getFrom(name, ["process", "user-env"])?.value : port.variable,
    credential: async (name) => context.get("credentials")?.resolve(name),
  };
}

/** Services are looked up on every call, since they come and go while the host runs. */
export function callsOn(context: Context, settings: object): Call {
  return async (operation, input, { agent, signal }) => {
    const moved = agent && (await context.get("workingDirectory")?.ensure(agent, signal));
    const setup = {
      surface: "dsh",
      settings,
      session: agent?.id,
      workspace: moved ?? agent?.session?.header?.cwd,
    } as const;
    return runOnce(portOn(context), setup, operation, input, signal);
  };
}
