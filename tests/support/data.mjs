// Recordings and public data sets, which are read in place and are not part of the repository.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

export const dataPath = (name) => join(root, "..", "shared", "data", name);

/** Options for a test that reads a data file: `test("…", needsData("recorded.jsonl"), …)`. */
export const needsData = (name) => ({ skip: !existsSync(dataPath(name)) && `../shared/data/${name} is not here` });

export function readJsonLines(name) {
  const lines = readFileSync(dataPath(name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
