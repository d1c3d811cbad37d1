// The tarball, installed in a project outside the checkout, and the tools that are locked in tests/environments/tools.
import { globSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";
import { hostModules } from "./hosts/install.mjs";
import { packTarball } from "./package.mjs";
import { cleanEnv, execOk } from "./process.mjs";
import { scratch } from "./scratch.mjs";

export const tools = hostModules("tools", join(root, "tests", "environments", "tools"));
export const requireTool = createRequire(join(tools, "any.js"));
export const bin = (name) => join(tools, ".bin", name);

/** Install scripts are off, so a native program is taken from the package that npm chose for this platform. */
export function nativeBin(pattern) {
  const [path] = globSync(pattern, { cwd: tools });
  if (!path) throw new Error(`npm installed no ${pattern} for this platform.`);
  return join(tools, path);
}

/** With every tool's update check and telemetry off. */
export const toolEnv = (overrides) =>
  cleanEnv({
    DENO_NO_UPDATE_CHECK: "1",
    DO_NOT_TRACK: "1",
    NO_COLOR: "1",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_SEND_METRICS: "false",
    ...overrides,
  });

export const tarball = await packTarball();

/** `beside` names further packages or scopes, by the folder of node_modules that they are linked from. */
export async function installedProject(beside = {}) {
  const project = scratch({ "package.json": { private: true } });
  await execOk("npm", ["install", "--offline", "--no-audit", tarball], { cwd: project });
  for (const [name, from] of Object.entries(beside)) symlinkSync(join(from, name), join(project, "node_modules", name));
  return project;
}
