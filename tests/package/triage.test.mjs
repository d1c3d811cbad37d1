// The manual's commands for learning, escalating and examples, against the package as users get it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fetchModel, modelsDir } from "../../bench/embedded/setup.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { packTarball } from "../support/package.mjs";
import { cleanEnv, execOk } from "../support/process.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const tarball = await packTarball();

/** The first block of commands after a heading of the manual. */
function blockOf(page, heading) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  return text.match(new RegExp(`# ${heading}\n.*?\`\`\`sh\n(.*?)\n\`\`\``, "s"))[1];
}

/** A project with the package installed, and the files of examples/triage. */
async function triage() {
  const cwd = scratch({ "package.json": { private: true, type: "module" } });
  cpSync(join(root, "examples", "triage"), cwd, { recursive: true });
  await execOk("npm", ["install", "--offline", "--no-audit", tarball], { cwd });
  const run = (line, env) =>
    execOk(join(cwd, "node_modules", ".bin", "jev"), line.split(" ").slice(1), { cwd, env: cleanEnv(env) });
  return { cwd, run };
}

test("tickets are learned and routed with no key, and then only the unsure ones are escalated", async (t) => {
  await fetchModel("english");
  const { cwd, run } = await triage();
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  for (const line of blockOf("learn.md", "Learning from labelled rows").split("\n")) {
    await run(line, { JEV_MODEL_DIR: modelsDir });
  }
  assert.equal(read("answers.csv").match(/,learned-[0-9a-f]{8},/g).length, 10);
  const unsure = read("review.csv").match(/^T-\d+/gm);
  assert.ok(unsure.length < 10);

  const server = await serverFor(t, { answer: () => [0.9, 0.05, 0.05] });
  await run(blockOf("learn.md", "Escalating"), { JEV_MODEL_DIR: modelsDir, ...server.env });
  assert.deepEqual(read("answers.csv").match(/^T-\d+(?=,.*,billing,0\.9,,,jev-1\.14\.0$)/gm), unsure);
  assert.equal(read("answers.csv").match(/,accept,,learned-/g).length, 10 - unsure.length);
  assert.equal(server.requests.length, unsure.length);
  assert.ok(server.requests.some(({ body }) => body.questions.team.instructions.examples?.length > 0));
});

test("the manual's commands with examples run", async (t) => {
  const { cwd, run } = await triage();
  const server = await serverFor(t, { answer: () => [0.9, 0.05, 0.05] });
  const [compare, map] = blockOf("examples.md", "Examples in each request").split("\n");
  assert.match(await run(compare, server.env), /With examples: questions\.json/);
  await run(map, server.env);
  assert.equal(readFileSync(join(cwd, "answers.csv"), "utf8").match(/,billing,0\.9,/g).length, 10);
});
