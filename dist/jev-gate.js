#!/usr/bin/env node
import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);

// js-shim/cli/jev-gate.ts
import { runCli } from "./cli.js";
await runCli(["gate", ...process.argv.slice(2)]);
