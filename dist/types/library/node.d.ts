import type { Client, ClientOptions } from "./types.ts";
export { JevError } from "../core/error.ts";
export { apply, inject, name } from "../dsh/plugin.ts";
export type { JevService } from "../dsh/service.ts";
export * from "./calibration.ts";
export type * from "./types.ts";
/** Does no work until the first call, which is also when a mistake in a setting is reported. */
export declare function createClient({ fetch, ...settings }?: ClientOptions): Client;
