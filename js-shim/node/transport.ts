import { sendWith } from "../core/fetch.ts";
import type { Send } from "../core/port.ts";
import { sendOverHttp } from "./http.ts";

const sendWithGlobal = sendWith((url, init) => fetch(url, init));

/** The process's own fetch, so that whatever the program or host has set up for it holds for us too. */
export const sendByDefault: Send = (url, headers, body, proxy) =>
  (proxy ? sendOverHttp : sendWithGlobal)(url, headers, body, proxy);
