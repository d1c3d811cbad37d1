// Real OpenClaw, in a state folder of its own, talking to the scripted model.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cache } from "../../../scripts/lib/toolchain.mjs";
import { listen } from "../listen.mjs";
import { startLlm } from "../llm.mjs";
import { cleanEnv, exec, execOk, start } from "../process.mjs";
import { scratch } from "../scratch.mjs";
import { hostModules } from "./install.mjs";
import { connectGateway } from "./openclaw-gateway.mjs";

const SWITCHES = [
  "CI",
  "DO_NOT_TRACK",
  "OPENCLAW_DISABLE_BONJOUR",
  "OPENCLAW_NO_AUTO_UPDATE",
  "OPENCLAW_NO_RESPAWN",
  "OPENCLAW_SKIP_CHANNELS",
  "OPENCLAW_SKIP_CRON",
];

const hostPath = (...parts) => join(hostModules("openclaw"), "openclaw", ...parts);

/** Imports `openclaw/plugin-sdk/NAME` from the test host. */
export const importPluginSdk = (name) => import(pathToFileURL(hostPath("dist", "plugin-sdk", `${name}.js`)).href);

/** A SecretRef to an entry of the host's secret store. */
export const storeRef = (id) => ({ source: "store", provider: "default", id });

/** A configuration patch that sets a plugin's settings. */
export const pluginSettings = (config, id = "jev-decisions") => ({ plugins: { entries: { [id]: { config } } } });

/** A JSON merge patch (RFC 7386), as the gateway's `config.patch` takes. */
function merged(base, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...base };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = merged(result[key], value);
  }
  return result;
}

/** The gateway cannot be asked to choose a port. */
async function freePort() {
  const { url, close } = await listen(createServer());
  await close();
  return Number(new URL(url).port);
}

function quietConfig({ llm, workspace, logFile, port, token }) {
  const model = { id: "scripted", name: "Scripted", input: ["text"], contextWindow: 200_000, maxTokens: 4096 };
  const mock = { baseUrl: `${llm.url}/v1`, apiKey: "scripted-model-key", api: "openai-completions", models: [model] };
  return {
    update: { checkOnStart: false },
    telemetry: { enabled: false },
    discovery: { mdns: { mode: "off" } },
    logging: { file: logFile },
    gateway: { mode: "local", bind: "loopback", port, auth: { mode: "token", token } },
    models: { mode: "replace", catalogRefresh: { enabled: false }, providers: { mock } },
    agents: {
      defaults: { model: { primary: "mock/scripted" }, workspace, skipBootstrap: true, heartbeat: { every: "0m" } },
    },
    plugins: { allow: ["device-pair"], slots: { memory: "none" } },
  };
}

/** `files` fill the workspace, and `env` is laid over the clean environment. */
export async function createOpenClaw({ files, env: extraEnv } = {}) {
  const bin = hostPath("openclaw.mjs");
  const llm = await startLlm();
  const stateDir = scratch();
  const workspace = scratch(files);
  const configPath = join(stateDir, "openclaw.json");
  const logFile = join(stateDir, "openclaw.log");
  const port = await freePort();
  const token = randomUUID();
  const env = cleanEnv({
    ...Object.fromEntries(SWITCHES.map((name) => [name, "1"])),
    OPENCLAW_STATE_DIR: stateDir,
    OPENCLAW_CONFIG_PATH: configPath,
    OPENCLAW_CLAWHUB_URL: llm.url,
    npm_config_registry: llm.url,
    npm_config_offline: undefined,
    // Each command would otherwise compile the host's code afresh.
    NODE_COMPILE_CACHE: join(cache, "node-compile-cache"),
    ...extraEnv,
  });
  const servers = [];

  const readConfig = () => JSON.parse(readFileSync(configPath, "utf8"));
  const writeConfig = (config) => writeFileSync(configPath, JSON.stringify(config, null, 2), { mode: 0o600 });
  const launch = (how) => (args, options) => how(process.execPath, [bin, ...args], { cwd: workspace, env, ...options });
  const cli = launch(execOk);
  writeConfig(quietConfig({ llm, workspace, logFile, port, token }));

  return {
    stateDir,
    workspace,
    logFile,
    env,
    llm,
    readConfig,
    /** Runs `openclaw ARGS`, which must succeed, and gives its standard output. */
    cli,
    /** Runs `openclaw ARGS`, and gives {code, stdout, stderr}. */
    tryCli: launch(exec),
    /** Merges `patch` into the configuration file. Once a gateway runs, use its `patchConfig`. */
    configure: (patch) => writeConfig(merged(readConfig(), patch)),
    /** `source` is a tarball, a folder, npm-pack:TARBALL or git:URL. */
    install: (source) => cli(["plugins", "install", source, "--force", "--accept-capabilities"]),
    /** Loads a test's own plugin in place, which saves the seconds that an install takes. */
    load(id, folder) {
      const { allow, load } = readConfig().plugins;
      const paths = [...(load?.paths ?? []), folder];
      this.configure({ plugins: { allow: [...allow, id], load: { paths }, entries: { [id]: { enabled: true } } } });
    },
    inspect: async (id = "jev-decisions") => JSON.parse(await cli(["plugins", "inspect", id, "--runtime", "--json"])),
    /** A running gateway sees the new value after the RPC `secrets.reload`. */
    setSecret: (name, value) => cli(["secrets", "store", "set", name, "--kind", "secret"], { input: value }),
    /** Runs a scripted turn under `agent exec`, which has no gateway and uses the coding profile. */
    async agentExec(steps, { prompt } = {}) {
      const turn = llm.script(steps, prompt);
      return { ...turn, output: JSON.parse(await cli(["agent", "exec", turn.prompt, "--json"])) };
    },
    startGateway() {
      const server = launch(start)(["gateway", "run"]);
      servers.push(server);
      return connectGateway({ server, url: `http://127.0.0.1:${port}`, token, llm });
    },
    async close() {
      await Promise.all(servers.map((server) => server.stop()));
      await llm.close();
    },
  };
}
