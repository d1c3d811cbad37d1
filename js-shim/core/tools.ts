import type { ToolDefinition } from "#glue/constants.js";

/** Whether the setting `tools` holds the words that the tool needs. The core reports a mistake in it on the first call. */
export function isWanted({ offeredIf }: ToolDefinition, settings: { tools?: unknown } | undefined): boolean {
  const words = Array.isArray(settings?.tools) ? settings.tools : [];
  return Object.entries(offeredIf).every(([word, isListed]) => words.includes(word) === isListed);
}
