import { cliCommand } from "#glue/constants.js";
import type { Api } from "./api.ts";
import { call } from "./call.ts";

const COULD_NOT_JUDGE = 2;

/** `openclaw jev …` is `jev …` with the plugin's settings. The core parses the arguments. */
export function registerCli(api: Api): void {
  async function run(typed: string[]): Promise<void> {
    process.exitCode = COULD_NOT_JUDGE;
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
