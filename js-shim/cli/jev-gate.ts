#!/usr/bin/env node
import { runCli } from "./run.ts";

await runCli(["gate", ...process.argv.slice(2)]);
