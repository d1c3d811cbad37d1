// Our own time for `resolve`, `judge`, the guard and `jev affected`, with no latency: node bench/judging.mjs
import { jev } from "../tests/support/cli.mjs";
import { importStaged } from "../tests/support/package.mjs";
import { repository, sourceFiles } from "../tests/support/repository.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";

const { apply, createClient } = await importStaged();
const server = await startServer({ record: false });
const settings = { baseUrl: server.url, cache: false, maxUsdPerDay: 100 };
process.env.JEV_HOME = scratch();

async function row(name, runs, act) {
  const times = [];
  for (let run = 0; run <= runs; run++) {
    const started = performance.now();
    await act();
    if (run > 0) times.push(performance.now() - started);
  }
  console.log(`| ${name} | ${times.sort((a, b) => a - b)[runs >> 1].toFixed(2)} ms |`);
}

/** The plugin's hook on a stand-in for DSH. */
function guarded(guard, name, bytes) {
  const hooks = {};
  const on = (event, hook) => Object.assign(hooks, { [event]: hook });
  apply({ tools: { register() {} }, get() {}, inject() {}, provide() {}, on }, { ...settings, guard });
  const execution = { name, arguments: { command: "echo a; ".repeat(bytes / 8) } };
  return () => hooks["tools/pre-execute"](execution, async () => ({ kind: "allow" }));
}

console.log("| Call, with the test server's own time | Median |\n|---|---|");
const client = createClient(settings);
for (const length of [4, 128]) {
  const candidates = Array.from({ length }, (_, at) => ({ id: `c${at}`, role: "button", name: `Add item ${at}` }));
  await row(`resolve, ${length} candidates`, 200, () => client.resolve({ sentence: "the second", candidates }));
}
await row("judge, 4,096 characters", 200, () => client.judge({ claim: "It is paid", page: "Paid".repeat(1024) }));
await row("guard, not set", 200, guarded(undefined, "bash", 80));
await row("guard, a read-only tool", 200, guarded("enforce", "read", 80));
await row("guard, a short command", 200, guarded("enforce", "bash", 80));
await row("guard, 500 KB of arguments", 10, guarded("enforce", "write", 5e5));
for (const bytes of [2e5, 2e6]) {
  const tests = [...sourceFiles(bytes)].map(([path, lines]) => [path.replace(".js", ".test.js"), lines.join("\n")]);
  const { cwd, write } = repository(Object.fromEntries(tests));
  write({ "edited.js": "export const edited = true;\n" });
  const affected = () => jev(["affected"], { env: { TYPESAFE_BASE_URL: server.url }, cwd });
  await row(`jev affected, ${bytes / 1e6} MB of tests, as a process`, 3, affected);
}
await server.close();
