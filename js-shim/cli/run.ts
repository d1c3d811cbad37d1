import { runOnce } from "../core/runtime.ts";
import { sendOverHttp } from "../node/http.ts";
import { nodePort } from "../node/port.ts";
import { terminal } from "../node/terminal.ts";
import type { git } from "./git.ts";

/** Exit code 1 means "judged and rejected", so a crash must not end with Node's usual 1. */
const COULD_NOT_JUDGE = 2;

export async function runCli(args: string[], programs: { git: typeof git }): Promise<void> {
  process.on("uncaughtException", (error) => {
    terminal.note(`jev: ${error.message}\n`);
    process.exit(COULD_NOT_JUDGE);
  });
  // Node 22 and 24 announce on every run that their SQLite is experimental.
  process.removeAllListeners("warning");
  process.exitCode = COULD_NOT_JUDGE;
  const port = { ...nodePort(sendOverHttp), terminal: { ...terminal, ...programs } };
  process.exitCode = await runOnce<number>(port, { surface: "cli" }, { name: "cli", arguments: args });
  terminal.releaseInput();
}
