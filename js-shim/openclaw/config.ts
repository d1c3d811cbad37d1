import { packageName, providerId } from "#glue/constants.js";
import type { Edit } from "#glue/core.js";
import type { Api, Config } from "./api.ts";
import { withRealStateFolder } from "./state-folder.ts";

type Tree = Record<string, unknown>;

export const ownEntry = (config: Config | undefined) => config?.plugins?.entries?.[packageName];
export const isGuardOn = (config: Config | undefined) => (ownEntry(config)?.config?.guard ?? "off") !== "off";

/** Other plugins' settings stay out of it. */
export function hostConfig(api: Api, config: Config): object {
  const entries = { [packageName]: ownEntry(config), [providerId]: config.plugins?.entries?.[providerId] };
  return {
    stateDir: api.runtime.state?.resolveStateDir(withRealStateFolder(api.rootDir)),
    secretsFile: config.secrets?.providers?.[packageName]?.path,
    plugins: { allow: config.plugins?.allow, entries },
  };
}

function apply(tree: Tree, { path: [name = "", ...path], value }: Edit): void {
  if (path.length === 0) {
    if (value === null) delete tree[name];
    else tree[name] = value;
  } else if (value !== null || tree[name]) {
    tree[name] ??= {};
    apply(tree[name] as Tree, { path, value });
  }
}

export async function editConfig(api: Api, edits: Edit[]): Promise<void> {
  await api.runtime.config.mutateConfigFile({
    afterWrite: { mode: "auto" },
    mutate(draft) {
      for (const edit of edits) apply(draft, edit);
    },
  });
}
