import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  sendOverHttp
} from "./chunk-RSBJJDQF.js";
import {
  nodePort,
  runOnce
} from "./chunk-ARGFDVIS.js";
import {
  abortable
} from "./chunk-XEKPUITF.js";
import {
  terminal
} from "./chunk-SDT7B44G.js";

// js-shim/cli/run.ts
var COULD_NOT_JUDGE = 2;
var LONG_RUN_MS = 300;
async function keepHeapSmall() {
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30");
}
var git = (args, maxBytes) => abortable(async (signal) => (await import("./git-LA7HSP5A.js")).runGit(args, maxBytes, signal));
async function runCli(args) {
  process.on("uncaughtException", (error) => {
    terminal.note(`jev: ${error.message}
`);
    process.exit(COULD_NOT_JUDGE);
  });
  process.removeAllListeners("warning");
  process.exitCode = COULD_NOT_JUDGE;
  setTimeout(keepHeapSmall, LONG_RUN_MS).unref();
  const port = { ...nodePort(sendOverHttp), terminal: { ...terminal, git } };
  process.exitCode = await runOnce(port, { surface: "cli" }, { name: "cli", arguments: args });
  terminal.releaseInput();
}

export {
  runCli
};
