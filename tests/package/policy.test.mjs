// The manual's program and commands with policies, against the package as users get it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fetchModel, modelsDir } from "../../bench/embedded/setup.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { packTarball } from "../support/package.mjs";
import { cleanEnv, exec, execOk } from "../support/process.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const TYPES = `import { createClient } from "jev-decisions";
  const jev = createClient();
  const questions = { team: { type: "choice", options: ["billing", "technical"] } } as const;
  const judged = await jev.ask({ state: "s", questions, policy: "team.json" });
  const team: "billing" | "technical" = judged.answers.team.choice;
  const verdict: "accept" | "reject" | "review" = judged.verdict;
  // @ts-expect-error there is no verdict without a policy
  (await jev.ask({ state: "s", questions, examples: [{ text: "t", label: "billing" }] })).verdict;
  // @ts-expect-error only a policy brings a question
  await jev.ask({ state: "s" });
  await jev.map({ rows: ["s"], policy: { jevPolicy: 2 } });`;

const tarball = await packTarball();

/** The first block in this language after a heading of the manual. */
function blockOf(page, heading, language) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  return text.match(new RegExp(`# ${heading}\n.*?\`\`\`${language}\n(.*?)\n\`\`\``, "s"))[1];
}

/** A project with the package installed, and the files of examples/triage. */
async function triage(files) {
  const cwd = scratch({ "package.json": { private: true, type: "module" }, ...files });
  cpSync(join(root, "examples", "triage"), cwd, { recursive: true });
  await execOk("npm", ["install", "--offline", "--no-audit", tarball], { cwd });
  const run = (line, env) =>
    execOk(join(cwd, "node_modules", ".bin", "jev"), line.split(" ").slice(1), { cwd, env: cleanEnv(env) });
  return { cwd, run };
}

test("a policy that is imported as an object gives a typed verdict", async (t) => {
  const { cwd, run } = await triage({ "main.ts": blockOf("library.md", "With a policy", "ts"), "types.ts": TYPES });
  const labelled = readFileSync(join(cwd, "refunds.csv"), "utf8").split("\n");
  const isNo = (state) => labelled.some((line) => line.includes(state) && line.endsWith(",no"));
  const server = await serverFor(t, { answer: (_, { state }) => (isNo(state) ? 0.1 : 0.9) });
  await run("jev calibrate refunds.csv --column body --questions refund-question.json --save refund.json", server.env);

  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts", "types.ts"];
  const { code, stdout } = await exec(join(root, "node_modules", ".bin", "tsc"), flags, { cwd });
  assert.equal(code, 0, stdout);
  assert.equal(await execOk(process.execPath, ["main.ts"], { cwd, env: cleanEnv(server.env) }), "refund\n");
});

test("tickets are learned and routed with no key, and then only the unsure ones are escalated", async (t) => {
  await fetchModel("english");
  const { cwd, run } = await triage();
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  for (const line of blockOf("learn.md", "Learning from labelled rows", "sh").split("\n")) {
    await run(line, { JEV_MODEL_DIR: modelsDir });
  }
  assert.equal(read("answers.csv").match(/,learned-[0-9a-f]{8},/g).length, 10);
  const unsure = read("review.csv").match(/^T-\d+/gm);
  assert.ok(unsure.length < 10);

  const server = await serverFor(t, { answer: () => [0.9, 0.05, 0.05] });
  await run(blockOf("learn.md", "Escalating", "sh"), { JEV_MODEL_DIR: modelsDir, ...server.env });
  assert.deepEqual(read("answers.csv").match(/^T-\d+(?=,.*,billing,0\.9,,,jev-1\.14\.0$)/gm), unsure);
  assert.equal(read("answers.csv").match(/,accept,,learned-/g).length, 10 - unsure.length);
  assert.equal(server.requests.length, unsure.length);
  assert.ok(server.requests.some(({ body }) => body.questions.team.instructions.examples?.length > 0));
});

test("the manual's commands with examples run", async (t) => {
  const { cwd, run } = await triage();
  const server = await serverFor(t, { answer: () => [0.9, 0.05, 0.05] });
  const [compare, map] = blockOf("examples.md", "Examples in each request", "sh").split("\n");
  assert.match(await run(compare, server.env), /With examples: questions\.json/);
  await run(map, server.env);
  assert.equal(readFileSync(join(cwd, "answers.csv"), "utf8").match(/,billing,0\.9,/g).length, 10);
});
