#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  runCli
} from "./chunk-6CET3DDO.js";
import "./chunk-RSBJJDQF.js";
import "./chunk-ARGFDVIS.js";
import "./chunk-XEKPUITF.js";
import "./chunk-SDT7B44G.js";
import "./chunk-2CD3WBFQ.js";

// js-shim/cli/jev-gate.ts
await runCli(["gate", ...process.argv.slice(2)]);
