// The installed package in each runtime, test runner and type checker, with no configuration for it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { bin, installedProject, nativeBin, tarball, toolEnv } from "../support/environments.mjs";
import { execOk } from "../support/process.mjs";
import { serverFor, ticket } from "../support/requests.mjs";
import { writeFiles } from "../support/scratch.mjs";

const cwd = await installedProject();
const TICKET = JSON.stringify(ticket);
const ASK_TWICE = `
  const fake = createClient({ fetch: fakeFetch({ team: "technical", anger: 1, urgent: true }) });
  const asked = Promise.all([createClient().ask(${TICKET}), fake.ask(${TICKET})]);
  const teams = asked.then((all) => all.map(({ answers }) => answers.team.choice).join());`;
const IMPORTS = 'import { createClient } from "jev-decisions"; import { fakeFetch } from "jev-decisions/testing";';
const REQUIRES = 'const { createClient } = require("jev-decisions"), { fakeFetch } = require("jev-decisions/testing");';
const TYPED = `import { choice, createClient } from "jev-decisions";
  import { fakeFetch } from "jev-decisions/testing";
  export async function team(): Promise<"a" | "b"> {
    const jev = createClient({ fetch: fakeFetch({ team: "a" }) });
    const { answers } = await jev.ask({ state: "s", questions: { team: choice("Which?", { a: null, b: null }) } });
    // @ts-expect-error This would pass if the types had become \`any\`.
    answers.team.noul;
    return answers.team.choice;
  }`;
writeFiles(cwd, {
  "ask.mjs": `${IMPORTS} ${ASK_TWICE} teams.then(console.log);`,
  "ask.cjs": `${REQUIRES} ${ASK_TWICE} teams.then(console.log);`,
  "ask.test.js": `${REQUIRES} test("asks", async () => { ${ASK_TWICE} expect(await teams).toBe("billing,technical"); });`,
  "typed.ts": TYPED,
  "typed.mts": TYPED,
});

for (const [name, command, ...flags] of [
  // Node 20.12 cannot require an ES module either.
  ["Node", process.execPath, "--no-require-module"],
  ["Bun", nativeBin("@oven/bun-*/bin/bun"), "--no-install"],
  ["Deno", nativeBin("@deno/*/deno"), "run", "--allow-net=127.0.0.1", "--allow-env", "--allow-read"],
]) {
  test(`${name} gets an answer through import and require`, async (t) => {
    const env = toolEnv((await serverFor(t)).env);
    for (const file of ["ask.mjs", "ask.cjs"])
      assert.equal(await execOk(command, [...flags, file], { cwd, env }), "billing,technical\n", file);
  });
}

test("Jest gets an answer with its defaults", async (t) => {
  const env = toolEnv((await serverFor(t)).env);
  assert.equal(JSON.parse(await execOk(bin("jest"), ["--json"], { cwd, env })).numPassedTests, 1);
});

// TypeScript 7 no longer has node10.
const [TYPESCRIPT_5, TYPESCRIPT_7] = [bin("tsc"), join(root, "node_modules", ".bin", "tsc")];
for (const [resolution, module, tsc] of [
  ["node10", "commonjs", TYPESCRIPT_5],
  ["node16", "node16", TYPESCRIPT_5],
  ["bundler", "esnext", TYPESCRIPT_7],
]) {
  test(`TypeScript infers answers under ${resolution}`, async () => {
    const files = resolution === "node10" ? ["typed.ts"] : ["typed.ts", "typed.mts"];
    const flags = ["--module", module, "--moduleResolution", resolution, "--target", "es2020", "--skipDefaultLibCheck"];
    assert.equal(await execOk(tsc, ["--noEmit", "--strict", ...flags, ...files], { cwd }), "");
  });
}

test("publint and attw find no fault", async () => {
  const options = { cwd, env: toolEnv() };
  assert.doesNotMatch(await execOk(bin("publint"), ["run", tarball, "--strict"], options), /Errors|Warnings/);
  // ./client is the script of DSH's page, which no program imports.
  const flags = ["--no-definitely-typed", "--exclude-entrypoints", "client"];
  assert.match(await execOk(bin("attw"), [tarball, ...flags], options), /No problems found/);
});
