import type { Client, ClientOptions } from "./types.cjs";
export { JevError } from "../core/error.cjs";
export { apply, inject, name } from "../dsh/plugin.cjs";
export type { JevService } from "../dsh/service.cjs";
export * from "./builders.cjs";
export * from "./calibration.cjs";
export type * from "./types.cjs";
/** Does no work until the first call, which is also when a mistake in a setting is reported. */
export declare function createClient({ fetch, onDecision, ...settings }?: ClientOptions): Client;
