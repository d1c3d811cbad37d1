// The DSH plugin on a context of our own making, for what the installable host cannot show. It runs in this process.
import { importStaged } from "../package.mjs";
import { scratch } from "../scratch.mjs";

export function credentialStore(values = {}) {
  return {
    values,
    resolve: async (name) => values[name] && { value: values[name], source: "file" },
    set: async (name, value) => void Object.assign(values, { [name]: value }),
    unset: async (name) => void delete values[name],
  };
}

/**
 * `services` are what `get` finds, and `env` is the launching shell's. The connection is that of DSH 0.1.5 and
 * later, with no web server, as in the desktop app. `registry` replaces the ways in which the host lists its tools.
 */
export async function standInDsh({
  config,
  env,
  services,
  toolList = [],
  registry = { schemas: () => toolList },
} = {}) {
  const home = scratch();
  const variables = { JEV_HOME: home, DSH_HOME: scratch(), PI_CODING_AGENT_DIR: scratch(), ...env };
  const launchEnvironment = { getFrom: (name) => variables[name] && { value: variables[name] } };
  const [tools, commands, listeners, provided, routes] = [{}, {}, {}, {}, {}];
  const context = {
    tools: { register: (tool) => Object.assign(tools, { [tool.name]: tool }), ...registry },
    commands: { register: (command) => Object.assign(commands, { [command.name]: command }) },
    connection: {
      fetch: { register: (route) => Object.assign(routes, { [route.path]: route }) },
      rpc: {
        handle() {
          throw new Error('cannot get property "webServer" without inject');
        },
      },
    },
    get: (name) => ({ launchEnvironment, ...services })[name],
    inject: (names, use) => names.includes("webServer") || use(context),
    on: (event, listener) => Object.assign(listeners, { [event]: [...(listeners[event] ?? []), listener] }),
    provide: (name, service) => Object.assign(provided, { [name]: service }),
  };
  (await importStaged()).apply(context, config);
  const agent = { id: "session", session: { header: { cwd: scratch(), version: 0 } } };

  return {
    home,
    agent,
    tools,
    provided,
    routes,
    tool: (name, given) => tools[name].execute(given, { agent }),
    command: (rawInput, who = agent) => commands.jev.handler({ rawInput, agent: who }),
    /** Gives the messages that would enter the step. */
    async preStep(text, who = agent) {
      const messages = [{ role: "user", content: [{ type: "text", text }], source: { kind: "user" } }];
      const [listener] = listeners["agent/pre-step"];
      return (await listener({ agent: who, messages }, async () => ({ kind: "enter", messages }))).messages;
    },
    /** Gives {reply} or {failure}, as the settings page gets them. */
    async page(payload) {
      const body = JSON.stringify({ type: "client-request", rpcId: "id", method: "jev-decisions/page", payload });
      const request = new Request("http://127.0.0.1/api/jev-decisions/page", { method: "POST", body });
      const { type, rpcId, result } = await (await routes["/api/jev-decisions/page"].fetch(request)).json();
      if (type !== "server-response" || rpcId !== "id" || !result.ok) throw new Error("That is not DSH's envelope.");
      return result.value;
    },
  };
}
