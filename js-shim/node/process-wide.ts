/**
 * A map that every evaluation of this module in the process shares. OpenClaw evaluates a plugin many times, and each
 * copy would otherwise start its own workers, downloads and connections. Raise the version in `name` when the values change shape.
 */
export function processWideMap<Value>(name: string): Map<string, Value> {
  const slots = globalThis as Record<symbol, Map<string, Value> | undefined>;
  const slot = Symbol.for(`jev-decisions.${name}`);
  slots[slot] ??= new Map();
  return slots[slot];
}
