import { couldNotJudge } from "#glue/constants.js";
import { abortable } from "../core/port.ts";
import { runOnce } from "../core/runtime.ts";
import { sendOverHttp } from "../node/http.ts";
import { compileLazily, nodePort } from "../node/port.ts";
import { terminal } from "../node/terminal.ts";

const LONG_RUN_MS = 300;

/** Over a long run V8 would let the garbage of finished requests grow to about 100 MB. */
async function keepHeapSmall(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30");
}

const programs = {
  ownFiles: () => ({ node: process.execPath, folder: import.meta.dirname }),
  run: (program: string, args: string, input: string, maxBytes: number) =>
    abortable(async (signal) => (await import("./programs.ts")).runProgram(program, args, input, maxBytes, signal)),
};

export async function runCli(args: string[]): Promise<void> {
  process.on("uncaughtException", (error) => {
    terminal.note(`jev: ${error.message}\n`);
    process.exit(couldNotJudge);
  });
  // Node 22 and 24 announce on every run that their SQLite is experimental.
  process.removeAllListeners("warning");
  process.exitCode = couldNotJudge;
  setTimeout(keepHeapSmall, LONG_RUN_MS).unref();
  compileLazily();
  const port = { ...nodePort(sendOverHttp), terminal: { ...terminal, ...programs } };
  process.exitCode = await runOnce<number>(port, { surface: "cli" }, { name: "cli", arguments: args });
  terminal.releaseInput();
}
