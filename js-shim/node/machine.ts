// Files, SQLite and the embedded model. `src/host/machine.rs` has the contract of each method.

import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { FileInfo } from "#glue/core.js";
import { abortable, type Effect, fault } from "../core/port.ts";
import type { WeightsFile } from "../embedded/index.ts";
import { fs, load } from "./builtins.ts";
import { disk } from "./disk.ts";
import { openDatabase } from "./sqlite.ts";

const { parseEnv }: typeof import("node:util") = load("node:util");
const embedded = () => import("../embedded/index.ts");

export const machine = {
  homeFolder: homedir,
  currentFolder: () => process.cwd(),
  resolvePath: (base: string, path: string) => resolve(base, path),
  realPath: (path: string) => fs.realpathSync.native(path),
  isLink: (path: string) => fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true,
  renameFile: (from: string, to: string) => fs.renameSync(from, to),
  removeFile: (path: string) => fs.unlinkSync(path),
  parseDotenv: (text: string) => Object.entries(parseEnv(text)),
  openDatabase,
  disk,

  fileInfo(path: string): FileInfo | undefined {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const mode = process.platform === "win32" ? undefined : stats?.mode;
    return stats && { isFile: stats.isFile(), bytes: stats.size, ...(mode === undefined ? {} : { mode }) };
  },

  /** Reads in pieces, since a pipe or a device does not know its size. */
  readFile(path: string, maxBytes: number): Uint8Array {
    const file = fs.openSync(path, "r");
    try {
      const pieces: Buffer[] = [];
      for (let length = 0; length <= maxBytes;) {
        const piece = Buffer.allocUnsafe(1 << 16);
        const count = fs.readSync(file, piece);
        if (count === 0) return Buffer.concat(pieces);
        pieces.push(piece.subarray(0, count));
        length += count;
      }
      throw fault("EFBIG");
    } finally {
      fs.closeSync(file);
    }
  },

  writePrivateFile(path: string, text: string): void {
    fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const part = `${path}.${crypto.randomUUID()}.part`;
    try {
      fs.writeFileSync(part, text, { mode: 0o600, flag: "wx", flush: true });
      fs.renameSync(part, path);
    } finally {
      fs.rmSync(part, { force: true });
    }
  },

  /** `next` gives the bytes in hand whenever more arrive, and nothing once all have. */
  download(files: WeightsFile[]): { next(): Effect<number | undefined> } {
    let report = (_received: number) => {};
    const { done, cancel } = abortable(async (signal) =>
      (await embedded()).download(files, (received) => report(received), signal),
    );
    return {
      next: () => ({
        cancel,
        done: new Promise((resolve, reject) => {
          report = resolve;
          done.then(() => resolve(undefined), reject);
        }),
      }),
    };
  },

  infer: (model: string, dir: string, body: string) =>
    abortable(async (signal) => (await embedded()).poolFor({ kind: "entailment", dir }).infer({ model, body }, signal)),

  encode: (dir: string, texts: string[]) =>
    abortable(async (signal) => (await embedded()).poolFor({ kind: "encoder", dir }).encode(texts, signal)),
};

export type Machine = typeof machine;
