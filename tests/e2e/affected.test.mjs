import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { repository, sourceFiles } from "../support/repository.mjs";
import { serverFor } from "../support/requests.mjs";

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

test("nothing is printed unless the selection can be trusted, and no name becomes a flag or two names", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, write } = repository(files);
  const refuses = async (args, message) => {
    const { code, stdout, stderr } = await jev(["affected", ...args], { env, cwd });
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, message);
  };
  await refuses([], /--base/);
  write({ "--watch.test.js": "x", "two\nlines.test.js": "x" });
  await refuses(["tests/", "tset/"], /matches "tset\/"/);
  await refuses([], /--null/);
  assert.equal((await jev(["affected", "-z"], { env, cwd })).stdout, "./--watch.test.js\0two\nlines.test.js\0");
});

test("the model is told the name of a lone file, and each runner's usual names are tests", async (t) => {
  const { env } = await serverFor(t, { answer });
  const usual = ["TestCart.java", "app/tests.py", "cart-test.js", "cart.e2e-spec.ts", "cart_test.ts", "test.js"];
  const { cwd, write } = repository(Object.fromEntries([...usual, "latest.js"].map((name) => [name, "FIXTURE"])));
  write({ "a.png": Buffer.from([0]) });
  for (const args of [[], ["-f", "a.png"]])
    assert.deepEqual((await jev(["affected", ...args], { env, cwd })).stdout.trim().split("\n"), usual);
});
