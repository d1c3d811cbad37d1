import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The repository's top folder. */
export const root = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/**
 * Runs a command to its end, in the repository's top folder unless told otherwise, and throws if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its standard output if `options.stdio` pipes that, and otherwise ""
 */
export function run(command, args = [], options = {}) {
  const { error, status, signal, stdout } = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (error) throw new Error(`could not run ${command}: ${error.message}`);
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} ended with ${signal ?? `exit code ${status}`}`);
  return stdout?.toString() ?? "";
}

/**
 * Like `run`, but returns what the command prints.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function capture(command, args, options = {}) {
  return run(command, args, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity, ...options }).trim();
}

/**
 * Runs a script's main function. A failure prints its message, without a stack, and exits 1.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
