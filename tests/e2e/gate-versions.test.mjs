// A change that differs between the disk, the index and the commits, or lies inside a submodule.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { answer, BAD, gate, RULE, stateOf } from "../support/gate.mjs";
import { repository } from "../support/repository.mjs";
import { serverFor } from "../support/requests.mjs";

const found = ({ code, rules }) => [
  code,
  ...rules[0].findings.flatMap(({ locations }) => locations).map(({ file, version }) => `${file} ${version}`),
];

test("a bad line that is staged is found although the disk no longer has it, and every format says where", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, git, write } = repository({ "a.js": "fine\n", "b.js": "old\n" });
  write({ "a.js": `${BAD}\n` });
  git("add", "a.js");
  for (const disk of [{ "a.js": "fine\n" }, { "b.js": "new\n" }, { "a.js": "mended\n" }]) {
    write(disk);
    for (const scope of [["-d"], ["--no-untracked"], ["--base", "main"]]) {
      assert.deepEqual(found(await gate([RULE, ...scope], { env, cwd })), [1, "a.js staged"]);
    }
  }
  const printed = async (format) => (await jev(["gate", RULE, "-d", "--format", format], { env, cwd })).stdout;
  assert.match(await printed("github"), /^::error .*the file as staged.*- a\.js:1 as staged \(0\.05\)/s);
  assert.match(JSON.parse(await printed("sarif")).runs[0].results[0].message.text, /the file as staged/);
  git("add", "a.js");
  assert.equal((await gate([RULE, "-d"], { env, cwd })).code, 0);
});

test("a bad commit is found until a commit mends it", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, git, commit } = repository();
  const run = async (...more) => found(await gate([RULE, "--base", "main", ...more], { env, cwd }));
  commit({ "a.js": BAD, "b.js": "fine\n" });
  rmSync(join(cwd, "a.js"));
  assert.deepEqual(await run("--exclude", "b.js"), [1, "a.js committed"]);
  git("add", "--all");
  assert.deepEqual(await run("--exclude", "b.js"), [1, "a.js committed"]);
  assert.deepEqual(await run("--exclude", "b.js", "--staged"), [1, "a.js committed"]);
  commit();
  assert.deepEqual(await run(), [0]);
});

test("a file that the versions share is sent once, and no request mixes two versions", async (t) => {
  const { env, requests } = await serverFor(t, { answer });
  const { cwd, git, write, commit } = repository();
  commit({ "same.js": "SAME\n", "a.js": "COMMITTED\n" });
  write({ "a.js": "STAGED\n" });
  git("add", "a.js");
  write({ "a.js": "DISK\n" });
  assert.equal((await gate([RULE, "--base", "main"], { env, cwd })).code, 0);
  const sent = requests.map((request) => `${stateOf(request).match(/(?<=^\+)[A-Z]+$/gm)}`);
  assert.deepEqual(sent.sort(), ["COMMITTED", "DISK,SAME", "STAGED"]);
});

test("what a change must hold somewhere, each of its versions must hold", async (t) => {
  const { env } = await serverFor(t, { answer: (_, { state }) => (state.includes("+ENTRY") ? 0.9 : 0.1) });
  const { cwd, write, commit } = repository();
  const run = async () => found(await gate(["There is an entry", "--any", "--base", "main"], { env, cwd }));
  commit({ "a.js": "one\n" });
  write({ "log.md": "ENTRY\n" });
  assert.deepEqual(await run(), [1, "a.js committed"]);
  commit();
  write({ "a.js": "two\n" });
  assert.deepEqual(await run(), [0]);
  rmSync(join(cwd, "log.md"));
  assert.deepEqual(await run(), [1, "a.js undefined"]);
});

test("a file in conflict is judged as it is on disk", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, git, commit } = repository({ "a.js": "old\n" });
  commit({ "a.js": "ours\n" });
  git("checkout", "--quiet", "main");
  commit({ "a.js": `${BAD}\n` });
  git("checkout", "--quiet", "change");
  assert.throws(() => git("merge", "main"));
  const report = await gate([RULE, "-d"], { env, cwd });
  assert.deepEqual([found(report), report.parts], [[1, "a.js undefined"], 1]);
});

