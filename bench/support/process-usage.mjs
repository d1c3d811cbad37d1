// The time and memory of one whole run of the staged CLI.

import { staged } from "../../tests/support/package.mjs";
import { cleanEnv, exec } from "../../tests/support/process.mjs";

const REPORT_AT_EXIT = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

/**
 * @param {string[]} args
 * @param {string} cwd
 * @param {Record<string, string>} [env]
 */
export async function measureJev(args, cwd, env) {
  const options = { cwd, env: cleanEnv({ ...env, NODE_OPTIONS: undefined }), timeoutMs: 3_600_000 };
  const started = performance.now();
  const run = await exec(process.execPath, ["--import", REPORT_AT_EXIT, staged("dist", "jev.js"), ...args], options);
  const seconds = (performance.now() - started) / 1000;
  if (run.code !== 0) throw new Error(run.stderr);
  /** @type {NodeJS.ResourceUsage} */
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.trimEnd().split("\n").at(-1) ?? "");
  return { stdout: run.stdout, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS * 1.024e-3 };
}
