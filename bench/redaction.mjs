// What redaction withholds of generated secrets, how often it changes ordinary text, and how fast it reads.
// `--show` lists each miss and each change. gitleaks and detect-secrets run beside ours if they are on the PATH.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { extname, join } from "node:path";
import { root } from "../scripts/lib/run.mjs";
import { dataPath } from "../tests/support/data.mjs";
import { hostModules } from "../tests/support/hosts/install.mjs";
import { importStaged } from "../tests/support/package.mjs";
import { oneNoul } from "../tests/support/requests.mjs";
import { cpuMicroseconds, printTable } from "./support/measure.mjs";
import * as FORMATS from "./support/secret-formats.mjs";
import { valuesFor } from "./support/secret-values.mjs";

const SAMPLES = 50;
/** A secret is withheld if no stretch of it this long is sent. */
const LEAK = 6;
/** detect-secrets reads well under a megabyte a second, so the peers get this many files of each tree, evenly spaced. */
const PEER_FILES = 300;
const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const TREES = {
  "Labelled data sets": [dataPath(""), "**/*.{jsonl,json,csv,tsv}"],
  "DSH and its packages": [hostModules("dsh"), "**/*.{js,ts,md}"],
  "Rust crates": [crates, "**/*.{rs,md,toml,lock}"],
  "This repository": [root, "{src,js-shim,docs}/**/*.{rs,ts,md}"],
};

/** For each, the files of a folder in which it reports anything. Neither tries what it finds against a service. */
const PEERS = {
  gitleaks(cwd) {
    execFileSync("gitleaks", ["detect", "--no-git", "--exit-code=0", "--report-path=report"], { cwd, stdio: "ignore" });
    return JSON.parse(readFileSync(join(cwd, "report"), "utf8")).map((finding) => finding.File);
  },
  "detect-secrets"(cwd) {
    const report = execFileSync("detect-secrets", ["scan", "--all-files", "--no-verify"], { cwd, maxBuffer: 1e9 });
    return Object.keys(JSON.parse(report).results);
  },
};

const show = process.argv.includes("--show") ? console.error : () => {};
const { createClient } = await importStaged();
const reply = { model: "m", answers: { q: { type: "noul", noul: 1 } }, usage: { input_tokens: 0, output_tokens: 0 } };
let body = "";
const fetch = async (_url, init) => {
  body = init.body;
  return Response.json(reply);
};
const [jev, unredacted] = [true, false].map((redact) => createClient({ service: "kev", fetch, cache: false, redact }));
const asText = (state) => (typeof state === "string" ? state : JSON.stringify(state, null, 2));
const share = (count, total) => `${count} of ${total} (${((100 * count) / total).toFixed(2)}%)`;

/** How many of these `[text, ending]` files each peer reports anything in. */
const flaggedByPeers = (files) =>
  Object.entries(PEERS).map(([program, scan]) => {
    if (spawnSync(program, ["--help"]).error) return "not installed";
    const cwd = mkdtempSync(join(tmpdir(), "redaction-"));
    try {
      for (const [at, [text, ending]] of files.entries()) writeFileSync(join(cwd, `${at}${ending}`), text);
      return share(new Set(scan(cwd)).size, files.length);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });

async function secretsRow([set, formats]) {
  const texts = [];
  let withheld = 0;
  for (const [name, format] of Object.entries(formats)) {
    for (let sample = 0; sample < SAMPLES; sample++) {
      const values = valuesFor(`${name} ${sample}`);
      const state = format(values, values.secret);
      await jev.ask(oneNoul(state));
      const sent = asText(JSON.parse(body).state);
      const leaks = (secret) => [...secret.slice(LEAK - 1)].some((_, at) => sent.includes(secret.slice(at, at + LEAK)));
      if (values.secrets.some(leaks)) show("missed", name, JSON.stringify(sent).slice(0, 200));
      else withheld += 1;
      texts.push([asText(state), ".txt"]);
    }
  }
  const count = Object.keys(formats).length;
  return [set.toLowerCase().replace("_", " "), count, share(withheld, count * SAMPLES), ...flaggedByPeers(texts)];
}

/** The CPU time of one call, in microseconds. */
async function timed(client, text) {
  const started = cpuMicroseconds();
  const { receipt } = await client.ask(oneNoul(text));
  return { receipt, time: cpuMicroseconds() - started };
}

async function ordinaryRow([name, [folder, pattern]]) {
  const isText = (path) => statSync(path).isFile() && statSync(path).size < 3e6;
  const files = globSync(pattern, { cwd: folder })
    .sort()
    .map((file) => join(folder, file))
    .filter(isText);
  const sample = [];
  let [bytes, changed, changedInSample, added] = [0, 0, 0, 0];
  for (const [at, file] of files.entries()) {
    const text = readFileSync(file, "utf8");
    const isInSample = at % Math.ceil(files.length / PEER_FILES) === 0 && text.length < 1e5;
    if (isInSample) sample.push([text, extname(file)]);
    const without = await timed(unredacted, text);
    const { receipt, time } = await timed(jev, text);
    bytes += Buffer.byteLength(text);
    added += time - without.time;
    if (receipt.redactions === 0) continue;
    changed += 1;
    changedInSample += Number(isInSample);
    for (const { index } of body.matchAll(/\[REDACTED:/g))
      show("changed", file.slice(-50), body.slice(Math.max(0, index - 40), index + 60));
  }
  const ours = [
    share(changed, files.length),
    ((1e3 * added) / bytes).toFixed(1),
    share(changedInSample, sample.length),
  ];
  return [name, (bytes / 1e6).toFixed(1), ...ours, ...flaggedByPeers(sample)];
}

async function repeatedRow(unit) {
  const times = [];
  for (const size of [25e4, 1e6]) times.push((await timed(jev, unit.repeat(size / unit.length))).time);
  return [`\`${unit}\``, ...times.map((time) => Math.round(time / 1e3))];
}

async function table(title, heading, items, row) {
  const rows = [heading];
  for (const item of items) rows.push(await row(item));
  printTable(title, rows);
}

await table("Secrets", ["Set", "Formats", "Withheld", ...Object.keys(PEERS)], Object.entries(FORMATS), secretsRow);
await table(
  "Ordinary text",
  ["Text", "MB", "Files changed", "Added ms per MB", "Changed in a sample", ...Object.keys(PEERS)],
  Object.entries(TREES).filter(([, [folder]]) => existsSync(folder)),
  ordinaryRow,
);
await table(
  "Repeated input, ms a call",
  ["Unit", "250 KB", "1 MB"],
  ["key", "pwd=", "token:'", "password=a;", "cookie:a=", "a://b:@", " -p", "key\\\\", "-----BEGIN PRIVATE KEY-----"],
  repeatedRow,
);
