// A rule, a line that breaks it, and a service that knows as much.
import { jev } from "./cli.mjs";

export const RULE = "No eval is added";
export const BAD = "eval(request.body);";
const isAdded = (line) => line.includes(BAD) && !line.startsWith("-");
export const answer = (_question, { state }) => (state.split("\n").some(isAdded) ? 0.05 : 0.95);
export const stateOf = (request) => request.body.state;

/** Runs `jev gate --json`, and gives its report with the exit code. */
export async function gate(args, options) {
  const { code, stdout } = await jev(["gate", "--json", ...args], options);
  return { code, ...JSON.parse(stdout) };
}
