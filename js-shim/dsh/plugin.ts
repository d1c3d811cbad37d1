// The DSH plugin. A throw from `apply` would stop the whole profile from booting, so each part fails by itself.

import { packageName, skill, slashCommand, tools } from "#glue/constants.js";
import { isWanted } from "../core/tools.ts";
import { callsOn } from "./call.ts";
import { defineCommand } from "./commands.ts";
import { attachFailure, defineTool } from "./define-tool.ts";
import { guardOn } from "./guard.ts";
import { hintBeforeStep } from "./hint.ts";
import type { Context } from "./host.ts";
import { servePage } from "./page-channel.ts";
import { createService, SERVICE_NAME } from "./service.ts";

export const name: string = packageName;
export const inject: string[] = ["tools"];

export function apply(context: Context, config?: Record<string, unknown> | null): void {
  const attempt = (part: string, register: () => unknown) => {
    try {
      register();
    } catch (error) {
      context.logger?.warn(`${name}: ${part} is not available: ${error}`);
    }
  };
  const call = callsOn(context, config ?? {});
  const claimNames = () => {
    for (const tool of tools.filter((tool) => isWanted(tool, config ?? {}))) {
      attempt(tool.name, () => context.tools.register(defineTool(tool, call)));
    }
    context.inject(["commands"], ({ commands }) => {
      for (const word of slashCommand.names) attempt(`/${word}`, () => commands?.register(defineCommand(word, call)));
    });
  };
  // Another Jev plugin throws if it finds one of its names taken, so it gets to go first.
  const loader = context.get("loader");
  if (loader)
    loader
      .await()
      .then(claimNames, claimNames)
      .catch(() => {});
  else claimNames();
  attempt("the service", () => context.provide(SERVICE_NAME, createService(context, config ?? {})));
  attempt("the card of a failure", () => context.on("tools/execute", attachFailure));
  attempt("auto", () => context.on("agent/pre-step", hintBeforeStep(call)));
  const serve = ({ connection }: Context) =>
    attempt("the settings page", () => connection && servePage(connection, call));
  // Only the older route needs a web server, which the desktop app does not have.
  context.inject(["connection"], (inner) => {
    if (inner.connection?.fetch) serve(inner);
    else inner.inject(["connection", "webServer"], serve);
  });
  attempt("the guard", () => context.on("tools/pre-execute", guardOn(context, call, config?.guard), { prepend: true }));
  context.inject(["skills"], ({ skills }) =>
    attempt("the skill", () => skills?.register({ ...skill, source: "runtime" })),
  );
}
