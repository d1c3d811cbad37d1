import type { ToolDefinition } from "#glue/constants.js";

/** Acts on the setting `tools`. The core reports a mistake in it on the first call. */
export function isWanted({ name, isOptional }: ToolDefinition, settings: { tools?: unknown } | undefined): boolean {
  const choices = Array.isArray(settings?.tools) ? settings.tools : [];
  return !choices.includes(`-${name}`) && (!isOptional || choices.includes(name));
}
