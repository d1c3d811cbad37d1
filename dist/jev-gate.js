#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/cli/jev-gate.ts
import { runCli } from "./cli.js";
await runCli(["gate", ...process.argv.slice(2)]);
