// Child processes that see nothing of the developer's keys, settings or proxies. All of it is asynchronous, because
// the test servers answer from the test's own event loop.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { scratch } from "./scratch.mjs";

const preload = fileURLToPath(new URL("loopback-only.cjs", import.meta.url));

/** An environment with a fresh home, confined to loopback. An override of `undefined` removes a variable. */
export function cleanEnv(overrides = {}) {
  const home = scratch();
  return {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    LANG: "C.UTF-8",
    HOME: home,
    TMPDIR: scratch(),
    JEV_HOME: join(home, ".jev-decisions"),
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    ...overrides,
  };
}

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what, timeoutMs = 120_000) {
  const deadline = performance.now() + timeoutMs;
  while (performance.now() < deadline) {
    const value = await check();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Starts a process. `stdout` and `stderr` grow as it prints, and `done` gives {code, signal, stdout, stderr}. */
export function start(command, args, { env = cleanEnv(), cwd = env.HOME, input = "", timeoutMs } = {}) {
  const child = spawn(command, args, { env, cwd, timeout: timeoutMs, killSignal: "SIGKILL" });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const running = {
    child,
    stdout: "",
    stderr: "",
    done: once(child, "close").then(([code, signal]) => {
      process.off("exit", kill);
      return { code, signal, stdout: running.stdout, stderr: running.stderr };
    }),
    /** Like `until`, but fails as soon as the process ends. */
    until: (check, what) =>
      until(() => {
        if (child.exitCode === null && child.signalCode === null) return check();
        throw new Error(`${command} ended before ${what}\n${running.stdout}${running.stderr}`);
      }, what),
    async stop() {
      child.kill();
      const timer = setTimeout(kill, 5000);
      await running.done;
      clearTimeout(timer);
    },
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      running[stream] += text;
    });
  }
  // A process may end without reading its input.
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  return running;
}

/** Runs a process to its end, whatever its exit code. */
export const exec = (command, args, options) => start(command, args, { timeoutMs: 300_000, ...options }).done;

/** Runs a process that must succeed, and returns its standard output. */
export async function execOk(command, args, options) {
  const { code, signal, stdout, stderr } = await exec(command, args, options);
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${signal ?? code}\n${stdout}${stderr}`);
  return stdout;
}
