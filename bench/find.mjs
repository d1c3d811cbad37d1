// CPU for one lexical ranking, through the DSH tool with no key, as the roster grows. `cargo test` measures its recall.
// The peer is dsh-jev's rule, written again here: how many of the task's words occur in an entry's text.

import { readJsonLines } from "../tests/support/data.mjs";
import { standInDsh } from "../tests/support/hosts/stand-in.mjs";
import { cpuMicroseconds, median, printTable } from "./support/measure.mjs";

const TOP = 12;
const ROUNDS = 7;

function byOverlap(roster, query) {
  const words = query.toLowerCase().match(/[a-z0-9\u4e00-\u9fa5]+/g) ?? [];
  const scored = roster.map((entry) => {
    const text = `${entry.name} ${entry.description}`.toLowerCase();
    return { entry, score: words.filter((word) => text.includes(word)).length };
  });
  return scored.sort((a, b) => b.score - a.score).slice(0, TOP);
}

const tools = readJsonLines("metatool/tools.jsonl");
const queries = readJsonLines("metatool/queries.jsonl").map(({ text }) => text);
const rows = [];
for (const size of [20, 200, 2_000, 20_000]) {
  const toolList = Array.from({ length: size }, (_, at) => {
    const { name, description } = tools[at % tools.length];
    return { name: `${name} ${at}`, description };
  });
  const dsh = await standInDsh({ toolList, config: { maxToolCallsPerSession: 1e6 } });
  const asked = queries.slice(0, Math.min(100, 40_000 / size));
  const time = async (find) => {
    const samples = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const before = cpuMicroseconds();
      for (const query of asked) await find(query);
      samples.push((cpuMicroseconds() - before) / asked.length);
    }
    return (median(samples) / 1000).toFixed(2);
  };
  const ours = await time((query) => dsh.tool("jev_find_tools", { query }));
  rows.push([size, ours, await time((query) => byOverlap(toolList, query))]);
}
printTable("Milliseconds of CPU for one ranking", [
  ["Entries", "`jev_find_tools`, whole call", "Word overlap alone"],
  ...rows,
]);
