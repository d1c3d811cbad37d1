import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { execOk } from "../support/process.mjs";
import { repository } from "../support/repository.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const ASK = ["-q", "Is it so?"];
const texts = (...names) => Object.fromEntries(names.map((name) => [name, `Text of ${name}`]));

async function run(env, cwd, ...input) {
  const { code, stdout, stderr } = await jev(["map", ...input, ...ASK], { env, cwd });
  const lines = stdout.split("\n").filter(Boolean);
  return { code, stderr, ids: lines.map((line) => JSON.parse(line).id) };
}

test("every file that a pattern names is read", async (t) => {
  const { env } = await serverFor(t);
  const cwd = scratch(
    texts(
      ".github/a.md",
      "docs/b.md",
      "docs/.c.md",
      "docs/v2/d.md",
      "app/[id]/e.md",
      "node_modules/f.md",
      "g.jev-x.md",
    ),
  );
  for (const [pattern, expected] of [
    ["{.github,docs}/*.md", [".github/a.md", "docs/b.md"]],
    ["{.github,docs/v2,absent/*}", [".github/a.md", "docs/v2/d.md"]],
    ["**/{.c,d}.md", ["docs/.c.md", "docs/v2/d.md"]],
    ["**/{.github,node_modules}/*", [".github/a.md", "node_modules/f.md"]],
    ["{./docs,docs/../.github}/?.md", ["./docs/b.md", "docs/../.github/a.md"]],
    ["app/[id]/*.md", ["app/[id]/e.md"]],
    ["*/./b.md", ["docs/b.md"]],
    ["*.md", ["g.jev-x.md"]],
  ]) {
    const { code, ids } = await run(env, cwd, pattern);
    assert.deepEqual([code, ids], [0, expected], pattern);
  }
  assert.match((await run(env, cwd, "{docs/*.md,*/../g*}")).stderr, /has "\.\." after a wildcard/);
});

test("a folder run takes the files that git would, from any folder of the repository", async (t) => {
  const { env } = await serverFor(t);
  const cwd = scratch({
    ".gitignore": "*\n",
    "repo/.gitignore": "# logs\r\n*.log\r\n!keep.log\r\n/top.txt\r\nbuild/\r\nsrc/gen/**\r\n\\#note \r\n{a,b}.txt\r\n",
    "repo/src/.gitignore": "!debug.log\n/local.*\ndeep/**/x?.txt\n\\!*\n*.py[!a]\n**/cache\n",
    ...texts(
      ..."top.txt a.txt {a,b}.txt #note x.log keep.log build/keep.log mine.txt".split(" ").map((n) => `repo/${n}`),
    ),
    ...texts(
      ..."!a b.pya b.pyc deep/cache/c top.txt build debug.log y.log local.txt gen/g.txt deep/local.txt deep/er/x1.txt deep/er/x12.txt"
        .split(" ")
        .map((name) => `repo/src/${name}`),
    ),
  });
  await execOk("git", ["init", "-q"], { cwd: join(cwd, "repo") });
  await execOk("sh", ["-c", "mkdir -p .git/info && echo mine.txt > .git/info/exclude"], { cwd: join(cwd, "repo") });
  for (const folder of ["repo", "repo/src", "repo/src/deep"].map((name) => join(cwd, name))) {
    const listed = await execOk("git", ["ls-files", "--others", "--exclude-standard"], { cwd: folder });
    const expected = listed.split("\n").filter((name) => name && !name.endsWith(".gitignore"));
    assert.deepEqual((await run(env, folder, "**")).ids, expected.sort());
  }
  assert.deepEqual((await run(env, cwd, "repo/build")).ids, ["repo/build/keep.log"]);
  const none = await run(env, cwd, "repo/x*.log");
  assert.deepEqual([none.code, /is left to judge.*1 ignored by git/.test(none.stderr)], [2, true]);
});

