// The parts of OpenClaw's plugin SDK that we use. At run time these names resolve to the host's own files.

declare module "openclaw/plugin-sdk/ssrf-runtime" {
  export function fetchWithSsrFGuard(options: {
    url: string;
    init: RequestInit;
    signal: AbortSignal;
    policy: { allowedOrigins: string[] };
    fetchImpl: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
    maxRedirects: number;
    mode: "strict" | "trusted_env_proxy";
    capture: false;
  }): Promise<{ response: Response; release(): Promise<void> }>;
}

declare module "openclaw/plugin-sdk/runtime-fetch" {
  export const fetchWithRuntimeDispatcher: ((url: string, init: object) => Promise<Response>) | undefined;
}

declare module "openclaw/plugin-sdk/fetch-runtime" {
  export const resolveEnvHttpProxyAgentOptions: (() => object | undefined) | undefined;
  export const createHttp1EnvHttpProxyAgent:
    | ((options: { keepAliveTimeout: number }) => import("../node/keep-alive.ts").Dispatcher)
    | undefined;
}

declare module "openclaw/plugin-sdk/plugin-runtime" {
  export const getGlobalHookRunner: (() => object | null) | undefined;
}

declare module "openclaw/plugin-sdk/hook-runtime" {
  export const initializeGlobalHookRunner: ((registry: { hooks: []; typedHooks: []; plugins: [] }) => void) | undefined;
}

declare module "openclaw/plugin-sdk/secret-input-runtime" {
  export function getPreparedPluginSecretInput(pluginId: string, path: string): { value?: string };
  export function resolveConfiguredSecretInputString(options: {
    config: object;
    env: object;
    value: unknown;
    path: string;
  }): Promise<{ value?: string }>;
}

declare module "openclaw/plugin-sdk/skill-commands-runtime" {
  type Options = { cfg: object; agentIds?: string[] };
  type Skill = { skillName: string; description: string; skillFile?: string; modelVisible?: boolean };
  export const prepareSkillCommandsForAgents: ((options: Options) => Promise<Skill[]>) | undefined;
  export const listSkillCommandsForAgents: ((options: Options) => Skill[]) | undefined;
}
