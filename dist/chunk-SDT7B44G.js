import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/node/terminal.ts
import { isatty } from "node:tty";
var DEFAULT_COLUMNS = 80;
var input;
function write(stream, text) {
  if (stream.listenerCount("error") === 0) {
    stream.on("error", ({ code }) => {
      if (code !== "EPIPE") process.exit(2);
    });
  }
  stream.write(text);
}
var terminal = {
  print: (text) => write(process.stdout, text),
  note: (text) => write(process.stderr, text),
  outputColumns: () => isatty(1) ? process.stdout.columns || DEFAULT_COLUMNS : void 0,
  noteColumns: () => isatty(2) ? process.stderr.columns || DEFAULT_COLUMNS : void 0,
  inputIsTerminal: () => isatty(0),
  async readInput() {
    input ??= process.stdin[Symbol.asyncIterator]();
    return (await input.next()).value ?? new Uint8Array();
  },
  /** Input that was not read to its end would keep the process alive. */
  releaseInput: () => void input?.return?.(),
  /** With a terminal and no output, readline edits the line without echoing it. */
  async readHiddenLine() {
    const { createInterface } = await import("node:readline");
    const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
    const { value } = await lines[Symbol.asyncIterator]().next();
    lines.close();
    terminal.note("\n");
    return value ?? "";
  }
};

export {
  terminal
};
