import { packageName, providerId } from "#glue/constants.js";
import type { Credential } from "#glue/core.js";
import type { Config } from "./api.ts";

/** The host evaluates this module many times in one process, and starts services in only one of the copies. */
const IN_GATEWAY = Symbol.for("jev-decisions.in-gateway.v1");
const shared = globalThis as { [IN_GATEWAY]?: true };

export function markGateway(): void {
  shared[IN_GATEWAY] = true;
}

/** The gateway prepares secrets, and what it has not prepared stays unavailable. Elsewhere they are resolved here. */
export async function resolveSecret(config: Config, path: string): Promise<Credential | undefined> {
  const sdk = await import("openclaw/plugin-sdk/secret-input-runtime");
  const isOwn = path === "apiKey";
  const holder = isOwn ? config.plugins?.entries?.[packageName]?.config : config.models?.providers?.[providerId];
  const { value } = shared[IN_GATEWAY]
    ? sdk.getPreparedPluginSecretInput(packageName, path)
    : await sdk.resolveConfiguredSecretInputString({ config, env: process.env, value: holder?.apiKey, path });
  return value ? { value } : undefined;
}