test("jev affected sees what is only staged or only committed", async (t) => {
  const { env } = await serverFor(t, {
    answer: ({ instructions }, { state }) => +(/CART/.test(instructions) && /CART/.test(state)),
  });
  const files = { "a.js": "old\n", "cart.test.js": "CART\n", "edited.test.js": "old\n", "other.test.js": "x\n" };
  const { cwd, git, write, commit } = repository(files);
  commit({ "a.js": "CART\n" });
  write({ "edited.test.js": "new\n" });
  git("add", "--all");
  write(files);
  assert.equal((await jev(["affected", "--base", "main"], { env, cwd })).stdout, "cart.test.js\nedited.test.js\n");
});

test("a change inside a submodule gets no verdict until it is excluded, and selects every test", async (t) => {
  const { env } = await serverFor(t, { answer: ({ instructions }) => (instructions.includes(RULE) ? 0.9 : 0) });
  const { cwd, git, write, commit } = repository({ "a.test.js": "x\n" });
  git("-c", "protocol.file.allow=always", "submodule", "add", repository().cwd, "lib");
  commit();
  const refused = async (args, input) => {
    const { code, unjudged, error } = await gate([RULE, "--fail-open", "--allow-empty", ...args], { env, cwd, input });
    assert.deepEqual([code, unjudged[0]?.locations[0].file], [2, "lib"], input);
    assert.match(error.message, /inside the submodule/);
  };
  for (const step of [() => write({ "lib/README.md": BAD }), () => git("-C", "lib", "commit", "-qam", "Edit")]) {
    step();
    await refused(["-d"]);
    for (const form of ["short", "log"]) await refused([], git("diff", `--submodule=${form}`));
    assert.deepEqual((await gate([RULE], { env, cwd, input: git("diff", "--submodule=diff") })).unjudged, []);
  }
  assert.equal((await jev(["affected"], { env, cwd })).stdout, "a.test.js\n");
  write({ "a.js": "fine\n" });
  await refused(["-d"]);
  assert.equal((await gate([RULE, "-d", "--exclude", "lib"], { env, cwd })).code, 0);
});

test("an edit that assume-unchanged hides gets no verdict, since it can be committed", async (t) => {
  const { env, requests } = await serverFor(t, { answer });
  const { cwd, git, write } = repository({
    "a.js": "old\n",
    "gone.js": "old\n",
    "same.js": "old\n",
    "src/b.js": "old\n",
  });
  git("update-index", "--assume-unchanged", "a.js", "gone.js", "same.js");
  write({ "a.js": `${BAD}\n`, "src/b.js": "new\n" });
  git("add", "src");
  rmSync(join(cwd, "gone.js"));
  const run = (...args) => gate([RULE, ...args], { env, cwd: join(cwd, "src") });
  const { code, unjudged, error } = await run("-d", "--fail-open");
  assert.deepEqual([code, unjudged.map(({ locations }) => locations[0].file)], [2, ["gone.js", "a.js"]]);
  assert.match(error.message, /--no-assume-unchanged/);
  assert.equal((await run("--staged")).code, 0);
  assert.equal((await run("-d", "--exclude", "{a,gone}.js")).code, 0);
  assert.ok(requests.every(({ text }) => !text.includes(BAD)));
  git("commit", "-qm", "Edit", "a.js");
  assert.equal((await run("--base", "main", "--committed")).code, 1);
});

test("an edit that skip-worktree hides is listed as skipped, since it cannot be committed", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, git, write, commit } = repository({ "a.js": "old\n", "sparse.js": "old\n", "same.js": "old\n" });
  git("update-index", "--skip-worktree", "a.js", "sparse.js", "same.js");
  rmSync(join(cwd, "sparse.js"));
  write({ "a.js": `${BAD}\n` });
  assert.match((await gate([RULE, "-d"], { env, cwd })).error.message, /every file was skipped.*skip-worktree/);
  commit({ "b.js": "new\n" });
  const { code, skipped } = await gate([RULE, "--base", "main"], { env, cwd });
  assert.deepEqual([code, skipped.map(({ file }) => file)], [0, ["a.js"]]);
  assert.equal(git("show", "HEAD:a.js"), "old\n");
});

test("with nothing to judge, the gate says which versions it looked at", async (t) => {
  const { env } = await serverFor(t, { answer });
  const { cwd, write } = repository();
  write({ "new.js": "new\n" });
  for (const [scope, message] of [
    [["--staged"], /^Nothing has been staged since the last commit/],
    [["--no-untracked"], /^No tracked file has changed/],
    [["--base", "main", "--committed"], /^Nothing has been committed since the merge base/],
  ]) {
    assert.match((await gate([RULE, ...scope], { env, cwd })).error.message, message);
  }
});
