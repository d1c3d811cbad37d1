// Preloaded into a host. It logs each time that the event loop was held, and when an embedded worker was busy.
const { appendFileSync } = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  const log = (entry) => appendFileSync(process.env.STALL_LOG, `${JSON.stringify(entry)}\n`);
  let last = Date.now();
  setInterval(() => {
    const now = Date.now();
    if (now - last > 4) log({ from: last, to: now });
    last = now;
  }, 1).unref();
  process.on("worker", (worker) => {
    const startedAt = Date.now();
    worker.on("message", (message) => {
      if (JSON.stringify(message)?.includes("deberta")) log({ startedAt, answeredAt: Date.now() });
    });
  });
}
