import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/embedded/index.ts
import { availableParallelism } from "node:os";

// build/glue/constants.ts
var maxEmbeddedWorkers = 2;

// js-shim/node/process-wide.ts
function processWideMap(name) {
  const slots = globalThis;
  const slot = /* @__PURE__ */ Symbol.for(`jev-decisions.${name}`);
  slots[slot] ??= /* @__PURE__ */ new Map();
  return slots[slot];
}

// js-shim/embedded/pool.ts
import { Worker } from "node:worker_threads";
var IDLE_MS = 6e4;
var Pool = class {
  #script;
  #dir;
  #size;
  #workers = /* @__PURE__ */ new Map();
  #waiting = /* @__PURE__ */ new Set();
  #jobs = 0;
  #idleTimer;
  constructor(script, dir, size) {
    this.#script = script;
    this.#dir = dir;
    this.#size = size;
  }
  /** The wire response or a refusal, as JSON text. Rejects with the signal's reason, or if a worker dies. */
  async infer({ model, body }, signal) {
    signal.throwIfAborted();
    const orders = /* @__PURE__ */ new Set();
    let isOver = false;
    const withdraw = () => {
      isOver = true;
      for (const order of orders) {
        this.#waiting.delete(order);
        order.reject(signal.reason);
      }
    };
    const run = (name, input) => new Promise((resolve, reject) => {
      if (isOver) return reject(signal.reason);
      const finish = (value) => orders.delete(order) && resolve(value);
      const order = { task: { name, input }, resolve: finish, reject };
      orders.add(order);
      this.#waiting.add(order);
      this.#dispatch();
    });
    signal.addEventListener("abort", withdraw);
    this.#countJobs(1);
    try {
      const { tokens, ends } = await run("plan", body);
      const logits = new Float32Array(2 * ends.length);
      const pairs = ends.entries();
      const lane = async () => {
        for (const [index, end] of pairs)
          logits.set(await run("logits", tokens.slice(ends[index - 1], end)), 2 * index);
      };
      await Promise.all(Array.from({ length: this.#size }, lane));
      return await run("respond", { model, body, logits, tokens: tokens.length });
    } catch (reason) {
      if (typeof reason === "string" && !signal.aborted) return reason;
      throw signal.aborted ? signal.reason : reason;
    } finally {
      signal.removeEventListener("abort", withdraw);
      withdraw();
      this.#countJobs(-1);
    }
  }
  /** Workers hold the process open only while someone waits for them. */
  #countJobs(change) {
    this.#jobs += change;
    for (const worker of this.#workers.keys()) worker[this.#jobs > 0 ? "ref" : "unref"]();
    clearTimeout(this.#idleTimer);
    if (this.#jobs > 0) return;
    this.#idleTimer = setTimeout(() => {
      for (const worker of this.#workers.keys()) this.#retire(worker);
    }, IDLE_MS).unref();
  }
  #dispatch() {
    let loading = 0;
    for (const [worker, state] of this.#workers) {
      const [order] = this.#waiting;
      if (state === "loading") loading += 1;
      if (state !== "free" || !order) continue;
      this.#waiting.delete(order);
      this.#workers.set(worker, order);
      worker.postMessage(order.task);
    }
    if (this.#waiting.size > loading && this.#workers.size < this.#size) this.#start();
  }
  #start() {
    let worker;
    try {
      worker = new Worker(this.#script, { workerData: this.#dir, execArgv: [], env: {} });
    } catch (error) {
      this.#failWaitingIfAlone(error);
      return;
    }
    this.#workers.set(worker, "loading");
    worker.on("message", (reply) => this.#receive(worker, reply));
    worker.on("error", (error) => this.#fail(worker, error));
    worker.on("exit", (code) => this.#fail(worker, new Error(`the embedded model's worker exited with code ${code}`)));
  }
  #receive(worker, reply) {
    const state = this.#workers.get(worker);
    if (state === "loading" && "refusal" in reply) {
      this.#fail(worker, reply.refusal);
    } else if (state) {
      if (typeof state === "object") "refusal" in reply ? state.reject(reply.refusal) : state.resolve(reply.value);
      this.#workers.set(worker, "free");
      this.#dispatch();
    }
  }
  #fail(worker, reason) {
    const state = this.#workers.get(worker);
    if (!state) return;
    this.#retire(worker);
    if (typeof state === "object") state.reject(reason);
    if (state === "loading") this.#failWaitingIfAlone(reason);
    else this.#dispatch();
  }
  #failWaitingIfAlone(reason) {
    if (this.#workers.size > 0) return;
    for (const order of this.#waiting) order.reject(reason);
    this.#waiting.clear();
  }
  #retire(worker) {
    this.#workers.delete(worker);
    void worker.terminate();
  }
};

// js-shim/embedded/download.ts
import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

// js-shim/node/builtins.ts
import { createRequire } from "node:module";
var load = createRequire(import.meta.url);
var fs = load("node:fs");

// js-shim/embedded/get.ts
var MAX_REDIRECTS = 20;
async function get(url, proxy, signal) {
  if (!proxy) return fetch(url, { signal });
  const { proxyAgent } = await import("./proxy.js");
  for (let redirects = 0, at = new URL(url); ; redirects += 1) {
    const isSecure = at.protocol === "https:";
    const client = load(isSecure ? "node:https" : "node:http");
    const body = await new Promise((resolve, reject) => {
      client.get(at, { agent: proxyAgent(isSecure, proxy, {}), signal }, resolve).on("error", reject);
    });
    const { statusCode: status = 0, headers } = body;
    if (status < 300 || status > 399 || !headers.location || redirects === MAX_REDIRECTS) return { status, body };
    body.destroy();
    at = new URL(headers.location, at);
  }
}

// js-shim/embedded/download.ts
var STALL_MS = 6e4;
async function download(files, onProgress) {
  let finished = 0;
  for (const file of files) {
    if (!await isWhole(file)) {
      const transfer = sharedTransfer(file);
      transfer.watchers.add((received) => onProgress(finished + received));
      await transfer.done;
    }
    finished += file.bytes;
  }
}
async function isWhole({ path, bytes, sha256 }) {
  const found = await stat(path).catch(() => void 0);
  if (found?.size !== bytes) return false;
  const checksums = processWideMap("checksums.v1");
  const version = `${path} ${found.ino} ${found.ctimeMs}`;
  const checksum = checksums.get(version) ?? checksumOf(path);
  checksums.set(version, checksum);
  checksum.catch(() => checksums.delete(version));
  return await checksum === sha256;
}
async function checksumOf(path) {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
function sharedTransfer(file) {
  const transfers = processWideMap("downloads.v1");
  let transfer = transfers.get(file.path);
  if (!transfer) {
    const watchers = /* @__PURE__ */ new Set();
    const report = (received) => {
      for (const watcher of watchers) watcher(received);
    };
    transfer = { watchers, done: install(file, report).finally(() => transfers.delete(file.path)) };
    transfers.set(file.path, transfer);
  }
  return transfer;
}
async function install(file, report) {
  await mkdir(dirname(file.path), { recursive: true });
  await removeParts(file.path, isAbandoned);
  const part = `${file.path}.${randomUUID()}.${process.pid}.${machine()}.part`;
  try {
    await receive(file, part, report);
    await rename(part, file.path);
  } catch (error) {
    if (!await isWhole(file)) throw error;
  } finally {
    await rm(part, { force: true });
  }
  await removeParts(file.path, async () => true);
}
async function receive(file, part, report) {
  const output = await open(part, "wx");
  const connection = new AbortController();
  const stall = () => connection.abort(failure("ETIMEDOUT", `nothing arrived for ${STALL_MS / 1e3} seconds`));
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
    throw error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
  } finally {
    clearTimeout(stallTimer);
    connection.abort();
    await output.close();
  }
}
function failure(code, message) {
  return Object.assign(new Error(message), { code });
}
function machine() {
  return createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
}
async function isAbandoned(part) {
  if (Date.now() - (await stat(part)).mtimeMs > 2 * STALL_MS) return true;
  const [pid, owner] = part.split(".").slice(-3);
  if (owner !== machine()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
async function removeParts(path, shouldGo) {
  const names = await readdir(dirname(path));
  const parts = names.filter((name) => name.startsWith(`${basename(path)}.`) && name.endsWith(".part"));
  await Promise.allSettled(
    parts.map((name) => join(dirname(path), name)).map(async (part) => await shouldGo(part) && rm(part))
  );
}

// js-shim/embedded/index.ts
async function infer(job, signal) {
  const script = new URL("./embedded-worker.js", import.meta.url);
  const pools = processWideMap("pools.v1");
  const key = `${script} ${job.dir}`;
  const pool = pools.get(key) ?? new Pool(script, job.dir, Math.min(maxEmbeddedWorkers, availableParallelism()));
  pools.set(key, pool);
  return pool.infer(job, signal);
}
export {
  download,
  infer
};
