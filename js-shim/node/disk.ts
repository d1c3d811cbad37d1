// Large files and folders. `src/host/machine.rs` has the contract of each method.

import type { Dirent } from "node:fs";
import { fs } from "./builtins.ts";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_RDWR } = fs.constants;
const FLAGS = { read: "r", create: "wx", append: O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW };

function kindOf(entry: Dirent): "folder" | "link" | "file" {
  if (entry.isSymbolicLink()) return "link";
  return entry.isDirectory() ? "folder" : "file";
}

export const disk = {
  open(path: string, mode: keyof typeof FLAGS) {
    const file = fs.openSync(path, FLAGS[mode]);
    return {
      readAt: (offset: number, into: Uint8Array) => fs.readSync(file, into, 0, into.length, offset),
      append: (bytes: Uint8Array) => fs.writeFileSync(file, bytes),
      sync: () => fs.fsyncSync(file),
      close: () => fs.closeSync(file),
    };
  },
  listFolder: (path: string) =>
    fs.readdirSync(path, { withFileTypes: true }).map((entry) => [entry.name, kindOf(entry)]),
  makeFolder: (path: string) => void fs.mkdirSync(path, { recursive: true }),
  removeFolder: (path: string) => fs.rmdirSync(path),
  processId: () => process.pid,
  processStart: () => performance.timeOrigin,

  /** Signal 0 is not sent. It only checks that there is such a process. */
  isRunning(processId: number): boolean {
    try {
      return process.kill(processId, 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "EPERM";
    }
  },
};
