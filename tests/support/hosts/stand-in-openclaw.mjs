// The OpenClaw plugin on an API of our own making, with as much of the SDK as a test gives it. It runs in this process.
import { registerHooks } from "node:module";
import { importStaged } from "../package.mjs";
import { scratch } from "../scratch.mjs";

const SDK = "openclaw/plugin-sdk/";
globalThis.standInModules = [];

/** Until the test ends, `sdk[NAME]` is the module `openclaw/plugin-sdk/NAME`. */
function provideSdk(t, sdk) {
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const module = specifier.startsWith(SDK) && sdk[specifier.slice(SDK.length)];
      if (!module) return next(specifier, context);
      const at = globalThis.standInModules.push(module) - 1;
      const source = `export const { ${Object.keys(module)} } = globalThis.standInModules[${at}];`;
      return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
    },
  });
  t.after(() => hooks.deregister());
}

/** The part of the SDK through which requests go. */
export const network = {
  "ssrf-runtime": { fetchWithSsrFGuard: async ({ url, init }) => ({ response: await fetch(url, init), release() {} }) },
};

/**
 * Until the test ends, the process has `env` and is in a project whose .env is `dotenv`. `host` is laid over the API,
 * and `runtime` over its runtime.
 */
export async function standInOpenClaw(t, { settings = {}, env, dotenv = "", sdk = {}, runtime, host } = {}) {
  provideSdk(t, sdk);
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
    runtime: { config: { current: () => config }, ...runtime },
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
  (await importStaged("dist/openclaw.js")).default.register({ ...api, ...rest, ...host });
  return { tools, hooks, command: async (args, context) => (await commands.jev.handler({ args, ...context })).text };
}
