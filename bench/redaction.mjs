// How often redaction changes ordinary text: the shared data sets, and source code from the installed packages and crates.

import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/lib/run.mjs";
import { dataPath } from "../tests/support/data.mjs";
import { hostModules } from "../tests/support/hosts/install.mjs";
import { importStaged } from "../tests/support/package.mjs";
import { oneNoul } from "../tests/support/requests.mjs";
import { printTable } from "./support/measure.mjs";

const { createClient } = await importStaged();
const reply = { model: "m", answers: { q: { type: "noul", noul: 1 } }, usage: { input_tokens: 0, output_tokens: 0 } };
let body = "";
const fetch = async (_url, init) => {
  body = init.body;
  return Response.json(reply);
};
const jev = createClient({ service: "kev", fetch, cache: false });
const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const CORPORA = {
  "Labelled data sets": [dataPath(""), "**/*.{jsonl,json,csv,tsv}"],
  "DSH and its packages": [hostModules("dsh"), "**/*.{js,ts,md}"],
  "Rust crates": [crates, "**/*.{rs,md,toml,lock}"],
  "This repository": [root, "{src,js-shim,docs}/**/*.{rs,ts,md}"],
};

const rows = [];
for (const [name, [folder, pattern]] of Object.entries(CORPORA).filter(([, [folder]]) => existsSync(folder))) {
  const isText = (path) => statSync(path).isFile() && statSync(path).size < 3e6;
  const files = globSync(pattern, { cwd: folder })
    .map((file) => join(folder, file))
    .filter(isText);
  const kinds = {};
  let [bytes, changed] = [0, 0];
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    const { receipt } = await jev.ask(oneNoul(text));
    bytes += text.length;
    if (receipt.redactions === 0) continue;
    changed += 1;
    for (const match of body.matchAll(/\[REDACTED:([a-z-]+):\d+\]/g)) {
      kinds[match[1]] = (kinds[match[1]] ?? 0) + 1;
      if (process.argv.includes("--show"))
        console.error(file.slice(-50), body.slice(Math.max(0, match.index - 40), match.index + 60));
    }
  }
  const found = Object.entries(kinds).map(([kind, count]) => `${count} ${kind}`);
  rows.push([name, files.length, (bytes / 1e6).toFixed(1), changed, found.join(", ") || "none"]);
}
printTable("Redaction on ordinary text", [["Text", "Files", "MB", "Files changed", "Replacements"], ...rows]);
