#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/cli/jev.ts
import { runCli } from "./cli.js";
await runCli(process.argv.slice(2));
