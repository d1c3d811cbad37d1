import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../../scripts/lib/run.mjs";
import { cache } from "../../../scripts/lib/toolchain.mjs";

/** Installs the host or peer that is locked in `manifests`, once per user and lockfile, and returns its node_modules. */
export function hostModules(name, manifests = join(root, "tests", "hosts", name)) {
  const lock = readFileSync(join(manifests, "package-lock.json"));
  const folder = join(cache, "hosts", `${name}-${createHash("sha256").update(lock).digest("hex").slice(0, 12)}`);
  if (!existsSync(folder)) {
    // Installed aside and then renamed, so that an interrupted or parallel run never sees half a host.
    mkdirSync(join(cache, "hosts"), { recursive: true });
    const partial = mkdtempSync(`${folder}.partial-`);
    try {
      cpSync(manifests, partial, { recursive: true });
      run("npm", ["ci", "--no-audit", "--no-fund"], { cwd: partial });
      if (!existsSync(folder)) renameSync(partial, folder);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  return join(folder, "node_modules");
}
