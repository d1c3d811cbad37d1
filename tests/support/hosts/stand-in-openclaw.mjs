// The OpenClaw plugin on an API of our own making, for what needs no request. It runs in this process.
import { importStaged } from "../package.mjs";
import { scratch } from "../scratch.mjs";

/** Until the test ends, the process has `env` and is in a project whose .env is `dotenv`. */
export async function standInOpenClaw(t, { settings = {}, env, dotenv = "" } = {}) {
  const before = { folder: process.cwd(), env: process.env };
  process.chdir(scratch({ ".env": dotenv }));
  const elsewhere = ["JEV_HOME", "DSH_HOME", "PI_CODING_AGENT_DIR", "OPENCLAW_STATE_DIR"].map((name) => [
    name,
    scratch(),
  ]);
  process.env = { ...Object.fromEntries(elsewhere), ...env };
  t.after(() => {
    process.chdir(before.folder);
    process.env = before.env;
  });

  const config = { plugins: { entries: { "jev-decisions": { config: settings } } } };
  const [tools, commands, hooks] = [{}, {}, {}];
  const api = {
    config,
    runtime: { config: { current: () => config } },
    registerTool: (factory, { name }) => Object.assign(tools, { [name]: factory({}) }),
    registerCommand: (command) => Object.assign(commands, { [command.name]: command }),
    on: (name, listener) => Object.assign(hooks, { [name]: listener }),
  };
  const ignore = () => {};
  const rest = {
    registerService: ignore,
    registerDecisionProvider: ignore,
    registerCli: ignore,
    registerHttpRoute: ignore,
  };
  (await importStaged("dist/openclaw.js")).default.register({ ...api, ...rest });
  return { tools, hooks, command: async (args) => (await commands.jev.handler({ args })).text };
}
