#!/usr/bin/env node
const args = process.argv.slice(2);

if (args[0] === "mcp") (await import("../mcp/server.ts")).serve(args.slice(1));
else await (await import("./run.ts")).runCli(args);

export {};
