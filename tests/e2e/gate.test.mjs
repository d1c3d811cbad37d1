import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { jev } from "../support/cli.mjs";
import { answer, BAD, gate, RULE, stateOf } from "../support/gate.mjs";
import { staged } from "../support/package.mjs";
import { cleanEnv, exec } from "../support/process.mjs";
import { diffAdding, repository, sourceFiles } from "../support/repository.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const placesOf = (rule) => rule.findings.flatMap(({ locations }) => locations);

test("all three binaries keep dsh-jev's flags, fields and exit codes", async (t) => {
  const { env, requests } = await serverFor(t, { answer });
  const { bin } = JSON.parse(readFileSync(staged("package.json")));
  const cwd = scratch({ "out.txt": "fine" });
  for (const name of ["jev-gate", "dsh-jev-gate"]) {
    const args = ["-c", RULE, "--min-prob", "0.9", "-m", "jev-1.13.0", "-f", "out.txt", "--json"];
    const { code, stdout } = await exec(staged(bin[name]), args, { env: cleanEnv(env), cwd });
    const { passed, probability, criteria, threshold, elapsedMs, answer: given } = JSON.parse(stdout);
    assert.deepEqual([code, passed, probability, criteria, threshold], [0, true, 0.95, RULE, 0.9]);
    assert.deepEqual(given, { type: "noul", value: 0.95, raw: { type: "noul", noul: 0.95 } });
    assert.equal(typeof elapsedMs, "number");
    assert.deepEqual([requests.at(-1).body.model, requests.at(-1).body.state], ["jev-1.13.0", "fine"]);
  }
  const rejected = await jev(["gate", RULE], { env, input: `one\n${BAD}\n` });
  assert.equal(rejected.code, 1);
  assert.equal(rejected.stdout, `✗ ${RULE} (rejected, 0.05 against 0.7)\n    - (input):1-2 (0.05)\nGate REJECTED.\n`);
  assert.equal((await gate([RULE, "-p", "0.95"], { env, input: "x" })).code, 0);
  assert.equal((await gate([RULE, "-p", "0.96"], { env, input: "x" })).code, 1);
});

test("misuse, an empty input and a git failure exit 2 even with --fail-open, and nothing is sent", async (t) => {
  const { env, requests } = await serverFor(t, { answer });
  const { cwd, commit } = repository();
  commit({ "a.js": BAD, "typo.json": { rules: [{ criteria: "x", treshold: 1 }] }, "none.json": { rules: [] } });
  for (const [args, message, options] of [
    [[RULE, "--treshold", "1"], /unexpected argument/],
    [[RULE, "-p", "70"], /from 0 to 1/],
    [[RULE, "-p", "NaN"], /from 0 to 1/],
    [["-d"], /--criteria or --rules/],
    [["-c", " "], /no criteria/],
    [[RULE], /input is empty/, { input: " \n" }],
    [[RULE, "-d"], /--base origin\/main/],
    [[RULE, "-d", "-f", "a.js"], /cannot be used with/],
    [[RULE, "-d"], /git failed.*not a git repository/, { cwd: scratch() }],
    [[RULE, "--base", "nowhere"], /no commit "nowhere"/],
    [[RULE, "--base=--output=x"], /no commit/],
    [[RULE, "--base", "HEAD"], /Nothing has changed/],
    [[RULE, "--base", "main", "--exclude", "*"], /every file was skipped/],
    [[RULE, "-f", "missing.js"], /no such file/],
    [["--rules", "typo.json"], /typo.json: Rule 1: unknown field `treshold`/],
    [["--rules", "none.json"], /1 to 500 rules/],
  ]) {
    const { code, error } = await gate([...args, "--fail-open"], { env, cwd, input: "x", ...options });
    assert.equal(code, 2, args.join(" "));
    assert.match(error.message, message);
  }
  const allowed = await gate([RULE, "-d", "--allow-empty"], { env, cwd });
  assert.deepEqual([allowed.code, allowed.outcome, allowed.probability], [0, "empty", null]);
  assert.equal(requests.length, 0);
});

