// A file gets its real name only by a rename after its checksum has matched. People also copy these files by hand, and
// damaged weights still give answers, so each process checks one that it finds there too.

import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { processWideMap } from "../node/process-wide.ts";
import { get } from "./get.ts";

export interface WeightsFile {
  url: string;
  proxy?: string;
  path: string;
  bytes: number;
  sha256: string;
}

interface Transfer {
  done: Promise<void>;
  watchers: Set<(receivedBytes: number) => void>;
}

/** A download that brings nothing for this long has failed. */
const STALL_MS = 60_000;

/**
 * Makes sure that each file is at its `path`, whole. `onProgress` gets the bytes in hand over all `files`, and is not
 * called when nothing is missing. Rejects with the code "checksum", one like "HTTP_404", or the system's own.
 */
export async function download(files: WeightsFile[], onProgress: (receivedBytes: number) => void): Promise<void> {
  let finished = 0;
  for (const file of files) {
    if (!(await isWhole(file))) {
      const transfer = sharedTransfer(file);
      transfer.watchers.add((received) => onProgress(finished + received));
      await transfer.done;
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

function sharedTransfer(file: WeightsFile): Transfer {
  const transfers = processWideMap<Transfer>("downloads.v1");
  let transfer = transfers.get(file.path);
  if (!transfer) {
    const watchers: Transfer["watchers"] = new Set();
    const report = (received: number) => {
      for (const watcher of watchers) watcher(received);
    };
    transfer = { watchers, done: install(file, report).finally(() => transfers.delete(file.path)) };
    transfers.set(file.path, transfer);
  }
  return transfer;
}

async function install(file: WeightsFile, report: (received: number) => void): Promise<void> {
  await mkdir(dirname(file.path), { recursive: true });
  await removeParts(file.path, isAbandoned);
  const part = `${file.path}.${randomUUID()}.${process.pid}.${machine()}.part`;
  try {
    await receive(file, part, report);
    await rename(part, file.path);
  } catch (error) {
    // Another process may have finished first, and removed this part.
    if (!(await isWhole(file))) throw error;
  } finally {
    await rm(part, { force: true });
  }
  await removeParts(file.path, async () => true);
}

async function receive(file: WeightsFile, part: string, report: (received: number) => void): Promise<void> {
  const output = await open(part, "wx");
  const connection = new AbortController();
  const stall = () => connection.abort(failure("ETIMEDOUT", `nothing arrived for ${STALL_MS / 1000} seconds`));
  const stallTimer = setTimeout(stall, STALL_MS);
  try {
    const { status, body } = await get(file.url, file.proxy, connection.signal);
    if (status !== 200) throw failure(`HTTP_${status}`, `HTTP ${status}`);
    const hash = createHash("sha256");
    let received = 0;
    for await (const chunk of body ?? []) {
      stallTimer.refresh();
      received += chunk.length;
      if (received > file.bytes) break;
      hash.update(chunk);
      await output.appendFile(chunk);
      report(received);
    }
    if (received !== file.bytes || hash.digest("hex") !== file.sha256) {
      throw failure("checksum", `${basename(file.path)} does not match its checksum`);
    }
    await output.sync();
  } catch (error) {
    connection.signal.throwIfAborted();
    // fetch wraps the system's error, which has the code, in a TypeError that says only "fetch failed".
    throw error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
  } finally {
    clearTimeout(stallTimer);
    connection.abort();
    await output.close();
  }
}

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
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
