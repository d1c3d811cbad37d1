import { packageName, providerId } from "#glue/constants.js";
import type { Credential } from "#glue/core.js";
import { processWideMap } from "../node/process-wide.ts";
import type { Config } from "./api.ts";
import { ownEntry } from "./config.ts";
import { withRealStateFolder } from "./state-folder.ts";

/** Only the gateway starts services, and it does so in only one of the copies of this module. */
const started = processWideMap<true>("services.v1");
export const markGateway = (): void => void started.set(packageName, true);
export const isInGateway = (): boolean => started.has(packageName);

/** The gateway prepares secrets, and what it has not prepared stays unavailable. Elsewhere they are resolved here. */
export async function resolveSecret(config: Config, path: string, rootDir: string): Promise<Credential | undefined> {
  const sdk = await import("openclaw/plugin-sdk/secret-input-runtime");
  const isOwn = path === "apiKey";
  const holder = isOwn ? ownEntry(config)?.config : config.models?.providers?.[providerId];
  const { value } = isInGateway()
    ? sdk.getPreparedPluginSecretInput(packageName, path)
    : await sdk.resolveConfiguredSecretInputString({
        config,
        env: withRealStateFolder(rootDir),
        value: holder?.apiKey,
        path,
      });
  return value ? { value } : undefined;
}
