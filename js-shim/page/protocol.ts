// What passes between the page and `js-shim/dsh/page-channel.ts`.

import type { PageFailure, PageRequest } from "#glue/core.js";

export type Message = PageRequest | "ping" | "wasm";

/** What a request rejects with. It has only a message if DSH could not be reached. */
export type Failure = Partial<PageFailure> & { message: string };
