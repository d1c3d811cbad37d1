import type { Client } from "../library/types.ts";
import type { Agent, Context } from "./host.ts";
export declare const SERVICE_NAME = "jevDecisions";
export interface JevService extends Client {
    /** A client whose calls belong to this agent's session, and so stop after `/jev disable`. */
    forAgent(agent: Agent): Client;
}
export declare function createService(context: Context, settings: object): JevService;
