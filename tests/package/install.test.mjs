// The package as users get it, installed outside the checkout.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { gitRepository, packTarball } from "../support/package.mjs";
import { cleanEnv, exec, execOk } from "../support/process.mjs";
import { serverFor, TICKET_SUMMARY, ticket } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

async function projectWith(source) {
  const cwd = scratch({ "package.json": { private: true, type: "module" }, "ticket.json": ticket });
  await execOk("npm", ["install", "--offline", "--no-audit", source], { cwd });
  return cwd;
}

for (const [form, source] of [
  ["the tarball", packTarball],
  ["a git URL", async () => `git+${await gitRepository()}`],
]) {
  test(`installed from ${form}, jev ask answers`, async (t) => {
    const { env } = await serverFor(t);
    const cwd = await projectWith(await source());
    const answers = await execOk(join(cwd, "node_modules", ".bin", "jev"), ["ask", "ticket.json"], {
      cwd,
      env: cleanEnv(env),
    });
    assert.equal(answers, `${TICKET_SUMMARY}\n`);
  });
}

test("TypeScript infers each answer's type from its question", async () => {
  const cwd = await projectWith(await packTarball());
  writeFiles(cwd, {
    "use.ts": `import { createClient, JevError } from "jev-decisions";
      const jev = createClient({ timeoutMs: 100 });
      const { answers, receipt } = await jev.ask({ state: { a: 1 }, questions: ${JSON.stringify(ticket.questions)} });
      const team: "billing" | "technical" = answers.team.choice;
      const numbers: number[] = [answers.team.probabilities.billing, answers.anger.score, answers.urgent.noul];
      const listed = await jev.ask({ state: "s", questions: [{ id: "c", type: "choice", options: ["x", { label: "y" }] }] });
      const label: "x" | "y" = listed.answers.c.choice;
      // @ts-expect-error a noul has no choice
      answers.urgent.choice;
      // @ts-expect-error not an option
      answers.team.probabilities.sales;
      // @ts-expect-error the cost may be unknown
      const cost: number = receipt.costUsd;
      // @ts-expect-error not a setting
      createClient({ timeout: 1 });
      // @ts-expect-error not a code
      const isOdd = (error: JevError) => error.code === "odd";`,
  });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const { code, stdout } = await exec(join(root, "node_modules", ".bin", "tsc"), flags, { cwd });
  assert.equal(code, 0, stdout);
});