test("links out, ignored, hidden and binary files are not sent, and are counted", async (t) => {
  const { env, url, requests } = await serverFor(t);
  const cwd = scratch({
    ...texts("docs/a.md"),
    "docs/wide.md": Buffer.from("\ufeffWide", "utf16le"),
    "docs/logo.png": blackPng(4, 4),
    "docs/.gitignore": "draft.md",
    "docs/draft.md": "private",
    "docs/.env": "private",
    "docs-other/b.md": "private",
  });
  const links = { "in.md": "a.md", "out.md": "../docs-other/b.md", "env.md": ".env", "d.md": "draft.md", up: ".." };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, "docs", name));

  for (const input of ["docs", "docs/**/*.md"]) {
    const { code, ids, stderr } = await run(env, cwd, input);
    assert.deepEqual([code, ids], [0, ["docs/a.md", "docs/in.md", "docs/wide.md"]]);
    assert.match(stderr, /Skipped files and folders: 1 ignored by git, .*4 behind a link/);
  }
  const client = (await importStaged()).createClient({ baseUrl: url, apiKey: KEY });
  const { skipped } = await client.map({ input: join(cwd, "docs"), questions: oneNoul().questions });
  assert.deepEqual(skipped, { ignored: 1, hidden: 2, links: 4, binary: 1 });
  assert.ok(requests.every(({ text }) => !text.includes("private")));

  const named = await run(env, cwd, "docs", "docs/draft.md");
  assert.deepEqual([named.ids.at(-1), /ignored by git/.test(named.stderr)], ["docs/draft.md", false]);
});

test("a linked worktree and a submodule keep to their repository's info/exclude", async (t) => {
  const { env } = await serverFor(t);
  const { cwd, git, write } = repository();
  git("worktree", "add", "--quiet", "linked");
  git("-c", "protocol.file.allow=always", "submodule", "add", repository().cwd, "lib");
  write({ ".git/info/exclude": "mine.txt\n", ".git/modules/lib/info/exclude": "theirs.txt\n" });
  write(texts("linked/mine.txt", "linked/theirs.txt", "lib/mine.txt", "lib/theirs.txt"));
  assert.deepEqual((await run(env, cwd, "linked/*.txt", "lib/*.txt")).ids, ["linked/theirs.txt", "lib/mine.txt"]);
});

test("POSIX classes mean what they do to git, in a .gitignore and in a glob", async (t) => {
  const { env } = await serverFor(t);
  const named = "alnum alpha blank cntrl digit graph lower print punct space upper xdigit".split(" ");
  const classes = [...named.map((name) => `[[:${name}:]]`), "[![:digit:]]", "[_[:upper:][:digit:]g]", "[:digit:]"];
  const { cwd, git } = repository();
  const names = classes.flatMap((_, at) => [..."07aAgZ_!.:@[]`{~ \t"].map((character) => `${at}/x${character}x`));
  writeFiles(cwd, { ...texts(...names), ".gitignore": classes.map((one, at) => `/${at}/x${one}x\n`).join("") });
  const expected = git("ls-files", "-z", "--others", "--exclude-standard", "*/x*").split("\0").filter(Boolean);
  assert.deepEqual((await run(env, cwd, "*/x*")).ids, expected);
  assert.deepEqual((await run(env, cwd, "1/x[[:digit:]]x")).ids, ["1/x0x", "1/x7x"]);
});

test("a missing name in braces, or one that is not UTF-8, fails and says why", async (t) => {
  const { env } = await serverFor(t);
  const cwd = scratch(texts("src/ok.md", "files/ok.md", "folders/ok.md"));
  const latin1 = (path) => Buffer.concat([Buffer.from(cwd), Buffer.from(path, "latin1")]);
  writeFileSync(latin1("/files/caf\xe9.md"), "Text");
  mkdirSync(latin1("/folders/caf\xe9"));
  for (const [input, message] of [
    ["src/{ok,missing}.md", /src\/missing\.md: there is no such file/],
    ["files", /caf.\.md: its name is not UTF-8/],
    ["folders", /caf.\/: its name is not UTF-8/],
  ]) {
    const { code, stderr } = await run(env, cwd, input);
    assert.deepEqual([code, message.test(stderr)], [2, true], stderr);
  }
});
