// Git repositories and diffs for the commands that judge a change.
import { execFileSync } from "node:child_process";
import { cleanEnv } from "./process.mjs";
import { scratch, writeFiles } from "./scratch.mjs";

/** A repository whose branch `main` holds `files`, with a new branch `change` checked out. */
export function repository(files = { "README.md": "Hello\n" }) {
  const cwd = scratch(files);
  const options = { cwd, env: cleanEnv(), encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 };
  const git = (...args) => execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@localhost", ...args], options);
  const write = (more) => writeFiles(cwd, more);
  function commit(more = {}) {
    write(more);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "A commit");
  }
  git("init", "--quiet", "--initial-branch=main");
  commit();
  git("checkout", "--quiet", "-b", "change");
  return { cwd, git, write, commit };
}

/** Source files of 400 lines each, about `bytes` in all, as a map from path to lines. */
export function sourceFiles(bytes) {
  const files = new Map();
  for (let size = 0; size < bytes;) {
    const lines = Array.from(
      { length: 400 },
      (_, at) => `export const value${at} = compute(${files.size}, "row ${at}");`,
    );
    files.set(`src/module${files.size}.js`, lines);
    size += lines.join("\n+").length;
  }
  return files;
}

/** The diff that adds such files. */
export function diffAdding(files) {
  const added = ([path, lines]) =>
    `diff --git a/${path} b/${path}\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n+${lines.join("\n+")}\n`;
  return [...files].map(added).join("");
}
