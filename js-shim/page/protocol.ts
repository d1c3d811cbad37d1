// What passes between the page and `js-shim/dsh/page-channel.ts`.

import type { ErrorCode, PageRequest } from "#glue/core.js";

export type Message = PageRequest | "ping" | "wasm";

export interface Failure {
  code: ErrorCode;
  message: string;
}

export type Envelope = { reply: unknown } | { failure: Failure };
