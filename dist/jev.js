#!/usr/bin/env node
import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);

// js-shim/cli/jev.ts
var args = process.argv.slice(2);
if (args[0] === "mcp") (await import("./mcp.js")).serve(args.slice(1));
else await (await import("./cli.js")).runCli(args);
