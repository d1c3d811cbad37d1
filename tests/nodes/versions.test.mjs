// The packed tarball on the oldest Node that the manual names for each use, and on each later line.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { nodeOfVersion } from "../../scripts/lib/toolchain.mjs";
import { rate } from "../support/guard.mjs";
import { createDsh } from "../support/hosts/dsh.mjs";
import { call } from "../support/llm.mjs";
import { connectTo, textOf } from "../support/mcp.mjs";
import { packTarball } from "../support/package.mjs";
import { cleanEnv, exec, execOk } from "../support/process.mjs";
import { fixedAnswer, KEY, serverFor, TICKET_SUMMARY, ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const WITHOUT_SQLITE = "20.12";
const OLDEST_FOR_DSH = "22.19";
const VERSIONS = [WITHOUT_SQLITE, "22.13", OLDEST_FOR_DSH, "24.4", "26"];

const PROGRAM = `import { createClient } from "jev-decisions";
  const ask = () => createClient(JSON.parse(process.argv[2])).ask(${JSON.stringify(ticket)});
  const [first, second] = [await ask(), await ask()];
  console.log(first.answers.team.choice, second.receipt.cached);`;

const tarball = await packTarball();
const cwd = scratch({
  "package.json": { private: true },
  "ticket.json": ticket,
  "ask.mjs": PROGRAM,
  "ask.cjs": `require("jev-decisions").createClient().ask(${JSON.stringify(ticket)}).then(({ model }) => console.log(model));`,
  "rows.txt": "a\nb\n",
});
await execOk("npm", ["install", "--offline", "--no-audit", tarball], { cwd });
const cli = join(cwd, "node_modules", "jev-decisions", "dist", "jev.js");

function testOn(version, name, run) {
  const node = nodeOfVersion(version);
  const skip = !node && `Node ${version} is installed with micromamba, which is not on PATH`;
  test(`on Node ${version} ${name}`, { skip }, (t) => run(t, node));
}

for (const version of VERSIONS) {
  const hasLedger = version !== WITHOUT_SQLITE;

  testOn(version, "the CLI answers, and keeps a cap or refuses one that it could not keep", async (t, node) => {
    const server = await serverFor(t);
    const env = cleanEnv(server.env);
    assert.equal(await execOk(node, [cli, "ask", "ticket.json"], { cwd, env }), `${TICKET_SUMMARY}\n`);
    const rows = await execOk(node, [cli, "map", "rows.txt", "-q", "Is it so?"], { cwd, env });
    assert.equal(
      rows
        .trim()
        .split("\n")
        .filter((row) => row.includes("0.91")).length,
      2,
    );
    const capped = { cwd, env: { ...env, JEV_MAX_REQUESTS_PER_DAY: "3" }, input: "Another text." };
    const { stderr } = await exec(node, [cli, "ask", "-q", "Is it so?"], capped);
    assert.match(stderr, hasLedger ? /daily cap of 3 requests.*\[budget\]/ : /no SQLite.*\[configuration\]/);
    assert.equal(server.stats.requests, 3);
  });

  testOn(version, "the MCP server answers", async (t, node) => {
    const { env } = await serverFor(t);
    const client = await connectTo([cli, "mcp"], { env, node });
    t.after(() => client.close());
    assert.equal(textOf(await client.callTool({ name: "typesafe_ask", arguments: ticket })), TICKET_SUMMARY);
  });

  testOn(version, "the library answers, and shares a cache where there is a ledger", async (t, node) => {
    const { env } = await serverFor(t);
    const options = JSON.stringify(hasLedger ? { store: true } : {});
    assert.equal(await execOk(node, ["ask.mjs", options], { cwd, env: cleanEnv(env) }), `billing ${hasLedger}\n`);
    assert.equal(await execOk(node, ["ask.cjs"], { cwd, env: cleanEnv(env) }), "jev-1.14.0\n");
  });
}

testOn(OLDEST_FOR_DSH, "a turn in DSH gets an answer, and the guard rules on a call", async (t, node) => {
  const answer = (question, about) => (about.id in ticket.questions ? fixedAnswer(question) : rate(question, about));
  const server = await serverFor(t, { answer });
  const dsh = await createDsh({ node });
  t.after(dsh.close);
  await dsh.install(tarball);
  const steps = [call("typesafe_ask", ticket), call("bash", { command: "echo RUINOUS", description: "Echo" })];
  const { results } = await dsh.turn(steps, { config: { baseUrl: server.url, apiKey: KEY, guard: "enforce" } });
  assert.equal(results[0], TICKET_SUMMARY);
  assert.match(results[1], /guard/);
  assert.doesNotMatch(results[1], /could not judge|stopped before/);
  assert.equal(server.stats.answered, 2);
});
