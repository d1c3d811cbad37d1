// `jev find`, and the migration traps in `jev status`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { jev } from "../support/cli.mjs";
import { chooseNamed, SKILLS, skillFiles } from "../support/hosts/skills.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const api = await startServer({ answer: chooseNamed });
after(() => api.close());
const entries = Object.entries(SKILLS).map(([name, description]) => ({ name, description }));
const names = ({ stdout }) => JSON.parse(stdout).recommended.map(({ name }) => name);

test("it finds an installed skill, and exits 1 when none fits", async () => {
  const cwd = scratch(skillFiles(".agents/skills"));
  const found = await jev(["find", "Use", "«sql-tuning»", "--base-url", api.url, "--json"], { cwd });
  assert.deepEqual([found.code, names(found)], [0, ["sql-tuning"]]);
  const none = await jev(["find", "Bake bread", "--base-url", api.url], { cwd });
  assert.deepEqual([none.code, none.stdout], [1, "No skill fits (1.00).\n"]);
});

test("with no key, every form of roster gives the same lexical ranking", async () => {
  const forms = {
    "list.json": entries,
    "wrapped.json": { tools: entries },
    "map.json": SKILLS,
    "lines.jsonl": `\uFEFF${entries.map(({ name, description }) => JSON.stringify({ ID: name, Text: description })).join("\r\n\r\n")}`,
  };
  const cwd = scratch({ ...forms, ...skillFiles("folder") });
  for (const path of [...Object.keys(forms), "folder"]) {
    const result = await jev(["find", "a slow query", "--in", path, "--json"], { cwd });
    const { method, message, fallbackUsed } = JSON.parse(result.stdout);
    assert.deepEqual([names(result), method, fallbackUsed], [["sql-tuning"], "lexical", true]);
    assert.match(message, /no-credential/);
    assert.doesNotMatch(result.stdout, /probability/i);
  }
});

test("a roster that cannot be used is an error, and not an answer", async () => {
  const cases = [
    ["[]", /nothing to choose/],
    ["name,description", /Standard input: .*not valid JSON/],
    ['[{"name":"a"}]', /Entry 1 needs/],
  ];
  for (const [input, expected] of cases) {
    const { code, stderr } = await jev(["find", "x", "--in", "-"], { input });
    assert.equal(code, 2);
    assert.match(stderr, expected);
  }
});

test("status names what other Jev plugins left behind, in hosts that have this one", async () => {
  const notices = async (ours, patch) => {
    const HOME = scratch({
      ".openclaw/openclaw.json": { plugins: { entries: { typesafe: {}, [ours]: { enabled: false } } } },
      ".dsh/profiles/web/package.json": { dsh: { profile: { bundles: ["@lldois/dsh-jev", ours] } } },
      ".dsh/profiles/web/cordis.patch.yml": patch,
      ".dsh/plugins/dsh-jev-decide/config.json": {},
    });
    return JSON.parse((await jev(["status", "--json"], { env: { HOME } })).stdout).notices;
  };
  const inserted = "- insert:\n    - id: 'jev-decisions' # by hand\n      name: jev-decisions\n";
  const expected = [
    /unset plugins\.entries\.typesafe/,
    /plugins enable/,
    /remove @lldois\/dsh-jev$/,
    /second time/,
    /is not read/,
  ];
  const found = await notices("jev-decisions", inserted);
  assert.equal(found.length, expected.length);
  for (const [at, pattern] of expected.entries()) assert.match(found[at], pattern);
  assert.doesNotMatch((await notices("jev-decisions", "- insert: []\n- id: jev-decisions\n")).join(), /second time/);
  assert.deepEqual(await notices("something-else", inserted), []);
});
