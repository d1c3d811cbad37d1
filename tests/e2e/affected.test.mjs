import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { staged } from "../support/package.mjs";
import { cleanEnv, exec } from "../support/process.mjs";
import { repository, sourceFiles } from "../support/repository.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const files = {
  "src/cart.js": "old\n",
  "tests/cart.test.js": `${"// a long preamble\n".repeat(3000)}import "CART";\n`,
  "tests/login.test.js": "login\n",
  "tests/edited.test.js": "old\n",
  "tests/gone.test.js": "gone\n",
  "tests/test_fixture.py": "FIXTURE\n",
  "tests/helper.js": "CART\n",
};
const answer = ({ instructions }, { state }) =>
  (/CART/.test(instructions) && /CART/.test(state)) || (/FIXTURE/.test(instructions) && /a\.png/.test(state))
    ? 0.3
    : 0.29;

function changed() {
  const repo = repository(files);
  const bulk = Object.fromEntries([...sourceFiles(1e5)].map(([path, lines]) => [path, lines.join("\n")]));
  repo.git("rm", "--quiet", "tests/gone.test.js");
  repo.commit({ ...bulk, "src/z.js": "CART\n", "tests/edited.test.js": "new\n", "a.png": Buffer.from([0]) });
  return repo;
}

test("a test keeps its highest probability over all parts, and edited tests are always selected", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd } = changed();
  const { code, stdout, stderr } = await jev(["affected", "--base", "main"], { env, cwd });
  assert.deepEqual([code, stdout], [0, "tests/cart.test.js\ntests/edited.test.js\ntests/test_fixture.py\n"]);
  assert.match(stderr, /^3 of 4 test files selected: 1 edited, 2 likely affected, 0 not judged/);

  const args = ["affected", "*.test.js", "--base", "main", "--exclude", "z.js", "--exclude", "tests/", "--json"];
  assert.deepEqual(JSON.parse((await jev(args, { env, cwd: join(cwd, "tests") })).stdout).tests, [
    { path: "cart.test.js", selected: false, reason: "unlikely", probability: 0.29 },
    { path: "edited.test.js", selected: true, reason: "edited", probability: null },
    { path: "login.test.js", selected: false, reason: "unlikely", probability: 0.29 },
  ]);
});

test("a test that could not be judged against every part is selected, with no probability", async (t) => {
  const reply = ({ body }) => (body.state.includes("src/z.js") ? { status: 400, body: {} } : undefined);
  const server = await serverFor(t, { answer, reply });
  const { cwd } = changed();
  for (const env of [server.env, {}]) {
    const { code, stdout } = await jev(["affected", "--base", "main", "--json"], { env, cwd });
    const { selected, tests } = JSON.parse(stdout);
    assert.deepEqual([code, selected.length, tests[2].reason, tests[2].probability], [0, 4, "unjudged", null]);
  }
});

test("no name becomes a flag or two names", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, write } = repository(files);
  write({ "--watch.test.js": "x", "two\nlines.test.js": "x" });
  const { code, stdout, stderr } = await jev(["affected"], { env, cwd });
  assert.deepEqual([code, /--null/.test(stderr), /lines/.test(stdout)], [2, true, false]);
  assert.equal((await jev(["affected", "-z"], { env, cwd })).stdout, "./--watch.test.js\0two\nlines.test.js\0");
});

test("when the base is missing, the example in the help runs every test and fails", async (t) => {
  const server = await serverFor(t);
  const { cwd } = repository({ "a.test.js": "x", "b.test.js": "x" });
  const [bin, env] = [scratch(), cleanEnv(server.env)];
  symlinkSync(staged("dist", "jev.js"), join(bin, "jev"));
  writeFileSync(join(bin, "npx"), '#!/bin/sh\necho "$@"', { mode: 0o755 });
  env.PATH = bin + delimiter + env.PATH;
  const [, example] = /Examples:\n(.*?)\n\n/s.exec((await jev(["affected", "--help"])).stdout);
  const { code, stdout } = await exec("bash", ["-c", example], { env, cwd });
  assert.deepEqual([code, stdout], [2, "vitest run a.test.js b.test.js\n"]);
});

test("the model is told the name of a lone file, and each runner's usual names are tests", async (t) => {
  const { env } = await serverFor(t, { answer });
  const usual = ["TestCart.java", "app/tests.py", "cart-test.js", "cart.e2e-spec.ts", "cart_test.ts", "test.js"];
  const { cwd, write } = repository(Object.fromEntries([...usual, "latest.js"].map((name) => [name, "FIXTURE"])));
  write({ "a.png": Buffer.from([0]) });
  for (const args of [[], ["-f", "a.png"]])
    assert.deepEqual((await jev(["affected", ...args], { env, cwd })).stdout.trim().split("\n"), usual);
});
