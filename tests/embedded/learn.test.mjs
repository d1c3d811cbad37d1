// Learning with the real encoder. The full runs are in bench/learn.mjs.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fetchModel, modelsDir } from "../../bench/embedded/setup.mjs";
import { banking77, sample } from "../../bench/support/samples.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { jev } from "../support/cli.mjs";
import { needsData } from "../support/data.mjs";
import { importStaged } from "../support/package.mjs";
import { scratch } from "../support/scratch.mjs";

await fetchModel("english");
process.env.JEV_MODEL_DIR = modelsDir;
const client = (await importStaged()).createClient();

test("the commands of docs/learn.md print what it says", async () => {
  const page = readFileSync(join(root, "docs", "learn.md"), "utf8");
  const block = (language) => page.match(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "s"))[1];
  const [learn, apply] = Array.from(block("sh").split("\n"), (line) => line.split(" ").slice(1));
  const cwd = scratch();
  cpSync(join(root, "examples", "triage"), cwd, { recursive: true });
  const options = { cwd, env: { JEV_MODEL_DIR: modelsDir, JEV_HOME: scratch() }, timeoutMs: 300_000 };
  const read = (name) => readFileSync(join(cwd, name), "utf8");

  const { stdout, stderr } = await jev(learn, options);
  assert.ok(stdout.includes(block("text")), stdout + stderr);
  assert.match(read("report.html"), /Reliability/);
  assert.equal((await jev(apply, options)).code, 0);
  assert.match(read("answers.csv"), /^T-205,[^,]*,technical,.*,accept,/m);
  assert.match(read("review.csv"), /^T-201,/m);
});

test("a stored policy of version 3 still routes, and leaves off-topic text for review", async () => {
  const policy = join(root, "tests", "fixtures", "stored", "policy-3", "routing.json");
  const rows = ["The courier lost my parcel.", "Why was I charged twice?", "Photosynthesis needs chlorophyll."];
  const [parcel, charge, other] = (await client.map({ rows, policy })).results;
  assert.deepEqual([parcel.answers.team.choice, charge.answers.team.choice], ["shipping", "billing"]);
  assert.deepEqual([parcel.verdict, charge.verdict, other.verdict], ["accept", "accept", "review"]);
});

test("the library learns six of Banking77's options from ten rows each", needsData("banking77"), async () => {
  const options = [...new Set(banking77("train").map(({ label }) => label))].slice(0, 6);
  const slice = (split) => sample(banking77(split), 10, 1).filter(({ label }) => options.includes(label));
  const { learned, reason } = await client.learn({ rows: slice("train"), minPrecision: 0.7 });
  assert.ok(learned, reason);
  const unseen = slice("test");
  const { results } = await client.map({ rows: unseen.map(({ text }) => text), policy: learned });
  const right = results.filter(({ answers }, at) => answers.answer.choice === unseen[at].label);
  assert.ok(right.length >= 54, `${right.length} of 60`);
});
