// Paths and names as Windows and macOS treat them, on a simulation of both.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev, startJev } from "../support/cli.mjs";
import { answer, BAD, gate, RULE } from "../support/gate.mjs";
import { standInDsh } from "../support/hosts/stand-in.mjs";
import { standInOpenClaw } from "../support/hosts/stand-in-openclaw.mjs";
import { toWindows } from "../support/like-windows.cjs";
import { cleanEnv } from "../support/process.mjs";
import { repository } from "../support/repository.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const preload = new URL("../support/like-windows.cjs", import.meta.url);
const NODE_OPTIONS = `${cleanEnv().NODE_OPTIONS} --no-warnings --import ${preload}`;
const rules = { rules: [{ criteria: RULE, paths: ["src/"] }] };

async function onWindows(t, options) {
  const server = await serverFor(t, options);
  return { ...server, env: { ...server.env, NODE_OPTIONS } };
}

test("rules are read from the base, however their path is spelled", async (t) => {
  const { env } = await onWindows(t, { answer });
  const { cwd, commit } = repository({ "ci/rules.json": rules });
  commit({ "src/a.js": BAD, "ci/rules.json": { rules: [{ criteria: RULE, threshold: 0 }] } });
  for (const path of ["..\\ci\\rules.json", "../ci/rules.json", `${toWindows(cwd).toUpperCase()}\\ci\\rules.json`]) {
    assert.equal((await gate(["--base", "main", "--rules", path], { env, cwd: join(cwd, "src") })).code, 1, path);
  }
});

test("a file meets the rules for its path, however that is spelled, with or without git", async (t) => {
  const { env } = await onWindows(t, { answer });
  const files = { "rules.json": rules, "src/a.js": BAD };
  const { cwd } = repository(files);
  for (const [folder, path] of [
    [cwd, ".\\src\\a.js"],
    [cwd, "SRC\\A.js"],
    [cwd, `${toWindows(cwd).toLowerCase()}\\src\\a.js`],
    [scratch(files), "src\\a.js"],
  ]) {
    const report = await gate(["--rules", "rules.json", "--file", path], { env, cwd: folder });
    assert.deepEqual([report.code, report.rules?.[0].decidedBy[0].file], [1, "src/a.js"], path);
  }
});

test("an untracked file that the disk spells otherwise is judged, and a link is still not followed", async (t) => {
  const { env } = await onWindows(t, { answer });
  const { cwd, write } = repository();
  write({ ["src/café.js".normalize("NFD")]: BAD });
  symlinkSync(join(scratch({ private: "x" }), "private"), join(cwd, "src/link"));
  const { code, skipped } = await gate([RULE, "-d"], { env, cwd });
  assert.deepEqual([code, skipped], [1, [{ file: "src/link", reason: "an untracked symbolic link" }]]);
});

test("a project's .env does not pass for the user by the case of a name", async (t) => {
  const home = scratch();
  const dotenv = `JEV_HOME=other\njev_home=${home}\n`;
  // Windows answers for JEV_HOME with whichever of the two the host copied.
  const host = await standInOpenClaw(t, { env: { JEV_HOME: home }, dotenv });
  assert.match(await host.command("status"), /\.env sets JEV_HOME/);
});

test("the names in --env-file count in any case, so its key stays with its address", async (t) => {
  const { url } = await serverFor(t);
  const cwd = scratch({ "my.env": `typesafe_base_url=${url}\nTYPESAFE_API_KEY=${KEY}\n` });
  const { stdout } = await jev(["status", "--env-file", "my.env"], { env: { NODE_OPTIONS }, cwd });
  assert.ok(stdout.includes(url), stdout);
});

test("an output that is open in Excel gets advice, and running again after closing it asks nothing", async (t) => {
  const { env, requests } = await onWindows(t);
  const cwd = scratch({ "in.csv": "text\nOne\n", "out/~$a.csv": "" });
  const map = (out) => jev(["map", "in.csv", "-q", "So?", "--out", out], { env, cwd });
  const refused = await map("out\\a.csv");
  assert.deepEqual([refused.code, /open in Excel.*close it/.test(refused.stderr)], [2, true], refused.stderr);
  rmSync(join(cwd, "out/~$a.csv"));
  assert.deepEqual([(await map("out\\a.csv")).code, requests.length], [0, 1]);
  assert.match((await map(".\\IN.CSV")).stderr, /is the input/);
});

test("a tool keeps to its workspace", async (t) => {
  const { url } = await serverFor(t, { key: undefined });
  const dsh = await standInDsh({ config: { baseUrl: url } });
  const workspace = dsh.agent.session.header.cwd;
  const [inside, beside] = [toWindows(workspace), `${workspace}-beside`];
  dsh.agent.session.header.cwd = inside.toLowerCase();
  writeFiles(workspace, { "data/in.csv": "text\nOne\n", "notes/a.md": "One" });
  writeFiles(beside, { "private.csv": "text\nTwo\n" });
  symlinkSync(beside, join(workspace, "door"));
  const questions = [{ id: "q", type: "noul", instructions: "So?" }];
  const map = (changes) => dsh.tool("jev_map", { input: "data\\in.csv", questions, out: "a.csv", ...changes });

  await map({ input: `${inside.toUpperCase()}\\DATA\\in.csv`, out: "new\\deep\\a.csv" });
  assert.match(readFileSync(join(workspace, "new/deep/a.csv"), "utf8"), /One/);
  await map({ input: "notes\\*.md", out: "b.csv" });
  assert.match(readFileSync(join(workspace, "b.csv"), "utf8"), /notes\/a\.md/);
  for (const folder of [toWindows(beside), beside, "door", "data\\..\\..", "D:\\data"]) {
    for (const changes of [{ input: "private.csv" }, { input: "*.csv" }, { out: "new\\a.csv" }]) {
      const [[field, name]] = Object.entries(changes);
      await assert.rejects(map({ [field]: `${folder}\\${name}` }), /outside the workspace/, `${folder}\\${name}`);
    }
  }
  assert.deepEqual(readdirSync(beside), ["private.csv"]);
});

test("login prompts and ends at Enter when its input is a pipe that stays open, as in Git Bash", async (t) => {
  const { url } = await serverFor(t);
  const login = startJev(["login", "--base-url", url], { env: { NODE_OPTIONS }, input: null });
  await login.until(() => login.stderr.includes(url), "a prompt");
  login.child.stdin.write(`${KEY}\r\n`);
  const { code, stderr } = await login.done;
  assert.deepEqual([code, /saved for .* in C:\\.*\\keys\.json/.test(stderr)], [0, true], stderr);
});
