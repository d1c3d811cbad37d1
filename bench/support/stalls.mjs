// Reads what stall-probe.cjs recorded.

import { cache } from "../../scripts/lib/toolchain.mjs";

/** A host runs the plugin from a folder in its own home, and everything else from the cache or from Node. */
const isOurs = ({ url }) => url.includes("/dist/") && !url.includes(cache);

/**
 * In ms: the longest stall, and the most of any one stall that was spent in the plugin or in what it called. The third
 * figure scales that by the share of the stall in which the thread ran, for a machine that has other work.
 */
export function longestStall({ stalls, profile: { nodes, samples, timeDeltas, startTime } }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set(nodes.filter(({ callFrame }) => isOurs(callFrame)).map(({ id }) => id));
  for (const id of ours) for (const child of byId.get(id).children ?? []) ours.add(child);

  let time = startTime;
  const times = timeDeltas.map((delta) => {
    time += delta;
    return time;
  });
  const ourSamples = samples.flatMap((id, at) =>
    ours.has(id) ? [{ from: times[at], to: times[at + 1] ?? time }] : [],
  );
  const overlap = (a, b) => Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
  const longest = (measure) => Math.round(Math.max(0, ...stalls.map(measure)) / 1000);
  const ourPart = (stall) => ourSamples.reduce((sum, sample) => sum + overlap(stall, sample), 0);
  return {
    whole: longest(({ from, to }) => to - from),
    ours: longest(ourPart),
    oursOnCpu: longest((stall) => (ourPart(stall) * stall.cpu) / (stall.to - stall.from)),
  };
}
