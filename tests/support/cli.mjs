import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { staged } from "./package.mjs";
import { cleanEnv, start } from "./process.mjs";

/**
 * Starts the staged CLI in a clean environment, with `env` laid over it. Pass the same JEV_HOME to runs that share
 * data. The other options are `cwd`, `input` (null leaves stdin open), `timeoutMs` and `node`.
 */
export function startJev(args, { env, node = process.execPath, ...options } = {}) {
  return start(node, [staged("dist", "jev.js"), ...args], { timeoutMs: 60_000, ...options, env: cleanEnv(env) });
}

/** Runs the staged CLI to its end, and gives {code, signal, stdout, stderr}. */
export const jev = (args, options) => startJev(args, options).done;

/** The path of a Node of this major version on PATH, if there is one. */
export function findNode(major) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "node"))
    .find((node) => spawnSync(node, ["--version"], { encoding: "utf8" }).stdout?.startsWith(`v${major}.`));
}
