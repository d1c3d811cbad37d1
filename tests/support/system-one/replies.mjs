// Writes a reply to the wire, whole or broken.
import { Readable } from "node:stream";

const FILLER = Buffer.alloc(64 * 1024, " ");

function* endlessly(chunk) {
  while (true) yield chunk;
}

function sendHalf(response, bytes, then) {
  response.setHeader("content-length", bytes.length);
  response.write(bytes.subarray(0, bytes.length >> 1), then);
}

const reset = (response) => response.socket?.resetAndDestroy();

const faults = {
  reset,
  stall: () => {},
  "half-body": (response, bytes) => sendHalf(response, bytes, () => response.socket?.end()),
  "half-body-stall": (response, bytes) => sendHalf(response, bytes),
  "endless-body": (response) => Readable.from(endlessly(FILLER)).pipe(response),
};

/** See `Reply` in ../server.mjs. */
export function sendReply(response, { status, headers = {}, body = "", fault }) {
  const isText = typeof body === "string" || body instanceof Uint8Array;
  const bytes = Buffer.from(isText ? body : JSON.stringify(body));
  response.statusCode = status;
  if (!isText) response.setHeader("content-type", "application/json");
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (fault) faults[fault](response, bytes);
  else response.end(bytes);
}
