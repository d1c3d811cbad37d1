// Public data as labelled rows, and seeded samples of them.

import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dataPath } from "../../tests/support/data.mjs";

/** @typedef {{ text: string, label: string }} Row */

/**
 * @param {"train" | "test"} split
 * @returns {Row[]}
 */
export function banking77(split) {
  const table = readFileSync(dataPath(`banking77/${split}.csv`), "utf8");
  const [, ...lines] = table.matchAll(/^(?:"((?:[^"]|"")*)"|([^,\r\n]*)),(.+)$/gm);
  return lines.map(([, quoted, bare, label]) => ({ text: quoted?.replaceAll('""', '"') ?? bare, label }));
}

/**
 * So many rows with each label.
 * @param {Row[]} rows
 * @param {number} count
 * @param {number} seed
 */
export function sample(rows, count, seed) {
  const ranked = rows.map(({ text, label }) => ({ row: { text, label }, rank: hash("sha256", `${seed} ${text}`) }));
  const shuffled = ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ row }) => row);
  return [...Map.groupBy(shuffled, (row) => row.label).values()].flatMap((alike) => alike.slice(0, count));
}
