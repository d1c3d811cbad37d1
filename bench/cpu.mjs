// CPU for one library call, against the official SDK, with an in-memory fetch. Every call has a state of its own, so
// nothing comes from the cache. The sides take turns, and each figure is the median of the rounds.

import { TypeSafeClient } from "@typesafe-ai/sdk";
import { importStaged } from "../tests/support/package.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { cpuMicroseconds, median, printTable } from "./support/measure.mjs";
import { SIZES, workload } from "./support/workload.mjs";

const ROUNDS = 9;
const { createClient } = await importStaged();
const rows = [];

for (const size of SIZES) {
  const { state, questions, reply } = workload(size);
  const fetch = async () => new Response(reply, { headers: { "content-type": "application/json" } });
  const options = { apiKey: "bench-key-0123456789abcdef", baseURL: "http://127.0.0.1:9", fetch };
  const ours = (more) => {
    const client = createClient({ ...options, maxUsdPerDay: 1e6, ...more });
    return (request) => client.ask(request);
  };
  const sdk = (more) => {
    const client = new TypeSafeClient({ ...options, ...more });
    return (request) => client.systemOne(request);
  };
  let serial = 0;
  /** A client knows questions that it has seen lately, and one changed word makes them all new to it. */
  const withNewQuestions = (ask) => {
    const own = structuredClone(questions);
    return (request) => {
      own.question_0.instructions = `${serial} ${questions.question_0.instructions}`;
      return ask({ state: request.state, questions: own });
    };
  };
  const sides = {
    Ours: ours(),
    "With new questions each call": withNewQuestions(ours()),
    "With the ledger": ours({ store: scratch() }),
    SDK: sdk(),
    "SDK without compression": sdk({ compression: false }),
  };
  const calls = Math.round(6e6 / (size.bytes + 3000));
  const spent = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  // The first two rounds are for the compilers.
  for (let round = -2; round < ROUNDS; round++) {
    for (const [name, ask] of Object.entries(sides)) {
      const before = cpuMicroseconds();
      for (let call = 0; call < calls; call++) await ask({ state: `${serial++} ${state}`, questions });
      if (round >= 0) spent[name].push((cpuMicroseconds() - before) / calls);
    }
  }
  const kilobytes = (JSON.stringify({ state, questions }).length / 1000).toFixed(1);
  if (rows.length === 0) rows.push(["Questions (size)", ...Object.keys(sides)]);
  rows.push([`${size.count} (${kilobytes} KB)`, ...Object.values(spent).map((rounds) => Math.round(median(rounds)))]);
}

printTable("CPU for one call, in microseconds", rows);
