// What the benchmarks share.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Microseconds of CPU used by this process so far, on every thread. */
export function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * Prints a Markdown table whose first row is the heading.
 * @param {string} title
 * @param {(string | number)[][]} rows
 */
export function printTable(title, [heading = [], ...rows]) {
  /** @param {(string | number)[]} cells */
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([`\n${title}\n`, line(heading), `|${"---|".repeat(heading.length)}`, ...rows.map(line)].join("\n"));
}
