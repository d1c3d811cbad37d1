// Standard input, output and error. `src/host/machine.rs` has the contract of each method.

import { isatty } from "node:tty";
import { couldNotJudge } from "#glue/constants.js";
import { signals } from "./signals.ts";

const DEFAULT_COLUMNS = 80;
let input: AsyncIterator<Uint8Array> | undefined;

function write(stream: NodeJS.WriteStream, text: string): void {
  // A closed pipe, as after `| head`, is the reader's choice. Any other failure has lost output.
  if (stream.listenerCount("error") === 0) {
    stream.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "EPIPE") return;
      if (stream === process.stdout) process.stderr.write(`jev: Cannot write to standard output (${code}).\n`);
      process.exit(couldNotJudge);
    });
  }
  stream.write(text);
}

export const terminal = {
  ...signals,
  print: (text: string) => write(process.stdout, text),
  note: (text: string) => write(process.stderr, text),
  outputColumns: () => (isatty(1) ? process.stdout.columns || DEFAULT_COLUMNS : undefined),
  noteColumns: () => (isatty(2) ? process.stderr.columns || DEFAULT_COLUMNS : undefined),
  inputIsTerminal: () => isatty(0),

  async readInput(): Promise<Uint8Array> {
    input ??= process.stdin[Symbol.asyncIterator]();
    return (await input.next()).value ?? new Uint8Array();
  },

  /** Input that was not read to its end would keep the process alive. */
  releaseInput: () => void input?.return?.(),

  /** With a terminal and no output, readline edits the line without echoing it. */
  async readHiddenLine(): Promise<string> {
    const { createInterface } = await import("node:readline");
    const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
    const { value } = await lines[Symbol.asyncIterator]().next();
    lines.close();
    terminal.note("\n");
    return value ?? "";
  },
};

export type Terminal = typeof terminal;
