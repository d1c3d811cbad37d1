// What the core asks of the shim. `src/binding/js_host.rs` declares the other side.

import type { Credential } from "#glue/core.js";
import type { Machine } from "../node/machine.ts";
import type { Terminal } from "../node/terminal.ts";

/** Work that has begun. The core cancels it when it no longer wants the result. */
export interface Effect<T> {
  done: Promise<T>;
  cancel(): void;
}

export interface Received {
  status: number;
  /** Names are in lower case. */
  headers: [name: string, value: string][];
  body: Uint8Array;
}

/** `headers` is a JSON object, and an empty `body` means a GET. Redirects must not be followed. */
export type Send = (url: string, headers: string, body: string, proxy?: string) => Effect<Received>;

export interface Port {
  send: Send;
  variable(name: string): string | undefined;
  /** The JSON of every `[name, value]`. */
  environment(): string;
  credential(name: string): Promise<Credential | undefined>;
  /** The JSON of every `Entry`, or nothing if the host does not show them. */
  roster?(noun: "skill" | "tool"): Promise<string | undefined>;
  /** Takes the JSON of a list of `Edit`. */
  edit?(edits: string): Promise<void>;
  maySend(): boolean;
  reportProgress?(done: number, total: number): void;
  machine?: Machine;
  terminal?: Terminal;
}

/** A port with nothing but a network. */
export function networkPort(send: Send): Port {
  return {
    send,
    variable: () => undefined,
    environment: () => "[]",
    credential: async () => undefined,
    maySend: () => true,
  };
}

export function abortable<T>(work: (signal: AbortSignal) => Promise<T>): Effect<T> {
  const controller = new AbortController();
  return { done: work(controller.signal), cancel: () => controller.abort() };
}

/** The core reads only the code of what the shim throws. */
export function fault(code: string): Error {
  return Object.assign(new Error(code), { code });
}
