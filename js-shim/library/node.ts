// The package's root in Node: the library, and the named exports that make it a DSH plugin. DSH would take a default
// export for the plugin, so there is none.

import { sendWith } from "../core/fetch.ts";
import { nodePort } from "../node/port.ts";
import { sendByDefault } from "../node/transport.ts";
import { clientOn } from "./client.ts";
import type { Client, ClientOptions } from "./types.ts";

export { JevError } from "../core/error.ts";
export { apply, inject, name } from "../dsh/plugin.ts";
export type { JevService } from "../dsh/service.ts";
export * from "./builders.ts";
export * from "./calibration.ts";
export type * from "./types.ts";

/** Does no work until the first call, which is also when a mistake in a setting is reported. */
export function createClient({ fetch, onDecision, ...settings }: ClientOptions = {}): Client {
  return clientOn(nodePort(fetch ? sendWith(fetch) : sendByDefault), { surface: "library", settings }, { onDecision });
}
