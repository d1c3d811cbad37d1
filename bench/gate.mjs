// `jev gate` with ten rules, as a process, against the test server: node bench/gate.mjs
import { jev } from "../tests/support/cli.mjs";
import { diffAdding, sourceFiles } from "../tests/support/repository.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";

const RUNS = 5;
const rules = Array.from({ length: 10 }, (_, at) => `--criteria=The change keeps to convention number ${at}`);
const reportCpu = `--import "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))"`;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

console.log(`| Diff | Latency | Parts | Requests | State sent ÷ diff | Wall time | CPU time |\n${"|---".repeat(7)}|`);
for (const [bytes, latencyMs] of [
  [1e4, 250],
  [1e6, 250],
  [5e6, 250],
  [1e6, 0],
  [1e7, 0],
]) {
  const diff = diffAdding(sourceFiles(bytes));
  const cwd = scratch({ "change.diff": diff });
  const server = await startServer({ latencyMs, answer: () => 0.9 });
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    server.requests.length = 0;
    const started = performance.now();
    const env = { TYPESAFE_BASE_URL: server.url, NODE_OPTIONS: reportCpu };
    const { code, stdout, stderr } = await jev(["gate", ...rules, "-f", "change.diff", "--json"], { env, cwd });
    if (code !== 0) throw new Error(stdout);
    const { user, system } = JSON.parse(stderr);
    runs.push({ wall: performance.now() - started, cpu: (user + system) / 1000, parts: JSON.parse(stdout).parts });
  }
  const sent = server.requests.reduce((sum, { body }) => sum + body.state.length, 0);
  const times = ["wall", "cpu"].map((kind) => `${median(runs.map((run) => run[kind])).toFixed(0)} ms`);
  const size = `${(diff.length / 1e6).toFixed(2)} MB`;
  const cells = [
    size,
    `${latencyMs} ms`,
    runs[0].parts,
    server.requests.length,
    (sent / diff.length).toFixed(3),
    ...times,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  await server.close();
}
