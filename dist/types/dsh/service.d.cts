import type { Client } from "../library/types.cjs";
import type { Agent, Context } from "./host.cjs";
export declare const SERVICE_NAME = "jevDecisions";
export interface JevService extends Client {
    /** A client whose calls belong to this agent's session, and so stop after `/jev disable`. */
    forAgent(agent: Agent): Client;
}
export declare function createService(context: Context, settings: object): JevService;
