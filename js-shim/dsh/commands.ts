import { slashCommand } from "#glue/constants.js";
import type { Call } from "./call.ts";
import type { Execution } from "./host.ts";

/** Whoever can type into DSH can also change its settings, and so is an operator. */
export function defineCommand(name: string, call: Call): object {
  return {
    name,
    description: slashCommand.description,
    input: { hint: slashCommand.hint },
    // The arguments may be a key.
    recordInput: false,
    handler: (typed: Execution & { rawInput: string }) =>
      call<string>({ name: "command", sender: { isOwner: true } }, typed.rawInput, typed).then(
        (text) => ({ kind: "success", text }),
        (error: Error) => ({ kind: "error", text: error.message }),
      ),
  };
}
