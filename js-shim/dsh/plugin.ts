// The DSH plugin. A throw from `apply` would stop the whole profile from booting, so each part fails by itself.

import { packageName, skill, tools } from "#glue/constants.js";
import { callsOn } from "./call.ts";
import { defineTool } from "./define-tool.ts";
import type { Context } from "./host.ts";

export const name: string = packageName;
export const inject: string[] = ["tools"];

export function apply(context: Context, config?: object | null): void {
  const attempt = (part: string, register: () => unknown) => {
    try {
      register();
    } catch (error) {
      context.logger?.warn(`${name}: ${part} is not available: ${error}`);
    }
  };
  const call = callsOn(context, config ?? {});
  for (const tool of tools) attempt(tool.name, () => context.tools.register(defineTool(tool, call)));
  context.inject(["skills"], ({ skills }) =>
    attempt("the skill", () => skills?.register({ ...skill, source: "runtime" })),
  );
}
