// Large files and folders. `src/host/disk.rs` has the contract of each method.

import { fs } from "./builtins.ts";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_RDWR } = fs.constants;
const FLAGS = { read: "r", create: "wx", append: O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW };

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
    fs.readdirSync(path, { withFileTypes: true }).map((entry) => [entry.name, entry.isDirectory()]),
  makeFolder: (path: string) => void fs.mkdirSync(path, { recursive: true }),
  processId: () => process.pid,

  /** Signal 0 is not sent. It only checks that there is such a process. */
  isRunning(processId: number): boolean {
    try {
      return process.kill(processId, 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "EPERM";
    }
  },
};
