import { slashCommand } from "#glue/constants.js";
import type { CommandReply } from "#glue/core.js";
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
      call<CommandReply>({ name: "command", sender: { isOwner: true } }, typed.rawInput, typed).then(
        ({ text, isFailure }) => ({ kind: isFailure ? "error" : "success", text }),
        (error: Error) => ({ kind: "error", text: error.message }),
      ),
  };
}
