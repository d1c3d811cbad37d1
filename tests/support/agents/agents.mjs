// The real coding agents, each in a home of its own, talking to a scripted model.
import { symlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { hostModules } from "../hosts/install.mjs";
import { call } from "../llm.mjs";
import { cleanEnv, exec, execOk } from "../process.mjs";
import { repository } from "../repository.mjs";
import { scratch, writeFiles } from "../scratch.mjs";

const interfaces = Object.values(networkInterfaces()).flat();
if (interfaces.some(({ internal }) => !internal))
  throw new Error("The agents run only where there is no network. Use `npm test -- agents`.");

/** `program` is below node_modules. It is the native program where only an install script would link it. */
const AGENTS = {
  claude: {
    program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "scripted",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    }),
    files: () => ({
      ".claude/settings.json": '{"permissions":{"allow":[ "Bash" ,"mcp__plugin_jev_jev"]},\r\n\t"model": "sonnet"}',
    }),
    turn: (prompt) => ["-p", prompt],
    tool: (name, args) => call(`mcp__plugin_jev_jev__${name}`, args),
    shell: (command) => call("Bash", { command }),
  },
  codex: {
    program: ".bin/codex",
    env: () => ({ SCRIPTED_KEY: "scripted" }),
    files: (url) => ({
      ".codex/config.toml": `# The user's own comment.
model          = "scripted"
model_provider = 'scripted'  # and another
check_for_update_on_startup = false
analytics.enabled = false
sandbox_mode = "danger-full-access"

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
`,
    }),
    // The flag stands for the user's trusting the hook in /hooks.
    turn: (prompt) => ["exec", "--dangerously-bypass-hook-trust", prompt],
    tool: (name, args) => ({ ...call(name, args), namespace: "mcp__jev" }),
    shell: (cmd) => call("exec_command", { cmd }),
  },
  opencode: {
    program: `opencode-linux-${process.arch}/bin/opencode`,
    env: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    }),
    files: (url) => ({
      ".config/opencode/opencode.jsonc": `{
  "$schema": "https://opencode.ai/config.json",
  // The user's own comment.
  "model": "scripted/scripted",
  "provider": {
    "scripted": { "npm": "@ai-sdk/openai-compatible", "options": { "baseURL": "${url}/v1" }, "models": { "scripted": {} } },
  },
}`,
    }),
    turn: (prompt) => ["run", prompt],
    tool: (name, args) => call(`jev_${name}`, args),
    shell: (command) => call("bash", { command, description: "Runs a command" }),
  },
};

/**
 * A user who has this agent, with settings of their own, in a git repository. `jevFolder` has the `jev` command, and
 * `variables` are the user's own.
 */
export function createAgent(name, { llm, jevFolder, variables = {}, project }) {
  const agent = AGENTS[name];
  const bin = scratch();
  symlinkSync(join(hostModules(name), agent.program), join(bin, name));
  const PATH = [bin, jevFolder, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
  const env = cleanEnv({ PATH, JEV_HOME: undefined, NODE_OPTIONS: undefined, ...agent.env(llm.url), ...variables });
  const settings = agent.files(llm.url);
  writeFiles(env.HOME, settings);
  const { cwd } = repository(project);
  // OpenCode believes this variable rather than the system.
  const options = { cwd, env: { ...env, PWD: cwd }, timeoutMs: 60_000 };
  return {
    home: env.HOME,
    cwd,
    /** The user's own settings, as a map from path to text. */
    settings,
    tool: agent.tool,
    shell: agent.shell,
    /** Runs a program as this user, whatever its exit code. */
    exec: (program, ...args) => exec(program, args, options),
    jev: (...args) => execOk("jev", args, options),
    /** Runs a turn in which the model takes these steps. `script` in llm.mjs says what it gives. */
    async turn(steps) {
      const turn = llm.script(steps);
      await execOk(name, agent.turn(turn.prompt), options);
      return turn;
    },
  };
}
