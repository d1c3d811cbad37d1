import { failures, maxResponseBytes } from "#glue/constants.js";
import { JevError } from "./error.ts";
import { abortable, type Received, type Send } from "./port.ts";

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export function sendWith(transport: Fetch): Send {
  if (typeof transport !== "function") throw new JevError(failures.notAFetch);
  return (url, headers, body) =>
    abortable(async (signal) => receive(await transport(url, requestInit(headers, body, signal))));
}

export function requestInit(headers: string, body: string, signal: AbortSignal): RequestInit {
  return {
    method: body ? "POST" : "GET",
    headers: JSON.parse(headers),
    body: body || null,
    redirect: "manual",
    signal,
  };
}

/** Stops one piece past the limit, which is how the core learns that there was too much. */
export async function receive(response: Response): Promise<Received> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const reader = response.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    length += value.length;
    if (length > maxResponseBytes) {
      await reader.cancel();
      break;
    }
  }
  return {
    // A caller's own fetch may have followed a redirect regardless, and the reply is then from someone else.
    status: response.redirected ? 0 : response.status,
    headers: [...response.headers],
    body: joined(pieces, length),
  };
}

function joined(pieces: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
