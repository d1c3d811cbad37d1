// Real DeepSeek Harness, in a home of its own, talking to the scripted model.
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { startLlm } from "../llm.mjs";
import { cleanEnv, execOk, start } from "../process.mjs";
import { scratch } from "../scratch.mjs";
import { hostModules } from "./install.mjs";

/** The version of the first-run notice that this DSH shows until it is acknowledged. */
const WELCOME_NOTICE = "2026-08-13.1";

async function connectWeb(server, llm, workspace) {
  const url = await server.until(() => server.stdout.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)?.[0], "DSH served");

  /** Calls the API that DSH's own page uses, and throws if it reports a failure. */
  async function rpc(method, payload = {}) {
    const response = await fetch(`${url}/api/${method}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ type: "client-request", rpcId: randomUUID(), method, payload }),
    });
    if (!response.ok) throw new Error(`${method}: ${response.status} ${await response.text()}`);
    const { result } = await response.json();
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`);
    return result.value;
  }

  await rpc("settings.update", { ns: "ui-onboarding", patch: { welcomeNoticeVersion: WELCOME_NOTICE } });
  const { workspaceId } = (await rpc("workspace.create", { path: workspace })).workspace;
  const newSession = async () => (await rpc("session.create", { workspaceId })).sessionId;

  return {
    url,
    server,
    rpc,
    newSession,
    stop: server.stop,
    /** Runs a scripted turn, in a new session unless one is given. */
    async turn(steps, { prompt, session } = {}) {
      const turn = llm.script(steps, prompt);
      const sessionId = session ?? (await newSession());
      await rpc("session.prompt", { sessionId, mode: "queue", content: [{ type: "text", text: turn.prompt }] });
      await server.until(async () => {
        const { items } = await rpc("session.list");
        return turn.requests.length > 0 && !items.find((item) => item.sessionId === sessionId).running;
      }, "the turn ended");
      return { ...turn, session: sessionId };
    },
  };
}

/** `files` fill the workspace, and `env` is laid over the clean environment. `node` runs the host. */
export async function createDsh({ files, env: extraEnv, node = process.execPath } = {}) {
  const modules = hostModules("dsh");
  const bin = join(modules, "@deepseek-ai", "dsh", "lib", "bin.js");
  const llm = await startLlm();
  const home = scratch();
  const workspace = scratch(files);
  const env = cleanEnv({
    DSH_HOME: home,
    DSH_AGENTS_HOME: scratch(),
    DSH_TELEMETRY_DISABLED: "1",
    DEEPSEEK_API_KEY: "scripted",
    DEEPSEEK_BASE_URL: llm.url,
    DEEPSEEK_SEARCH_BASE_URL: llm.url,
    npm_config_registry: llm.url,
    ...extraEnv,
  });
  // `dsh plugin` runs pnpm.
  env.PATH = [join(modules, ".bin"), env.PATH].join(delimiter);
  const servers = [];

  const cli = (args, more) => execOk(node, [bin, ...args], { cwd: workspace, env: { ...env, ...more } });

  /** JSON is YAML. Session logs are left uncompressed so that tests can search them. */
  function profileArgs(profile, { config, patch = [] }) {
    const rows = [
      { id: "session-title-llm", disabled: true },
      { id: "session-persistence-jsonl", config: { root: join(home, "sessions"), compression: "none" } },
      ...(config ? [{ id: "jev-decisions", config }] : []),
      ...patch,
    ];
    return ["--profile", profile, "--patch", join(scratch({ "patch.yml": rows }), "patch.yml")];
  }

  return {
    home,
    workspace,
    env,
    llm,
    cli,
    /** `source` is a tarball or a git+file: URL. Each profile has its own plugins. */
    install: (source, profile = "headless") => cli(["plugin", "--profile", profile, "add", source]),
    /** Replaces the credential store with a map from reference to value. */
    setCredentials: (values) => writeFileSync(join(home, ".credentials.yaml"), JSON.stringify(values), { mode: 0o600 }),
    /** Runs a scripted turn in a new headless process. Options: config (ours), patch (more rows), env, prompt. */
    async turn(steps, options = {}) {
      const turn = llm.script(steps, options.prompt);
      const stdout = await cli([...profileArgs("headless", options), turn.prompt], options.env);
      return { ...turn, reply: stdout.trim() };
    },
    /** Starts the web profile, past its first-run notice and with the workspace added. Options: config, patch, env. */
    startWeb(options = {}) {
      const args = [bin, ...profileArgs("web", options), "--no-open", "--port", "0"];
      const server = start(node, args, { cwd: workspace, env: { ...env, ...options.env } });
      servers.push(server);
      return connectWeb(server, llm, workspace);
    },
    async close() {
      await Promise.all(servers.map((server) => server.stop()));
      await llm.close();
    },
  };
}

/** Turn options under which the model gets only `run_code`, and reaches tools as `await tools.NAME(args)`. */
export const CODE_MODE = { env: { DSH_TOOLS_MODE: "code" } };
