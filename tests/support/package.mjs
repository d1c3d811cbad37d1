// The package as `npm run stage` leaves it, and the forms in which users get it.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { capture, root } from "../../scripts/lib/run.mjs";
import { cleanEnv, execOk } from "./process.mjs";
import { scratch } from "./scratch.mjs";

const stagedFolder = process.env.JEV_TEST_PACKAGE ?? join(root, "build", "package");

/** A path inside the staged package. */
export function staged(...parts) {
  if (!existsSync(join(stagedFolder, "package.json"))) throw new Error("Nothing is staged. Run `npm run stage`.");
  return join(stagedFolder, ...parts);
}

/** Imports a module of the staged package, by default the library. */
export const importStaged = (file = "dist/index.js") => import(pathToFileURL(staged(file)).href);

/** Packs a package. The name holds a hash of the content, since DSH keeps old code for a path that it has seen. */
export async function packTarball(folder = staged()) {
  const out = scratch();
  const name = (await execOk("npm", ["pack", "--silent", "--pack-destination", out], { cwd: folder })).trim();
  const packed = join(out, name);
  const hash = createHash("sha256").update(readFileSync(packed)).digest("hex").slice(0, 12);
  const tarball = packed.replace(/\.tgz$/, `-${hash}.tgz`);
  renameSync(packed, tarball);
  return tarball;
}

/**
 * The file: URL of a repository that holds what a release commit would: the tracked files with the staged package
 * laid over them. The root package.json stays, since that is the one a git install reads.
 */
export async function gitRepository() {
  const folder = scratch();
  cpSync(staged(), folder, { recursive: true });
  for (const file of capture("git", ["ls-files", "-z"]).split("\0")) {
    const isGenerated = file.startsWith("dist/") || file === "openclaw.plugin.json";
    if (file && !isGenerated && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
  const options = { cwd: folder, env: cleanEnv() };
  await execOk("git", ["init", "--quiet", "--initial-branch=main"], options);
  await execOk("git", ["add", "--all"], options);
  await execOk("git", ["-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Release"], options);
  return pathToFileURL(folder).href;
}
