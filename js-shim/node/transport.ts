import { sendWith } from "../core/fetch.ts";
import type { Send } from "../core/port.ts";
import { sendOverHttp } from "./http.ts";
import { type Dispatcher, longLived } from "./keep-alive.ts";

/** Where this Node's fetch looks for the process's pool. The slot changed with undici 8. */
const POOL = Symbol.for(`undici.globalDispatcher.${Number.parseInt(process.versions.undici ?? "0", 10) >= 8 ? 2 : 1}`);
let kept: { original: object | undefined; dispatcher: Dispatcher | undefined } | undefined;

const sendWithGlobal = sendWith((url, init) => {
  // Node makes the pool when one of fetch's classes is first touched.
  void Headers;
  const original: object | undefined = Reflect.get(globalThis, POOL);
  if (!kept || kept.original !== original) kept = { original, dispatcher: longLived(original) };
  const { dispatcher } = kept;
  return fetch(url, dispatcher ? ({ ...init, dispatcher } as RequestInit) : init);
});

/** The process's own fetch, so that whatever the program or host has set up for it holds for us too. */
export const sendByDefault: Send = (url, headers, body, proxy) =>
  (proxy ? sendOverHttp : sendWithGlobal)(url, headers, body, proxy);
