// How the settings page reaches the core. Both routes are behind the host's own checks of origin and login.

import { readFile } from "node:fs/promises";
import { packageName } from "#glue/constants.js";
import type { Envelope } from "#glue/core.js";
import type { Message } from "../page/protocol.ts";
import type { Call } from "./call.ts";
import type { Connection } from "./host.ts";

async function answer(call: Call, message: Message): Promise<Envelope<unknown>> {
  if (message === "ping") return { reply: true };
  // DSH serves no file but the page's script.
  if (message === "wasm") return { reply: await readFile(new URL("./core.wasm", import.meta.url), "base64") };
  return call({ name: "page" }, JSON.stringify(message), {});
}

export function servePage(connection: Connection, call: Call): void {
  // The page's parser throws on an error code that it does not know, so a failure travels as a value.
  const result = async (message: Message) => ({ ok: true as const, value: await answer(call, message) });
  // From DSH 0.1.5, `rpc.handle` throws.
  if (connection.fetch) {
    connection.fetch.register({
      path: `/api/${packageName}/page`,
      methods: ["POST"],
      requestBody: "buffered",
      async fetch(request) {
        const { rpcId, payload } = await request.json();
        return Response.json({ type: "server-response", rpcId, result: await result(payload) });
      },
    });
  } else {
    connection.rpc.handle(`/${packageName}`, (_endpoint, payload) => result(payload as Message), {
      authority: "loopback",
    });
  }
}
