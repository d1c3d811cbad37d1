// The least MCP server on the official SDKs: one tool, and one client for all its calls.
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { TypeSafeClient } from "@typesafe-ai/sdk";

const client = new TypeSafeClient();
const inputSchema = fromJsonSchema({ type: "object", required: ["state", "questions"] });

serveStdio(() => {
  const server = new McpServer({ name: "minimal", version: "1" });
  server.registerTool("typesafe_ask", { inputSchema }, async (request) => ({
    content: [{ type: "text", text: JSON.stringify((await client.systemOne(request)).answers) }],
  }));
  return server;
});
