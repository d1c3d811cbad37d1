import { packageName } from "#glue/constants.js";
import init, { type Envelope, type Quote } from "#glue/core.js";
import { fault, networkPort } from "../core/port.ts";
import { runOnce } from "../core/runtime.ts";
import type { Message } from "./protocol.ts";

export interface Connection {
  /** Only before DSH 0.1.2. */
  api?: object;
  rpc: {
    call(
      channel: string,
      endpoint: string,
      payload: unknown,
    ): Promise<{ value?: Envelope<unknown>; error?: { message: string } }>;
  };
}

type Route = [channel: string, endpoint: string];
const OLDER: Route = [`/${packageName}`, "page"];
const NEWER: Route = ["/api", `${packageName}/page`];

/** Does the work once, unless it fails. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let done: Promise<T> | undefined;
  return () => {
    done ??= work().catch((error) => {
      done = undefined;
      throw error;
    });
    return done;
  };
}

function opened<T>(envelope: Envelope<T>): T {
  if ("failure" in envelope) throw envelope.failure;
  return envelope.reply;
}

export function openChannel(connection: Connection) {
  async function sendOn<T>(route: Route, message: Message): Promise<T> {
    const { value, error } = await connection.rpc.call(...route, message);
    if (!value) throw new Error(error?.message);
    return opened(value) as T;
  }
  // The route is found with a message that does nothing, so that no paid call is sent twice.
  const probe = (route: Route) => sendOn(route, "ping").then(() => route);
  const [likely, other] = connection.api ? [OLDER, NEWER] : [NEWER, OLDER];
  const findRoute = once(() => probe(likely).catch(() => probe(other)));
  const send = async <T>(message: Message) => sendOn<T>(await findRoute(), message);

  const loadCore = once(async () => {
    const bytes = Uint8Array.from(atob(await send<string>("wasm")), (character) => character.charCodeAt(0));
    await init({ module_or_path: bytes });
  });
  const offline = networkPort(() => {
    throw fault("EPERM");
  });

  return {
    send,
    /** Runs in the page's own copy of the core, which has no key and no network. */
    async quote(service: string, model: string, request: string): Promise<Quote> {
      await loadCore();
      return opened(await runOnce<Envelope<Quote>>(offline, {}, { name: "quote", service, model }, request));
    },
  };
}

export type Channel = ReturnType<typeof openChannel>;
