// The staged `jev mcp`, behind the official client.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { staged } from "./package.mjs";
import { cleanEnv } from "./process.mjs";
import { scratch } from "./scratch.mjs";

/** The client's options for each revision of the protocol. */
export const REVISIONS = { "2025-11-25": {}, "2026-07-28": { versionNegotiation: { mode: "auto" } } };

/** `script` is the server's file and its arguments. `elicit` answers the server's forms, and without it there are none. */
export async function connectTo(script, { revision = "2026-07-28", env, cwd = scratch(), elicit, node } = {}) {
  const capabilities = elicit ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: "test", version: "1" }, { ...REVISIONS[revision], capabilities });
  if (elicit) client.setRequestHandler("elicitation/create", ({ params }) => elicit(params));
  await client.connect(
    new StdioClientTransport({ command: node ?? process.execPath, args: script, env: cleanEnv(env), cwd }),
  );
  return client;
}

export const connect = (flags, options) => connectTo([staged("dist", "jev.js"), "mcp", ...flags], options);

export const textOf = ({ content }) => content.map(({ text }) => text).join("");
