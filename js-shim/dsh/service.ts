// The Cordis service `jevDecisions`: the library's client, with the host's key, settings, caps and ledger.

import { clientOn } from "../library/client.ts";
import type { Client } from "../library/types.ts";
import { compileInBackground } from "../node/port.ts";
import { portOn, setupOf } from "./call.ts";
import type { Agent, Context } from "./host.ts";

export const SERVICE_NAME = "jevDecisions";

export interface JevService extends Client {
  /** A client whose calls belong to this agent's session, and so stop after `/jev disable`. */
  forAgent(agent: Agent): Client;
}

export function createService(context: Context, settings: object): JevService {
  // A client reads its settings once, so each call gets a new one and sees what the page has saved.
  const forAgent = (agent?: Agent): Client => {
    const fresh = () =>
      clientOn(portOn(context), setupOf(context, settings, agent), { whenLoaded: compileInBackground });
    const forward = (name: string) => [
      name,
      (...given: unknown[]) => Reflect.apply(fresh()[name as keyof Client], undefined, given),
    ];
    return Object.fromEntries(Object.keys(fresh()).map(forward));
  };
  return { ...forAgent(), forAgent };
}
