import { cliCommand, couldNotJudge } from "#glue/constants.js";
import type { Api } from "./api.ts";
import { call } from "./call.ts";

/** `openclaw jev …` is `jev …` with the plugin's settings. The core parses the arguments. */
export function registerCli(api: Api): void {
  async function run(typed: string[]): Promise<void> {
    process.exitCode = couldNotJudge;
    const { terminal } = await import("../node/terminal.ts");
    process.exitCode = await call<number>(api, { name: "cli", arguments: typed }, "", { terminal });
    terminal.releaseInput();
  }
  api.registerCli(
    ({ program }) => {
      const command = program.command(cliCommand.name).description(cliCommand.description);
      command.helpOption(false).allowUnknownOption().argument("[arguments...]").action(run);
    },
    { descriptors: [cliCommand] },
  );
}
