#!/usr/bin/env node
import { git } from "./git.ts";
import { runCli } from "./run.ts";

await runCli(process.argv.slice(2), { git });
