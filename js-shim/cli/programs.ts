// The only module that starts a process. Only the command loads it, and no host does.

import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { fault } from "../core/port.ts";

/** `Terminal::run` in `src/host/machine.rs` has the contract. `args` is a JSON array. */
export function runProgram(program: string, args: string, input: string, maxBytes: number, signal: AbortSignal) {
  // Windows looks for a program in the folder where it starts, so that must not be the repository under review.
  const options = { cwd: dirname(process.execPath), encoding: "buffer", maxBuffer: maxBytes, signal } as const;
  return new Promise<object>((resolve, reject) => {
    const child = execFile(program, JSON.parse(args), options, (error, output, stderr) => {
      const code = error ? (error.code ?? -1) : 0;
      if (typeof code === "number") resolve({ code, output, complaint: stderr.toString() });
      else reject(code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER" ? fault("EFBIG") : error);
    });
    // A program may end without reading its input, and its exit code then says why.
    child.stdin?.on("error", () => {}).end(input);
  });
}
