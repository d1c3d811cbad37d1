// The only module that starts a process. Only the command's own entry points import it, so no host ever loads it.

import { dirname } from "node:path";
import { abortable, fault } from "../core/port.ts";

/** `Terminal::git` in `src/host/machine.rs` has the contract. */
export const git = (args: string, maxBytes: number) =>
  abortable(async (signal) => {
    const { execFile } = await import("node:child_process");
    // Windows looks for a program in the folder where it starts, so that must not be the repository under review.
    const options = { cwd: dirname(process.execPath), encoding: "buffer", maxBuffer: maxBytes, signal } as const;
    return new Promise((resolve, reject) => {
      const child = execFile("git", ["-C", process.cwd(), ...JSON.parse(args)], options, (error, output, stderr) => {
        const code = error ? (error.code ?? -1) : 0;
        if (typeof code === "number") resolve({ code, output, complaint: stderr.toString() });
        else reject(code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER" ? fault("EFBIG") : error);
      });
      child.stdin?.end();
    });
  });
