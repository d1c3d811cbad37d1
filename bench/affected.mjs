// What `jev affected` costs on commits of this project, by the test server's count of tokens, against a baseline build:
// node bench/affected.mjs [BASELINE_COMMIT]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/lib/run.mjs";
import { staged } from "../tests/support/package.mjs";
import { cleanEnv, exec } from "../tests/support/process.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";

/** The last build that sent each test whole. */
const baseline = process.argv[2] ?? "06ddc62";
/** How many of its last 150 commits to take: those nearest to 50 files, and to 5. */
const NEAR_FIFTY = 3;
const SMALL = 3;

const cwd = scratch();
const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
git("clone", "--quiet", "--shared", root, ".");
const old = scratch();
git("worktree", "add", "--quiet", "--detach", old, baseline);

const commits = git("rev-list", "--no-merges", "--max-count=150", baseline)
  .split("\n")
  .map((id) => ({ id, files: git("show", "--format=", "--name-only", id).split("\n") }))
  .filter(({ files }) => !files.some((file) => file.startsWith("dist/")));
const nearest = (size, count) =>
  commits.toSorted((a, b) => Math.abs(a.files.length - size) - Math.abs(b.files.length - size)).slice(0, count);

// Suspecting no test is the dearest case, since every test must then meet every part of the change.
const server = await startServer({ answer: () => 0.01, record: false });
async function measure(program, commit) {
  const env = cleanEnv({ TYPESAFE_BASE_URL: server.url, JEV_MAX_USD_PER_DAY: "1000" });
  const args = [program, "affected", "--base", `${commit}~1`, "--committed", "--json"];
  const { code, stdout } = await exec(process.execPath, args, { env, cwd, timeoutMs: 120_000 });
  const { tests, selected, usage } = JSON.parse(stdout);
  if (code !== 0 || tests.some(({ reason }) => reason === "unjudged")) throw new Error(stdout);
  return { tokens: usage.inputTokens, cells: [`${selected.length} of ${tests.length}`, usage.inputTokens] };
}

console.log(`| Commit | Files | Selected before | Tokens before | Selected | Tokens | Ratio |\n${"|---".repeat(7)}|`);
for (const { id, files } of [...nearest(50, NEAR_FIFTY), ...nearest(5, SMALL)]) {
  git("checkout", "--quiet", id);
  const before = await measure(join(old, "dist", "jev.js"), id);
  const after = await measure(staged("dist", "jev.js"), id);
  const ratio = (after.tokens / before.tokens).toFixed(2);
  console.log(`| ${[id.slice(0, 7), files.length, ...before.cells, ...after.cells, ratio].join(" | ")} |`);
}
await server.close();
