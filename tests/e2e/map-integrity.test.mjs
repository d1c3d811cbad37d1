import assert from "node:assert/strict";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { jev } from "../support/cli.mjs";
import { importStaged, staged } from "../support/package.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { questions } = oneNoul();
const ASK = ["-q", "Is it so?"];
const lines = (count) => Array.from({ length: count }, (_, n) => `row ${n + 1}\n`).join("");

test("an input that changes during a run is never reported as done", async (t) => {
  for (const [rewritten, counted] of [
    [lines(10), /^10 of 30 rows answered, 20 not asked yet/],
    [lines(31), /^30 of 31 rows answered, 1 not asked yet/],
    ["row 1\n".repeat(30), /^30 of 30 rows answered/],
  ]) {
    const cwd = scratch({ "in.txt": lines(30) });
    const { env } = await serverFor(t, { reply: () => void writeFileSync(join(cwd, "in.txt"), rewritten) });
    const { code, stderr } = await jev(["map", "in.txt", ...ASK], { env, cwd });
    assert.equal(code, 2);
    assert.match(stderr, counted);
    assert.match(stderr, /in.txt changed during the run/);
  }
});

test("the library gives an id that JavaScript would round as a string", async (t) => {
  const { url } = await serverFor(t);
  const ids = [
    "1234567890123456789",
    "1234567890123456790",
    "9007199254740991",
    "-1.50",
    "0.1234567890123456789",
    '["a\\"1",1e20]',
  ];
  const cwd = scratch({ "in.jsonl": ids.map((id) => `{"id":${id},"text":"Hello"}\n`).join("") });
  const client = (await importStaged()).createClient({ baseUrl: url, apiKey: KEY });
  const { results } = await client.map({ input: join(cwd, "in.jsonl"), column: "text", questions });
  assert.deepEqual(
    results.map(({ id }) => id),
    ["1234567890123456789", "1234567890123456790", 9007199254740991, -1.5, "0.1234567890123456789", ['a"1', "1e20"]],
  );
  assert.equal(results[0].answers.q.noul, 0.91);
});

test("of two copies of the module in one process, one gets the output", async (t) => {
  const { url, stats } = await serverFor(t, { latencyMs: 50 });
  const copy = scratch({ "package.json": { type: "module" } });
  cpSync(staged("dist"), join(copy, "dist"), { recursive: true });
  const modules = [await importStaged(), await import(pathToFileURL(join(copy, "dist", "index.js")))];
  const cwd = scratch({ "in.txt": lines(40) });
  const job = { input: join(cwd, "in.txt"), questions, out: join(cwd, "o.csv") };
  const outcomes = await Promise.allSettled(
    modules.map(({ createClient }) => createClient({ baseUrl: url, apiKey: KEY }).map(job)),
  );
  assert.equal(outcomes.find(({ value }) => value).value.answered, 40);
  assert.match(outcomes.find(({ reason }) => reason).reason.message, /Another run is writing/);
  assert.deepEqual([stats.requests, readdirSync(cwd).sort()], [40, ["in.txt", "o.csv", "o.csv.jev-journal"]]);
});

test("a lock counts while it is empty, unless an earlier process with this id left it", async (t) => {
  const { env, url } = await serverFor(t);
  const cwd = scratch({ "in.txt": lines(1), [`o.csv.jev-lock-${process.pid}-1`]: "" });
  assert.match((await jev(["map", "in.txt", ...ASK, "--out", "o.csv"], { env, cwd })).stderr, /Another run is writing/);
  const client = (await importStaged()).createClient({ baseUrl: url, apiKey: KEY });
  await client.map({ input: join(cwd, "in.txt"), questions, out: join(cwd, "o.csv") });
  assert.deepEqual(readdirSync(cwd).sort(), ["in.txt", "o.csv", "o.csv.jev-journal"]);
});

test("a pipe of several megabytes is read whole", async () => {
  const input = Array.from({ length: 3000 }, (_, n) => `${"é".repeat(500)} ${n % 1500}\n`).join("");
  const { rows, duplicates } = JSON.parse((await jev(["map", ...ASK, "--dry-run", "--json"], { input })).stdout);
  assert.deepEqual([rows, duplicates], [3000, 1500]);
});
