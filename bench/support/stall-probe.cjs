// Preloaded into a host. It logs each time that the event loop was held, and when the core was first used and answered.
const { appendFileSync } = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  const log = (entry) => appendFileSync(process.env.STALL_LOG, `${JSON.stringify(entry)}\n`);
  let last = Date.now();
  setInterval(() => {
    const now = Date.now();
    if (now - last > 4) log({ from: last, to: now });
    last = now;
  }, 1).unref();
  // The core is compiled on its first use.
  let startedAt;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (bytes.length > 1e6) startedAt = Date.now();
      return new Module(bytes);
    },
  });
  process.on("worker", (worker) => {
    const workerAt = Date.now();
    worker.on("message", (message) => {
      if (JSON.stringify(message)?.includes("deberta")) log({ startedAt, workerAt, answeredAt: Date.now() });
    });
  });
}
