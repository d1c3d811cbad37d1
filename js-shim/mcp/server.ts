// `jev mcp`. Only this entry holds the MCP SDK.

import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { couldNotJudge, mcpServer, version } from "#glue/constants.js";
import type { Launch, ToolOutput } from "#glue/core.js";
import { encodeArguments } from "../core/encode.ts";
import { JevError } from "../core/error.ts";
import { runOnce } from "../core/runtime.ts";
import { call, type Launched, port, type Request } from "./call.ts";
import { answerHook } from "./hook.ts";

/** A client asks for the tools at once, and that should not wait for the core. */
const LAUNCH_DELAY_MS = 100;
/** How long work in the background, such as a download or a verdict in shadow, may outlast the client. */
const LINGER_MS = 1000;

const complain = ({ message }: Error) => void process.stderr.write(`jev: ${message}\n`);

async function callTool(launched: Launched, tool: string, given: unknown, request: Request): Promise<CallToolResult> {
  try {
    const { text } = await call<ToolOutput>(launched, { name: "tool", tool }, encodeArguments(given), request);
    return { content: [{ type: "text", text }] };
  } catch (error) {
    if (!(error instanceof JevError)) throw error;
    return { content: [{ type: "text", text: `${error.message} [${error.code}]` }], isError: true };
  }
}

/** This is the SDK's low-level server, which leaves arguments unchecked, so that the core can repair them. */
function createServer(launch: () => Promise<Launched>): Server {
  const { name, instructions, tools, hookTool } = mcpServer;
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler("tools/list", () => ({ tools: tools as Tool[] }));
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: given = {} } }, { mcpReq: request }) => {
    if (name === hookTool) {
      const declared: ClientCapabilities | undefined = Reflect.get(
        request.envelope ?? {},
        CLIENT_CAPABILITIES_META_KEY,
      );
      const { elicitation } = declared ?? server.getClientCapabilities() ?? {};
      // A client that names neither mode has forms.
      const hasForms = Boolean(elicitation && (elicitation.form || !elicitation.url));
      return answerHook(await launch(), given, request, hasForms);
    }
    if (tools.some((tool) => tool.name === name)) return callTool(await launch(), name, given, request);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${name}`);
  });
  return server;
}

/** Ends the process if the command line asks for help or is wrong. */
async function readCommandLine(args: string[]): Promise<Launched> {
  const operation = { name: "mcpLaunch", arguments: args } as const;
  const launch = await runOnce<Launch>(port, { surface: "mcp" }, operation).catch(complain);
  if (!launch) return process.exit(couldNotJudge);
  if ("setup" in launch) return launch;
  return new Promise(() => process.stdout.write(launch.help, () => process.exit()));
}

export function serve(args: string[]): void {
  let launching: Promise<Launched> | undefined;
  const launch = () => (launching ??= readCommandLine(args));
  setTimeout(launch, LAUNCH_DELAY_MS);

  // Closing cancels the calls in flight, so a bulk run keeps its journal and gives up its lock.
  const transport = new StdioServerTransport();
  serveStdio(() => createServer(launch), { transport, onerror: complain });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => transport.close());
  const closeServer = transport.onclose;
  transport.onclose = () => {
    closeServer?.();
    process.stdin.destroy();
    void launch().then(() => setTimeout(process.exit, LINGER_MS).unref());
  };
}
