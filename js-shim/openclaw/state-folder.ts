import { dirname, join } from "node:path";
import { fs } from "../node/builtins.ts";

/** The host's own database, which holds its secret store. */
const isStateFolder = (folder: string) => fs.existsSync(join(folder, "state", "openclaw.sqlite"));

function stateFolderAround(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return isStateFolder(parent) ? parent : stateFolderAround(parent);
}

/**
 * `agent exec` points the state folder at an empty temporary one, and tells plugins nothing of the real one. That is
 * the one that we are installed in, or for a linked plugin the default.
 */
export function withRealStateFolder(rootDir: string): object {
  if (!process.env.OPENCLAW_STATE_DIR?.includes("openclaw-agent-exec-")) return process.env;
  return { ...process.env, OPENCLAW_STATE_DIR: stateFolderAround(rootDir) };
}
