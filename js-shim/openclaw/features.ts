// The parts of OpenClaw that the plugin can do without. Each function gives nothing on a host that lacks its part.

import type { HostFeature } from "#glue/core.js";
import type { Api, Config } from "./api.ts";
import { isGuardOn } from "./config.ts";
import { canKeepConnections } from "./pools.ts";

const absent = () => undefined;

/** The synchronous form is gone from the releases of 2027. */
export function sessionReader(api: Api) {
  const session = api.runtime.agent?.session;
  return (session?.getSessionEntryAsync ?? session?.getSessionEntry)?.bind(session);
}

export async function skillLister() {
  const sdk = await import("openclaw/plugin-sdk/skill-commands-runtime").catch(absent);
  return sdk?.prepareSkillCommandsForAgents ?? sdk?.listSkillCommandsForAgents;
}

/**
 * `agent exec` loads the plugins and their hooks, but never makes the runner that calls them. A runner finds the hooks
 * of the run that it is called in, so it needs none of its own.
 */
export async function hookStarter(): Promise<(() => void) | undefined> {
  const current = (await import("openclaw/plugin-sdk/plugin-runtime").catch(absent))?.getGlobalHookRunner;
  const initialize = (await import("openclaw/plugin-sdk/hook-runtime").catch(absent))?.initializeGlobalHookRunner;
  if (!current || !initialize) return undefined;
  // No waiting between these two, or a runner that the host made meanwhile would be replaced, and its hooks lost.
  return () => void (current() || initialize({ hooks: [], typedHooks: [], plugins: [] }));
}

/** Loads each of the host's modules, so it is only for calls that may show the status. */
export async function missingFeatures(api: Api, config: Config): Promise<HostFeature[]> {
  const missing: HostFeature[] = [];
  if (!sessionReader(api)) missing.push("parentSessions");
  if (!(await skillLister())) missing.push("skillList");
  if (isGuardOn(config) && !(await hookStarter())) missing.push("hooksUnderExec");
  if (!(await canKeepConnections())) missing.push("keptConnections");
  return missing;
}
