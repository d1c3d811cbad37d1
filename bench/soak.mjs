// 100,000 mixed calls, with failures and cancellations, and what the process holds along the way.

import { getEventListeners } from "node:events";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { importStaged } from "../tests/support/package.mjs";
import { printTable } from "./support/measure.mjs";
import { SIZES, workload } from "./support/workload.mjs";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
let memory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory ?? memory;
    return instance;
  },
});

const { createClient } = await importStaged();
const { state, questions, reply } = workload(SIZES[0]);
const REPLIES = [
  () => new Response(reply),
  () => new Response("", { status: 429, headers: { "retry-after-ms": "1" } }),
  () => new Response("<html>"),
  () => Promise.reject(new TypeError("fetch failed")),
  () => new Promise(() => {}),
  () => new Response(reply),
  () => new Response(reply),
];
let sent = 0;
const fetch = async () => REPLIES[sent++ % REPLIES.length]();
// The cache is left off: it grows by design, up to its 16 MiB.
const jev = createClient({
  apiKey: "soak",
  baseUrl: "http://127.0.0.1:9",
  fetch,
  timeoutMs: 50,
  maxUsdPerDay: 1e6,
  cache: false,
});
const { signal } = new AbortController();
const outcomes = {};

async function one(n) {
  const own = n % 5 === 0 ? new AbortController() : undefined;
  const asked = jev.ask(
    { state: n % 11 === 0 ? null : `${n - (n % 3 === 0)} ${state}`, questions },
    { signal: own?.signal ?? signal },
  );
  if (own) setImmediate(() => own.abort());
  const outcome = await asked.then(
    () => "answered",
    ({ code }) => code,
  );
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}

const rows = [];
for (let made = 0; made < 100_000;) {
  await Promise.all(Array.from({ length: 200 }, () => one(made++)));
  if (made % 20_000 !== 0) continue;
  collect();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const megabytes = [process.memoryUsage().heapUsed, memory.buffer.byteLength].map((bytes) => (bytes / 1e6).toFixed(1));
  rows.push([made, ...megabytes, timers, getEventListeners(signal, "abort").length]);
}
const tally = Object.entries(outcomes).map(([outcome, count]) => `${count} ${outcome}`);
printTable(`What is held after many calls (${tally.join(", ")})`, [
  ["Calls", "JS heap, MB", "Wasm memory, MB", "Timers", "Listeners"],
  ...rows,
]);
