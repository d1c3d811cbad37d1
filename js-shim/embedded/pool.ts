import { Worker } from "node:worker_threads";
import type { ModelFolder, Reply, Task, Tasks } from "./protocol.ts";

/** Long enough to span an agent's pauses between calls, which would otherwise each pay for loading the model. */
const IDLE_MS = 60_000;

interface Job {
  model: string;
  /** A valid wire request, as JSON text. */
  body: string;
}

type Run = <Name extends keyof Tasks>(name: Name, input: Task<Name>["input"]) => Promise<ReturnType<Tasks[Name]>>;

interface Order {
  task: Task;
  resolve(value: unknown): void;
  /** Takes an Error, or a refusal's text. */
  reject(reason: unknown): void;
}

/** The workers for one model. They start when there is work for them and end after a while without any. */
export class Pool {
  readonly #script: URL;
  readonly #model: ModelFolder;
  readonly #size: number;
  readonly #workers = new Map<Worker, "loading" | "free" | Order>();
  readonly #waiting = new Set<Order>();
  #jobs = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(script: URL, model: ModelFolder, size: number) {
    this.#script = script;
    this.#model = model;
    this.#size = size;
  }

  /** The wire response or a refusal, as JSON text. Rejects with the signal's reason, or if a worker dies. */
  async infer({ model, body }: Job, signal: AbortSignal): Promise<string> {
    const answering = this.#job(signal, async (run) => {
      const { tokens, ends } = await run("plan", body);
      const logits = new Float32Array(2 * ends.length);
      const pairs = ends.entries();
      // A job queues only as many pairs as there are workers, so a small job gets its turn beside a large one.
      const lane = async () => {
        for (const [index, end] of pairs)
          logits.set(await run("logits", tokens.slice(ends[index - 1], end)), 2 * index);
      };
      await Promise.all(Array.from({ length: this.#size }, lane));
      return run("respond", { model, body, logits, tokens: tokens.length });
    });
    return answering.catch((reason) =>
      typeof reason === "string" && !signal.aborted ? reason : Promise.reject(reason),
    );
  }

  /** The texts' vectors, end to end, from one worker. Rejects as `infer` does, or with a refusal of the model's files. */
  encode(texts: string[], signal: AbortSignal): Promise<Float32Array> {
    return this.#job(signal, (run) => run("encode", texts));
  }

  /** Whatever `work` has queued is withdrawn when it ends or the signal aborts. */
  async #job<Result>(signal: AbortSignal, work: (run: Run) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const orders = new Set<Order>();
    let isOver = false;
    const withdraw = () => {
      isOver = true;
      for (const order of orders) {
        this.#waiting.delete(order);
        order.reject(signal.reason);
      }
    };
    const run = <Name extends keyof Tasks>(name: Name, input: Task<Name>["input"]) =>
      new Promise<ReturnType<Tasks[Name]>>((resolve, reject) => {
        if (isOver) return reject(signal.reason);
        const finish = (value: unknown) => orders.delete(order) && resolve(value as ReturnType<Tasks[Name]>);
        const order: Order = { task: { name, input }, resolve: finish, reject };
        orders.add(order);
        this.#waiting.add(order);
        this.#dispatch();
      });

    signal.addEventListener("abort", withdraw);
    this.#countJobs(+1);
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
  #countJobs(change: number): void {
    this.#jobs += change;
    for (const worker of this.#workers.keys()) worker[this.#jobs > 0 ? "ref" : "unref"]();
    clearTimeout(this.#idleTimer);
    if (this.#jobs > 0) return;
    this.#idleTimer = setTimeout(() => {
      for (const worker of this.#workers.keys()) this.#retire(worker);
    }, IDLE_MS).unref();
  }

  #dispatch(): void {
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

  #start(): void {
    let worker: Worker;
    try {
      // A host's flags and NODE_OPTIONS (loaders, --input-type) can stop a worker from starting, and it needs no keys.
      worker = new Worker(this.#script, { workerData: this.#model, execArgv: [], env: {} });
    } catch (error) {
      this.#failWaitingIfAlone(error);
      return;
    }
    this.#workers.set(worker, "loading");
    worker.on("message", (reply: Reply) => this.#receive(worker, reply));
    worker.on("error", (error) => this.#fail(worker, error));
    worker.on("exit", (code) => this.#fail(worker, new Error(`the embedded model's worker exited with code ${code}`)));
  }

  #receive(worker: Worker, reply: Reply): void {
    const state = this.#workers.get(worker);
    if (state === "loading" && "refusal" in reply) {
      this.#fail(worker, reply.refusal);
    } else if (state) {
      if (typeof state === "object") "refusal" in reply ? state.reject(reply.refusal) : state.resolve(reply.value);
      this.#workers.set(worker, "free");
      this.#dispatch();
    }
  }

  #fail(worker: Worker, reason: unknown): void {
    const state = this.#workers.get(worker);
    if (!state) return;
    this.#retire(worker);
    if (typeof state === "object") state.reject(reason);
    // Replacing a worker that could not load would only fail again.
    if (state === "loading") this.#failWaitingIfAlone(reason);
    else this.#dispatch();
  }

  #failWaitingIfAlone(reason: unknown): void {
    if (this.#workers.size > 0) return;
    for (const order of this.#waiting) order.reject(reason);
    this.#waiting.clear();
  }

  #retire(worker: Worker): void {
    this.#workers.delete(worker);
    void worker.terminate();
  }
}
