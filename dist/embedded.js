import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);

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
  #model;
  #size;
  #workers = /* @__PURE__ */ new Map();
  #waiting = /* @__PURE__ */ new Set();
  #jobs = 0;
  #idleTimer;
  constructor(script, model, size) {
    this.#script = script;
    this.#model = model;
    this.#size = size;
  }
  /** The wire response or a refusal, as JSON text. Rejects with the signal's reason, or if a worker dies. */
  async infer({ model, body }, signal) {
    const answering = this.#job(signal, async (run) => {
      const { tokens, ends } = await run("plan", body);
      const logits = new Float32Array(2 * ends.length);
      const pairs = ends.entries();
      const lane = async () => {
        for (const [index, end] of pairs)
          logits.set(await run("logits", tokens.slice(ends[index - 1], end)), 2 * index);
      };
      await Promise.all(Array.from({ length: this.#size }, lane));
      return run("respond", { model, body, logits, tokens: tokens.length });
    });
    return answering.catch(
      (reason) => typeof reason === "string" && !signal.aborted ? reason : Promise.reject(reason)
    );
  }
  /** The texts' vectors, end to end, from one worker. Rejects as `infer` does, or with a refusal of the model's files. */
  encode(texts, signal) {
    return this.#job(signal, (run) => run("encode", texts));
  }
  /** Whatever `work` has queued is withdrawn when it ends or the signal aborts. */
  async #job(signal, work) {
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
      return await work(run);
    } catch (reason) {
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
      worker = new Worker(this.#script, { workerData: this.#model, execArgv: [], env: {} });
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
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

// js-shim/core/port.ts
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// js-shim/node/builtins.ts
import Module from "node:module";
var load = Module.createRequire(process.execPath);
var fs = load("node:fs");

// js-shim/embedded/get.ts
var MAX_REDIRECTS = 20;
var CONNECT_MS = 1e4;
async function get(url, proxy, signal) {
  for (let redirects = 0, at = new URL(url); ; redirects += 1) {
    const isSecure = at.protocol === "https:";
    const client = load(isSecure ? "node:https" : "node:http");
    const agent = proxy ? (await import("./proxy.js")).proxyAgent(isSecure, proxy, { signal }) : void 0;
    const response = await new Promise((resolve, reject) => {
      const request = client.get(at, { agent, signal, timeout: CONNECT_MS }, resolve).on("error", reject);
      request.on("timeout", () => request.socket?.connecting && request.destroy(fault("ETIMEDOUT")));
    });
    const { statusCode: status = 0, headers } = response;
    if (status < 300 || status > 399 || !headers.location || redirects === MAX_REDIRECTS) return response;
    response.destroy();
    at = new URL(headers.location, at);
  }
}

// js-shim/embedded/download.ts
var STALL_MS = 6e4;
async function download(files, onProgress, signal) {
  let [finished, isUnderWay] = [0, false];
  for (const file of files) {
    if (!await isWhole(file)) {
      if (!isUnderWay) signal?.throwIfAborted();
      isUnderWay = true;
      await Transfer.of(file).watch((received) => onProgress(finished + received), signal);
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
  const [file, hash, buffer] = [await open(path), createHash("sha256"), Buffer.alloc(1 << 20)];
  try {
    for (; ; ) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}
var Transfer = class _Transfer {
  #file;
  #watchers = /* @__PURE__ */ new Set();
  #connection = new AbortController();
  /** Referenced while there are watchers, in place of the socket. */
  #stallTimer = setTimeout(() => this.#connection.abort(fault("ETIMEDOUT")), STALL_MS).unref();
  #done;
  #isAnswered = false;
  static of(file) {
    const transfers = processWideMap("downloads.v2");
    const current = transfers.get(file.path);
    const transfer = current?.isLive ? current : new _Transfer(file);
    transfers.set(file.path, transfer);
    return transfer;
  }
  constructor(file) {
    this.#file = file;
    this.#done = this.#install().finally(() => {
      clearTimeout(this.#stallTimer);
      this.#connection.abort();
    });
  }
  get isLive() {
    return !this.#connection.signal.aborted;
  }
  watch(watcher, signal) {
    if (signal?.aborted) return this.#done;
    this.#watchers.add(watcher);
    this.#stallTimer.ref();
    signal?.addEventListener("abort", () => this.#leave(watcher));
    return this.#done;
  }
  #leave(watcher) {
    this.#watchers.delete(watcher);
    if (this.#watchers.size > 0) return;
    this.#stallTimer.unref();
    if (!this.#isAnswered) this.#connection.abort();
  }
  async #install() {
    const { path } = this.#file;
    await mkdir(dirname(path), { recursive: true });
    await removeParts(path, isAbandoned);
    const part = `${path}.${randomUUID()}.${process.pid}.${machine()}.part`;
    try {
      await this.#receive(part);
      await rename(part, path);
    } catch (error) {
      if (!await isWhole(this.#file)) throw error;
    } finally {
      await rm(part, { force: true });
    }
    await removeParts(path, async () => true);
  }
  async #receive(part) {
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
};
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
function poolFor(model) {
  const script = new URL("./embedded-worker.js", import.meta.url);
  const pools = processWideMap("pools.v2");
  const key = `${script} ${model.dir}`;
  const pool = pools.get(key) ?? new Pool(script, model, Math.min(maxEmbeddedWorkers, availableParallelism()));
  pools.set(key, pool);
  return pool;
}
export {
  download,
  poolFor
};
