// fetch drops a connection after 4 idle seconds, and an agent's calls are further apart than that. Its pool has no public
// way to say otherwise, so a pool's own options are copied into one that waits longer. Anything that is not a plain pool,
// such as a proxy or a mock, is left as it is.

import { keepAliveMs } from "#glue/constants.js";

export interface Dispatcher {
  on(event: "error", listener: () => void): Dispatcher;
  close(): Promise<void>;
}

/** An idle connection never keeps the process alive. */
export function longLived(dispatcher: object | undefined): Dispatcher | undefined {
  if (dispatcher?.constructor.name !== "Agent") return undefined;
  const hidden = (name: string) => {
    const key = Object.getOwnPropertySymbols(dispatcher).find(({ description }) => description === name);
    return key && Reflect.get(dispatcher, key);
  };
  const [options, factory] = [hidden("options"), hidden("factory")];
  if (!options || !factory) return undefined;
  const Agent = dispatcher.constructor as new (options: object) => Dispatcher;
  return new Agent({ keepAliveTimeout: keepAliveMs, ...options, factory }).on("error", () => {});
}
