// The commands of docs/calibrate.md, as they are printed there.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { jev } from "../support/cli.mjs";
import { embeddedEnv } from "../support/embedded.mjs";
import { scratch } from "../support/scratch.mjs";

test("a CSV becomes a report, a policy and a review file", async () => {
  const page = readFileSync(join(root, "docs", "calibrate.md"), "utf8");
  const block = (language) => page.match(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "s"))[1];
  const wordsOf = (line) => Array.from(line.matchAll(/'(.*?)'|\S+/g), ([word, quoted]) => quoted ?? word).slice(1);
  const [learn, apply, ask] = block("sh").split("\n").map(wordsOf);
  const cwd = scratch();
  cpSync(join(root, "examples", "triage"), cwd, { recursive: true });
  const options = { cwd, env: { ...(await embeddedEnv()), JEV_HOME: scratch() }, timeoutMs: 300_000 };
  const read = (name) => readFileSync(join(cwd, name), "utf8");

  const { stdout, stderr } = await jev(learn, options);
  assert.ok(stdout.includes(block("text")), stdout + stderr);
  assert.match(read("report.html"), /Reliability/);
  assert.equal((await jev(apply, options)).code, 0);
  assert.match(read("answers.csv"), /^T-201,.*,accept,,model,\S+\nT-202,.*,reject,,model,/m);
  assert.deepEqual(read("review.csv").match(/T-\d+/g), ["T-207", "T-209"]);
  assert.match((await jev(ask, options)).stdout, /verdict: accept/);

  const strict = await jev([...learn, "--min-precision", "0.95"], options);
  assert.deepEqual([strict.code, /No threshold is recommended/.test(strict.stdout)], [1, true]);
});
