import { packageName, providerId } from "#glue/constants.js";
import type { Credential } from "#glue/core.js";
import type { Config } from "./api.ts";

/** The host evaluates this module many times in one process, and starts services in only one of the copies. */
const IN_GATEWAY = Symbol.for("jev-decisions.in-gateway.v1");
const shared = globalThis as { [IN_GATEWAY]?: true };

export function markGateway(): void {
  shared[IN_GATEWAY] = true;
}

/**
 * `agent exec` points the state folder at an empty temporary one, and tells plugins nothing of the real one, which holds
 * the secret store. It is the folder that we are installed in, or for a linked plugin the default.
 */
function withRealStateFolder(rootDir: string): object {
  if (!isUnderAgentExec()) return process.env;
  return { ...process.env, OPENCLAW_STATE_DIR: /^(.*)[\\/](?:extensions|git|npm)[\\/]/.exec(rootDir)?.[1] };
}

export const isUnderAgentExec = () => process.env.OPENCLAW_STATE_DIR?.includes("openclaw-agent-exec-") === true;
export const isInGateway = (): boolean => shared[IN_GATEWAY] === true;

/** The gateway prepares secrets, and what it has not prepared stays unavailable. Elsewhere they are resolved here. */
export async function resolveSecret(config: Config, path: string, rootDir: string): Promise<Credential | undefined> {
  const sdk = await import("openclaw/plugin-sdk/secret-input-runtime");
  const isOwn = path === "apiKey";
  const holder = isOwn ? config.plugins?.entries?.[packageName]?.config : config.models?.providers?.[providerId];
  const { value } = shared[IN_GATEWAY]
    ? sdk.getPreparedPluginSecretInput(packageName, path)
    : await sdk.resolveConfiguredSecretInputString({
        config,
        env: withRealStateFolder(rootDir),
        value: holder?.apiKey,
        path,
      });
  return value ? { value } : undefined;
}