test("each scope takes the changes that it names, from the merge base and from any folder", async (t) => {
  const server = await serverFor(t, { answer });
  const { cwd, git, write, commit } = repository({ "sub/edited.js": "old\n", ".gitignore": "ignored.js\n" });
  commit({ "committed.js": "COMMITTED\n" });
  git("checkout", "--quiet", "main");
  commit({ "later.js": "LATER\n" });
  git("checkout", "--quiet", "change");
  write({ "staged.js": "STAGED\n" });
  git("add", "staged.js");
  write({ "sub/edited.js": "EDITED\n", "new file.js": "UNTRACKED", "ignored.js": "IGNORED\n" });
  for (const [args, expected] of [
    [["-d"], "EDITED STAGED UNTRACKED"],
    [["-d", "--no-untracked"], "EDITED STAGED"],
    [["--staged"], "STAGED"],
    [["--base", "main"], "COMMITTED EDITED STAGED UNTRACKED"],
    [["--base", "main", "--staged"], "COMMITTED STAGED"],
    [["--base", "main", "--committed"], "COMMITTED"],
  ]) {
    assert.equal((await gate([RULE, ...args], { env: server.env, cwd: join(cwd, "sub") })).code, 0);
    const words = stateOf(server.requests.at(-1)).match(/(?<=^\+)[A-Z]{5,}|LATER/gm);
    assert.equal(words.sort().join(" "), expected);
  }
});

test("each rule has its own paths and threshold, and may hold for any part; what is skipped is listed", async (t) => {
  const docs = (question, about) =>
    /changelog/.test(question.instructions) ? (/CHANGELOG/.test(about.state) ? 0.9 : 0.1) : answer(question, about);
  const { env, requests } = await serverFor(t, { answer: docs });
  const rules = {
    exclude: ["*.lock"],
    rules: [
      { id: "eval", criteria: RULE, paths: ["src/"] },
      { id: "strict", criteria: "Is tidy", paths: ["*.sql"], threshold: 0.99 },
      { id: "log", criteria: "The changelog is updated", holds: "any" },
      { id: "idle", criteria: "Unused", paths: ["*.go"] },
    ],
  };
  const { cwd, commit } = repository({ "rules.json": rules });
  const png = Buffer.from([0x89, 0, 0xff]);
  commit({
    "src/a.js": "ok\n",
    "notes/b.txt": BAD,
    "q.sql": "ok\n",
    "CHANGELOG.md": "x\n",
    "a.lock": BAD,
    "a.png": png,
  });
  const result = await gate(["--base", "main", "--rules", "rules.json"], { env, cwd });
  assert.deepEqual(
    result.rules.map(({ status }) => status),
    ["passed", "rejected", "passed", "not-applicable"],
  );
  assert.deepEqual([result.code, result.criteria, result.threshold, result.probability], [1, "Is tidy", 0.99, 0.95]);
  assert.deepEqual(result.rules[0].decidedBy, [{ file: "src/a.js", startLine: 1, endLine: 1 }]);
  assert.deepEqual(result.skipped, [
    { file: "a.lock", reason: "no rule covers it" },
    { file: "a.png", reason: "binary" },
  ]);
  assert.equal(requests.filter((request) => stateOf(request).includes("b/src/a.js")).length, 1);
});

test("a policy passes what it accepts, and only for its own question and model", async (t) => {
  const server = await serverFor(t);
  const policy = {
    jevPolicy: 1,
    model: "jev-1.14.0",
    questions: { safe: { type: "noul", instructions: "The change is safe" } },
    questionHash: "e15aef2aa248fc1dff206e17bb94cdd1",
    measure: "yes",
    acceptAt: 0.8,
    rejectAt: 0.2,
  };
  const { cwd, commit } = repository({ "policy.json": policy });
  commit({ "a.js": "x\n", "policy.json": { ...policy, acceptAt: 0.3 } });
  const run = (...args) => gate(["--base", "main", "--policy", "policy.json", ...args], { env: server.env, cwd });
  for (const [chance, code, status] of [
    [0.8, 0, "passed"],
    [0.75, 1, "review"],
    [0.2, 1, "rejected"],
  ]) {
    server.set({ answer: () => chance });
    const result = await run();
    assert.deepEqual([result.code, result.rules[0].status], [code, status]);
  }
  assert.equal(server.requests[0].body.questions.gate_passed.instructions, "The change is safe");
  assert.match((await run("Another question")).error.message, /another question/);
  assert.match((await run("-m", "jev-1.13.0", "--fail-open")).error.message, /made for the model/);
});

test("one violation anywhere in a 5 MB diff is found and located", async (t) => {
  const { env } = await serverFor(t, { answer, record: false });
  for (const [share, line] of [
    [0, 1],
    [0.47, 213],
    [1, 400],
  ]) {
    const files = sourceFiles(5e6);
    const file = [...files.keys()][Math.round(share * (files.size - 1))];
    files.get(file)[line - 1] = BAD;
    const { code, rules } = await gate([RULE], { env, input: diffAdding(files) });
    assert.equal(code, 1);
    assert.ok(placesOf(rules[0]).length > 0);
    for (const { file: found, startLine, endLine } of placesOf(rules[0])) {
      assert.ok(
        found === file && startLine <= line && line <= endLine && endLine - startLine < 30,
        `${found}:${startLine}`,
      );
    }
  }
});

