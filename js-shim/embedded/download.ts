// A file gets its real name only by a rename after its checksum has matched. People also copy these files by hand, and
// damaged weights still give answers, so each process checks one that it finds there too.

import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { fault } from "../core/port.ts";
import { processWideMap } from "../node/process-wide.ts";
import { get } from "./get.ts";

export interface WeightsFile {
  url: string;
  proxy?: string;
  path: string;
  bytes: number;
  sha256: string;
}

type Watcher = (receivedBytes: number) => void;

/** A download that brings nothing for this long has failed. */
const STALL_MS = 60_000;

/**
 * Makes sure that each file is at its `path`, whole. `onProgress` gets the bytes in hand over all `files`, and is not
 * called when nothing is missing. Rejects with the code "checksum", one like "HTTP_404", or the system's own.
 *
 * `signal` says that the caller has stopped waiting. A download that is under way then goes on for as long as the
 * process lives, so that calls with short deadlines still get their model in the end.
 */
export async function download(files: WeightsFile[], onProgress: Watcher, signal?: AbortSignal): Promise<void> {
  let [finished, isUnderWay] = [0, false];
  for (const file of files) {
    if (!(await isWhole(file))) {
      if (!isUnderWay) signal?.throwIfAborted();
      isUnderWay = true;
      await Transfer.of(file).watch((received) => onProgress(finished + received), signal);
    }
    finished += file.bytes;
  }
}

/** Reads a file once for each process, and again only if it has changed. */
async function isWhole({ path, bytes, sha256 }: WeightsFile): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (found?.size !== bytes) return false;
  const checksums = processWideMap<Promise<string>>("checksums.v1");
  const version = `${path} ${found.ino} ${found.ctimeMs}`;
  const checksum = checksums.get(version) ?? checksumOf(path);
  checksums.set(version, checksum);
  checksum.catch(() => checksums.delete(version));
  return (await checksum) === sha256;
}

/** One buffer serves for the whole file. A stream would leave tens of megabytes of them to the garbage collector. */
async function checksumOf(path: string): Promise<string> {
  const [file, hash, buffer] = [await open(path), createHash("sha256"), Buffer.alloc(1 << 20)];
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}

/** One file on its way, for all the calls that want it. It holds the process open only while one of them waits. */
class Transfer {
  readonly #file: WeightsFile;
  readonly #watchers = new Set<Watcher>();
  readonly #connection = new AbortController();
  /** Referenced while there are watchers, in place of the socket. */
  readonly #stallTimer = setTimeout(() => this.#connection.abort(fault("ETIMEDOUT")), STALL_MS).unref();
  readonly #done: Promise<void>;
  #isAnswered = false;

  static of(file: WeightsFile): Transfer {
    const transfers = processWideMap<Transfer>("downloads.v2");
    const current = transfers.get(file.path);
    const transfer = current?.isLive ? current : new Transfer(file);
    transfers.set(file.path, transfer);
    return transfer;
  }

  private constructor(file: WeightsFile) {
    this.#file = file;
    this.#done = this.#install().finally(() => {
      clearTimeout(this.#stallTimer);
      this.#connection.abort();
    });
  }

  get isLive(): boolean {
    return !this.#connection.signal.aborted;
  }

  watch(watcher: Watcher, signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return this.#done;
    this.#watchers.add(watcher);
    this.#stallTimer.ref();
    signal?.addEventListener("abort", () => this.#leave(watcher));
    return this.#done;
  }

  #leave(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    if (this.#watchers.size > 0) return;
    this.#stallTimer.unref();
    // A socket that is still connecting holds the process open whatever it is told.
    if (!this.#isAnswered) this.#connection.abort();
  }

  async #install(): Promise<void> {
    const { path } = this.#file;
    await mkdir(dirname(path), { recursive: true });
    await removeParts(path, isAbandoned);
    const part = `${path}.${randomUUID()}.${process.pid}.${machine()}.part`;
    try {
      await this.#receive(part);
      await rename(part, path);
    } catch (error) {
      // Another process may have finished first, and removed this part.
      if (!(await isWhole(this.#file))) throw error;
    } finally {
      await rm(part, { force: true });
    }
    await removeParts(path, async () => true);
  }

  async #receive(part: string): Promise<void> {
    const { url, proxy, bytes, sha256 } = this.#file;
    const output = await open(part, "wx");
    try {
      const response = await get(url, proxy, this.#connection.signal);
      this.#isAnswered = true;
      response.socket.unref();
      if (response.statusCode !== 200) throw fault(`HTTP_${response.statusCode}`);
      const hash = createHash("sha256");
      let received = 0;
      for await (const chunk of response) {
        this.#stallTimer.refresh();
        received += chunk.length;
        if (received > bytes) break;
        hash.update(chunk);
        await output.appendFile(chunk);
        for (const watcher of this.#watchers) watcher(received);
      }
      if (received !== bytes || hash.digest("hex") !== sha256) throw fault("checksum");
      await output.sync();
    } catch (error) {
      this.#connection.signal.throwIfAborted();
      throw error;
    } finally {
      await output.close();
    }
  }
}

/** Containers can share the folder, and a process id means something only on the machine that gave it. */
function machine(): string {
  return createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
}

async function isAbandoned(part: string): Promise<boolean> {
  if (Date.now() - (await stat(part)).mtimeMs > 2 * STALL_MS) return true;
  const [pid, owner] = part.split(".").slice(-3);
  if (owner !== machine()) return false;
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

async function removeParts(path: string, shouldGo: (part: string) => Promise<boolean>): Promise<void> {
  const names = await readdir(dirname(path));
  const parts = names.filter((name) => name.startsWith(`${basename(path)}.`) && name.endsWith(".part"));
  // Parts come and go under other processes' hands, and one that stays is no reason to fail.
  await Promise.allSettled(
    parts.map((name) => join(dirname(path), name)).map(async (part) => (await shouldGo(part)) && rm(part)),
  );
}
