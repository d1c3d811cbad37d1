// A tool call as a host makes it, at a usual size and at ten times that, and how soon hopeless input is refused. The
// service answers from memory, so a call's time is also the longest that it can hold the host's event loop.

import { importStaged } from "../tests/support/package.mjs";
import { oneNoul } from "../tests/support/requests.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { median, printTable } from "./support/measure.mjs";
import { workload } from "./support/workload.mjs";

const { apply, createClient } = await importStaged();
process.env.JEV_HOME = scratch();
let reply = "";
globalThis.fetch = async () => new Response(reply);
const tools = {};
const nothing = () => {};
const host = { tools: { register: (tool) => Object.assign(tools, { [tool.name]: tool }), get: nothing } };
apply(new Proxy(host, { get: (known, name) => known[name] ?? nothing }), {
  apiKey: "bench-key",
  baseUrl: "http://127.0.0.1:9",
  maxUsdPerDay: 1e6,
});
await new Promise((resolve) => setTimeout(resolve, 100));

async function milliseconds(runs, act) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await act(run);
    times.push(performance.now() - started);
  }
  return median(times);
}

const token = (n) => `ghp_${String(n).padStart(36, "aB3")}`;
const SHAPES = {
  "State of 50 KB": (times) => workload({ count: 3, bytes: 100_000 * times }),
  "32 questions": (times) => workload({ count: 32 * times, bytes: 11_000 * times }),
  "100 secrets": (times) => ({
    ...workload({ count: 3, bytes: 600 }),
    state: Array.from({ length: 100 * times }, (_, n) => token(n)).join(" "),
  }),
};
const rows = [];
for (const [name, make] of Object.entries(SHAPES)) {
  const time = (times) => {
    const { state, questions, reply: text } = make(times);
    reply = text;
    return milliseconds(41, (run) => tools.typesafe_ask.execute({ state: `${run} ${state}`, questions }, {}));
  };
  const [usual, tenfold] = [await time(1), await time(10)];
  rows.push([name, usual.toFixed(1), tenfold.toFixed(1), (tenfold / usual).toFixed(1)]);
}
printTable("`typesafe_ask` in ms, with the 5 ms for which it waits for other calls", [
  ["Input", "As given", "Ten times", "Ratio"],
  ...rows,
]);

const grow = (times, step) => Array.from({ length: times }).reduce(step, ["x"]);
const endless = async () => new Response(new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(65_536)) }));
const jev = createClient({ apiKey: "bench-key", fetch: endless });
const HOPELESS = {
  "20 million Han characters": "密".repeat(2e7),
  "200,000 levels": grow(2e5, (inner) => [inner]),
  "An array shared 2⁴⁰ times": grow(40, (half) => [half, half]),
  "An endless reply": "fine",
};
const refusals = [];
for (const [name, state] of Object.entries(HOPELESS)) {
  let code = "answered";
  const time = await milliseconds(3, () => jev.ask(oneNoul(state)).catch((error) => ({ code } = error)));
  refusals.push([name, code, time.toFixed(0)]);
}
printTable("Time to refuse, in ms", [["Input", "Code", "Time"], ...refusals]);