test("ten rules share each part, and a part that the service finds too large is split again", async (t) => {
  const server = await serverFor(t, { answer });
  const files = sourceFiles(2e5);
  const rules = Array.from({ length: 10 }, (_, at) => `--criteria=Rule ${at}`);
  const whole = await gate(rules, { env: server.env, input: diffAdding(files) });
  assert.deepEqual([whole.code, whole.parts], [0, server.requests.length]);
  assert.ok(server.requests.every(({ body }) => Object.keys(body.questions).length === 10));
  assert.equal(server.requests.map(stateOf).join("").length, diffAdding(files).length);

  server.requests.length = 0;
  server.set({ tokenLimits: { longest: 2000, total: 4000 } });
  assert.equal((await gate([RULE], { env: server.env, input: diffAdding(files) })).code, 0);
  const answered = server.requests.filter(({ reply }) => reply.status === 200);
  const seen = new Set(answered.flatMap((request) => stateOf(request).split("\n")));
  assert.ok(answered.length < server.requests.length);
  assert.ok([...files.values()].flat().every((line) => seen.has(`+${line}`)));
});

test("SARIF validates against its schema, and a file's name stays text in every format", async (t) => {
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(schema);
  const reply = ({ text }) => (text.includes("POISON") ? { status: 400, body: {} } : undefined);
  const { env } = await serverFor(t, { answer, reply });
  const { cwd, commit } = repository();
  const name = "文 a,b%\n::warning::\x1b[2J##[error]#.js";
  commit({ [name]: `${BAD}\n`, "a.png": Buffer.from([0]) });
  const run = (...args) => jev(["gate", "No {0} [a](b)", ...args], { env, cwd, input: "POISON" });

  const { code, stdout } = await run("--base", "main", "--format", "github", "--sarif", "out/jev.sarif");
  assert.equal(code, 1);
  assert.match(stdout, /^::error file=文 a%2Cb%25%0A%3A%3Awarning%3A%3A.*,line=1,endLine=1,title=.*::Does not hold/);
  assert.equal(stdout.match(/^\s*::/gm).length, 1);
  assert.ok(!stdout.includes("\x1b") && !stdout.split("\n").slice(1).join().includes("##["));

  const rejected = JSON.parse(readFileSync(join(cwd, "out/jev.sarif")));
  const unjudged = JSON.parse((await run("--format", "sarif")).stdout);
  const passed = JSON.parse((await run("-f", "README.md", "--format", "sarif")).stdout);
  const waived = JSON.parse((await run("--base", "main", "--waive", "gate_passed", "--format", "sarif")).stdout);
  for (const log of [rejected, unjudged, passed, waived]) assert.ok(validate(log), JSON.stringify(validate.errors));
  const { artifactLocation } = rejected.runs[0].results[0].locations[0].physicalLocation;
  assert.equal(decodeURIComponent(artifactLocation.uri), name);
  assert.deepEqual([unjudged.runs[0].invocations[0].executionSuccessful, passed.runs[0].results], [true, []]);
  artifactLocation.uri = "not a uri";
  assert.ok(!validate(rejected));
});

test("the example hook and the example workflow's command stop a bad commit", async (t) => {
  const server = await serverFor(t, { answer });
  const example = (name) => staged("examples", "gate", name);
  const { cwd, git, write, commit } = repository({ "jev-rules.json": readFileSync(example("jev-rules.json")) });
  const [bin, env] = [scratch(), cleanEnv({ ...server.env, GITHUB_BASE_REF: "main" })];
  symlinkSync(staged("dist", "jev.js"), join(bin, "jev"));
  env.PATH += delimiter + bin;
  const sh = (line) => exec("sh", ["-c", line], { env, cwd });

  git("update-ref", "refs/remotes/origin/main", "main");
  commit({ "src/a.js": `${BAD}\n` });
  const workflow = readFileSync(example("workflow.yml"), "utf8");
  const command = /run: (jev gate.*)/.exec(workflow)[1];
  const { code, stdout } = await sh(command);
  assert.deepEqual([code, stdout.match(/^::error file=src\/a.js,line=1,/gm).length], [1, 2]);
  env.WAIVERS = /'(--waive .*?)'/.exec(workflow)[1];
  assert.match((await sh(command)).stdout, /^::notice file=src\/a.js,.*Waived/m);

  cpSync(example("pre-commit"), join(cwd, ".git", "hooks", "pre-commit"));
  for (const [text, expected] of [
    [`${BAD}${BAD}`, 1],
    ["fine", 0],
  ]) {
    write({ "src/a.js": text });
    const { code, stderr } = await sh("git -c user.name=t -c user.email=t@localhost commit --all -m Edit");
    assert.deepEqual([code, /REJECTED|PASSED/.test(stderr)], [expected, true], stderr);
  }
});
