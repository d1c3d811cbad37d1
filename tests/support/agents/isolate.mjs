// node tests/support/agents/isolate.mjs COMMAND...: installs the coding agents, and runs a command in a network
// namespace that has only loopback. The agents are native programs, which the preload of other tests cannot confine.
import { main, run } from "../../../scripts/lib/run.mjs";
import { hostModules } from "../hosts/install.mjs";

await main(async () => {
  for (const agent of ["claude", "codex", "opencode"]) hostModules(agent);
  const asRoot = process.getuid() === 0 ? [] : ["--map-root-user"];
  run("unshare", ["--net", ...asRoot, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...process.argv.slice(2)]);
});
