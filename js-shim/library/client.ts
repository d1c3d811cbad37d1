import { candidateFields, failures, pageFields } from "#glue/constants.js";
import type { Operation, Setup } from "#glue/core.js";
import { encode } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import type { Port } from "../core/port.ts";
import { Core, type RunOptions } from "../core/runtime.ts";
import { CallEvents } from "./events.ts";
import { encodeRequest } from "./request.ts";
import type { AskRequest, CallOptions, Client, Feature, OnDecision, PolicyRequest, Settings } from "./types.ts";

/** Copies the named fields and touches no other, which could be huge, circular or a getter. */
function pick(given: unknown, fields: string[]): unknown {
  if (typeof given !== "object" || given === null) return given;
  return Object.fromEntries(fields.map((field) => [field, Reflect.get(given, field)]));
}

/**
 * Settings are read at the first call, by when the caller may have changed its headers for another client. Anything but
 * a plain object is left for the core to refuse.
 */
function withOwnHeaders(setup: Setup): Setup {
  const { headers }: Settings = setup.settings ?? {};
  return headers?.constructor === Object
    ? { ...setup, settings: { ...setup.settings, headers: { ...headers } } }
    : setup;
}

interface Surroundings {
  /** For a runtime that must fetch the wasm module first. */
  whenLoaded?: () => Promise<unknown>;
  onDecision?: OnDecision | undefined;
}

export function clientOn(port: Port, setup: Setup, { whenLoaded, onDecision }: Surroundings = {}): Client {
  if (onDecision != null && typeof onDecision !== "function") throw new JevError(failures.notAnObserver);
  const own = withOwnHeaders(setup);
  const core = new Core(port, () => encode(own));

  async function run<T>(operation: Operation, input?: unknown, options?: RunOptions): Promise<T> {
    if (whenLoaded) await whenLoaded();
    return JSON.parse(await core.run(encode(operation), encode(input), options));
  }

  /** Runs a method that may make any number of decisions. The core reports each. */
  async function decide<T>(name: Feature, input: unknown, given: CallOptions = {}): Promise<T> {
    const { signal, metadata, ...options } = given;
    const events = onDecision && new CallEvents(onDecision, name, metadata);
    try {
      return await run({ name, options }, input, { signal, observer: events?.fromCore() });
    } catch (error) {
      events?.failed(error);
      throw error;
    }
  }

  return {
    async ask(request: AskRequest | PolicyRequest, { signal, metadata, ...options }: CallOptions = {}) {
      const events = onDecision && new CallEvents(onDecision, "ask", metadata);
      try {
        if (whenLoaded) await whenLoaded();
        const { json, images } = await encodeRequest(request);
        const decision = await core.run(encode({ name: "ask", options } satisfies Operation), json, { signal, images });
        events?.decided(decision);
        return JSON.parse(decision);
      } catch (error) {
        events?.failed(error);
        throw error;
      }
    },
    map: (job, options) => decide("map", job, options),
    calibrate: (job, options) => decide("calibrate", job, options),
    learn: (job, { signal } = {}) => run({ name: "learn" }, job, { signal }),
    compare: (job, options) => decide("compare", job, options),
    async resolve(request, options) {
      const { sentence, candidates: given, model } = request ?? {};
      const candidates = Array.isArray(given) ? given.map((one) => pick(one, candidateFields)) : undefined;
      return decide("resolve", { sentence, candidates, model }, options);
    },
    async judge(request, options) {
      const { claim, page, model } = request ?? {};
      return decide("judge", { claim, page: pick(page, pageFields), model }, options);
    },
    models: () => run({ name: "models" }),
    status: () => run({ name: "status" }),
    usage: (options) => run({ ...options, name: "usage" }),
  };
}
