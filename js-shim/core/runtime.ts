// The only way into the wasm module. `src/binding/scheduler.rs` is the other side.

import { failures } from "#glue/constants.js";
import * as wasm from "#glue/core.js";
import { type Failure, JevError } from "./error.ts";
import type { Effect, Port } from "./port.ts";

const calls = new Map<number, { resolve(output: string): void; reject(error: JevError): void }>();
/** How to cancel each effect that the core is waiting for. */
const effects = new Map<number, () => void>();
let lastCall = 0;
/** Goes up with each instance of the module. */
let generation = 0;
/** How many calls of `enter` are on the stack. */
let depth = 0;
let status: "unloaded" | "ready" | "trapped" = "unloaded";
let loadModule = (): void => {};

/** Says how to instantiate the module, which happens on first use. */
export function loadWith(load: () => void): void {
  loadModule = load;
}

function load(): void {
  try {
    loadModule();
  } catch (cause) {
    throw Object.assign(new JevError(failures.notLoaded), { cause });
  }
}

/** Whether the instance of this generation is still the one in use. */
const isAlive = (ofGeneration: number): boolean => ofGeneration === generation && status === "ready";

function settle(id: number, ofGeneration: number, isOk: boolean, value: unknown): void {
  if (!isAlive(ofGeneration) || !effects.delete(id)) return;
  enterQuietly(() => wasm.settle(id, isOk, value));
}

const runtime = {
  watch(id: number, effect: Effect<unknown> | Promise<unknown>): void {
    const { done, cancel } = "done" in effect ? effect : { done: effect, cancel() {} };
    const ofGeneration = generation;
    effects.set(id, cancel);
    done.then(
      (value) => settle(id, ofGeneration, true, value),
      (thrown) => settle(id, ofGeneration, false, thrown),
    );
  },
  sleep(id: number, milliseconds: number): void {
    const timer = setTimeout(settle, Math.ceil(milliseconds), id, generation, true, undefined);
    effects.set(id, () => clearTimeout(timer));
  },
  abandon(id: number): void {
    const cancel = effects.get(id);
    effects.delete(id);
    cancel?.();
  },
  finish(call: number, output: string | undefined, failure: Failure): void {
    const waiting = calls.get(call);
    calls.delete(call);
    if (output === undefined) waiting?.reject(new JevError(failure));
    else waiting?.resolve(output);
  },
};

/** A trap leaves the module's memory in an unknown state, so every call in flight fails and the next starts afresh. */
export function enter<T>(act: (core: typeof wasm) => T): T {
  // A caller's own fetch can enter from within, and the module cannot be replaced under the outer entry.
  if (status !== "ready" && depth === 0) {
    if (status === "trapped") wasm.__wbg_reset_state();
    else load();
    wasm.attach(runtime);
    status = "ready";
    generation += 1;
  }
  depth += 1;
  try {
    return act(wasm);
  } catch {
    const error = new JevError(failures.trapped);
    status = "trapped";
    for (const id of [...effects.keys()]) runtime.abandon(id);
    for (const { reject } of calls.values()) reject(error);
    calls.clear();
    throw error;
  } finally {
    depth -= 1;
  }
}

function enterQuietly(act: () => void): void {
  try {
    enter(act);
  } catch {
    // `enter` has already rejected every call in flight.
  }
}

export interface RunOptions {
  signal?: AbortSignal | undefined;
  images?: Uint8Array[];
  /** Takes the JSON of each decision that the operation makes. It is called from within the core. */
  observer?: ((outcome: string) => void) | undefined;
}

const utf8 = new TextEncoder();

/** One client in the core. Its memory is freed when this is collected, or at once by `close`. */
export class Core {
  readonly #port: Port;
  readonly #setup: () => string;
  #context: wasm.Context | undefined;
  #generation = -1;

  /** `setup` gives the JSON of a `Setup`. */
  constructor(port: Port, setup: () => string) {
    this.#port = port;
    this.#setup = setup;
  }

  /** `operation` is the JSON of an `Operation`. Gives the JSON of its result. */
  async run(operation: string, input: string, { signal, images = [], observer }: RunOptions = {}): Promise<string> {
    if (signal && typeof signal.addEventListener !== "function") throw new JevError(failures.notASignal);
    if (signal?.aborted) throw new JevError(failures.cancelled);
    if (!this.#context || !isAlive(this.#generation)) {
      const setup = this.#setup();
      this.#context = enter(() => new wasm.Context(this.#port, setup));
      this.#generation = generation;
    }
    const context = this.#context;
    lastCall = (lastCall + 1) >>> 0;
    const call = lastCall;
    const cancel = () => enterQuietly(() => wasm.cancel(call));
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        calls.set(call, { resolve, reject });
        enter(() => context.start(call, operation, utf8.encode(input), images, observer));
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  close(): void {
    if (isAlive(this.#generation)) this.#context?.free();
    this.#context = undefined;
  }
}

let loading: Promise<unknown> | undefined;

/** Compiling the module and making a first call would, together, hold a host's event loop for too long. */
function loadThenYield(): Promise<unknown> {
  enter(() => {});
  return new Promise((resolve) => setTimeout(resolve));
}

/** Runs one operation on a client of its own, which is how the hosts and the CLI work. */
export async function runOnce<T>(
  port: Port,
  setup: wasm.Setup,
  operation: wasm.Operation,
  input = "",
  signal?: AbortSignal,
): Promise<T> {
  if (setup.surface !== "cli") {
    loading ??= loadThenYield();
    await loading;
  }
  const core = new Core(port, () => JSON.stringify(setup));
  try {
    return JSON.parse(await core.run(JSON.stringify(operation), input, { signal }));
  } finally {
    core.close();
  }
}
