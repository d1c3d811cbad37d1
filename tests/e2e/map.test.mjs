import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev, startJev } from "../support/cli.mjs";
import { importStaged } from "../support/package.mjs";
import { KEY, oneNoul, serverFor, ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { questions } = oneNoul();
const ASK = ["-q", "Is it so?"];
const table = (count) => `id,text\n${Array.from({ length: count }, (_, n) => `t${n + 1},row ${n + 1}\n`).join("")}`;
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);
/** "row 37" gets 0.37. */
const byNumber = (_question, { state }) => (Number(JSON.stringify(state).match(/row (\d+)/)[1]) % 100) / 100;

test("results are in input order, as JSON Lines or as CSV that keeps the columns and runs no formula", async (t) => {
  const { env, requests } = await serverFor(t, { latencyMs: () => 30 * Math.random() });
  const rows = 'key;team;body\nA;x;"=HYPERLINK(""u"")"\nB;-1,5;Grüße\nC;y;\nD;z;Grüße\n';
  const cwd = scratch({ "in.csv": rows, "q.json": ticket.questions });
  const args = ["map", "in.csv", "--questions", "q.json", "--column", "Body", "--id", "key", "--out"];

  const { code, stderr } = await jev([...args, "new/out.jsonl"], { env, cwd });
  assert.equal(code, 0);
  assert.match(stderr, /^3 of 4 rows answered, 1 blank\./);
  assert.deepEqual(requests.map(({ body }) => body.state).sort(), ['=HYPERLINK("u")', "Grüße"]);
  const lines = parseLines(read(cwd, "new/out.jsonl"));
  assert.deepEqual(
    lines.map(({ row, id, answers, skipped }) => [row, id, answers?.team.choice ?? skipped]),
    [
      [1, "A", "billing"],
      [2, "B", "billing"],
      [3, "C", "blank"],
      [4, "D", "billing"],
    ],
  );
  assert.doesNotMatch(read(cwd, "new/out.jsonl.jev-journal"), /HYPERLINK|Grüße|planted/);

  await jev([...args, "out.csv"], { env, cwd });
  assert.deepEqual(read(cwd, "out.csv").split("\n").slice(0, 3), [
    "\ufeffkey;team;body;jev_team;team_probability;anger;anger_level;anger_probability;urgent;error",
    'A;x;"\'=HYPERLINK(""u"")";billing;0.8;1.1;Cross;0.7;0.91;',
    'B;"-1,5";Grüße;billing;0.8;1.1;Cross;0.7;0.91;',
  ]);
});

test("nor does a spreadsheet that splits at semicolons find a formula, and lists stay as they are", async (t) => {
  const { env } = await serverFor(t);
  const list = "Steps:\n- open it (twice)\n@ann\n====";
  const cwd = scratch({ "in.json": ['a;=1+1;"+SUM(A1)', "b\n-2+cmd|x", "-;", list] });
  await jev(["map", "in.json", ...ASK, "--out", "o.csv"], { env, cwd });
  const cells = [`a;'=1+1;'""+SUM(A1)`, "b\n'-2+cmd|x", "'-;", list];
  assert.equal(read(cwd, "o.csv"), `text,answer,error\n${cells.map((cell) => `"${cell}",0.91,\n`).join("")}`);
});

test("rows come from standard input, and from a glob that passes over hidden files and its own output", async (t) => {
  const { env, requests } = await serverFor(t);
  const piped = await jev(["map", ...ASK], { env, input: "first\n\nsecond\n" });
  assert.deepEqual(parseLines(piped.stdout)[1], { row: 2, id: 2, answers: { answer: { type: "noul", noul: 0.91 } } });

  const cwd = scratch({ "d/a.md": "Alpha", "d/sub/b.md": "Beta", "d/.env": "hidden", "d/node_modules/c.md": "no" });
  for (const input of [["d/**/*"], ["d"], ["d/a.md", "d"]]) {
    assert.equal((await jev(["map", ...input, ...ASK, "--out", "d/out.csv"], { env, cwd })).code, 0);
    assert.equal(read(cwd, "d/out.csv"), "path,answer,error\nd/a.md,0.91,\nd/sub/b.md,0.91,\n");
  }
  assert.equal(requests.length, 4);
  assert.ok(requests.some(({ text }) => text.includes('{"path":"d/sub/b.md","text":"Beta"}')));
});

test("rows are filtered, ranked and set aside for review without being asked again", async (t) => {
  const { env, stats } = await serverFor(t, { answer: byNumber });
  const cwd = scratch({ "in.csv": table(99) });
  const ids = async (...flags) => {
    assert.equal((await jev(["map", "in.csv", ...ASK, "--out", "o.jsonl", ...flags], { env, cwd })).code, 0);
    return parseLines(read(cwd, "o.jsonl")).map(({ id }) => id);
  };
  assert.deepEqual(await ids("--min", "0.97"), ["t97", "t98", "t99"]);
  assert.deepEqual(await ids("--top", "2", "--max", "0.5", "--review", "r.jsonl", "--review-below", "0.52"), [
    "t50",
    "t49",
  ]);
  assert.deepEqual(
    parseLines(read(cwd, "r.jsonl")).map(({ input }) => input.text),
    ["row 49", "row 50", "row 51"],
  );
  assert.equal(stats.requests, 99);
});

test("a dry run needs no key, writes nothing and does not underestimate", async (t) => {
  const { env, stats } = await serverFor(t);
  const cwd = scratch({ "in.csv": `${table(40)}t1,row 1\n` });
  const args = ["map", "in.csv", ...ASK, "--out", "o.csv", "--json"];
  const { rows, estimate } = JSON.parse((await jev([...args, "--dry-run"], { cwd })).stdout);
  assert.deepEqual([rows, estimate.requests, estimate.seconds, readdirSync(cwd)], [41, 40, [1, 2], ["in.csv"]]);
  assert.ok(Math.abs(estimate.costUsd - estimate.inputTokens * 0.042e-6) < 1e-9);
  await jev(args, { env, cwd });
  assert.ok(estimate.inputTokens >= stats.inputTokens && estimate.inputTokens < 1.5 * stats.inputTokens);
});

test("a rerun asks only failed, new and changed rows, and other questions are refused", async (t) => {
  const server = await serverFor(t, { reply: ({ body }) => (body.state === "row 2" ? { status: 400 } : undefined) });
  const cwd = scratch({ "in.csv": table(5) });
  const run = (...ask) => jev(["map", "in.csv", "-c", "text", ...ask, "--out", "o.jsonl"], { env: server.env, cwd });
  assert.equal((await run(...ASK)).code, 2);
  server.set({ reply: undefined });
  writeFileSync(join(cwd, "in.csv"), table(6).replace("row 4", "edited"));
  appendFileSync(join(cwd, "o.jsonl.jev-journal"), '{"answered":["cut sh');

  const again = await run(...ASK);
  assert.deepEqual([again.code, /input has changed/.test(again.stderr)], [0, true]);
  assert.deepEqual(
    server.requests
      .slice(5)
      .map(({ body }) => body.state)
      .sort(),
    ["edited", "row 2", "row 6"],
  );
  assert.equal((await run(...ASK)).code, 0);
  assert.match((await run("-q", "Another?")).stderr, /o.jsonl holds answers to other questions/);
  assert.equal(server.requests.length, 8);
});

test("answers from one server are never passed off as another's", async (t) => {
  const [first, second] = [await serverFor(t), await serverFor(t, { answer: byNumber })];
  const cwd = scratch({ "in.csv": table(1) });
  const run = ({ env }) => jev(["map", "in.csv", ...ASK, "--out", "o.jsonl"], { env, cwd });
  await run(first);
  assert.match((await run(second)).stderr, /from another model or address/);
  rmSync(join(cwd, "o.jsonl"));
  await run(second);
  assert.equal(JSON.parse(read(cwd, "o.jsonl")).answers.answer.noul, 0.01);
});

test("the input, a stranger's file and an edited output are never overwritten", async (t) => {
  const { env, stats } = await serverFor(t);
  const cwd = scratch({ "in.csv": table(2), "notes.csv": "precious" });
  symlinkSync("in.csv", join(cwd, "link.csv"));
  const run = (...flags) => jev(["map", "in.csv", ...ASK, "--out", ...flags], { env, cwd });
  assert.match((await run("link.csv")).stderr, /is the input/);
  assert.match((await run("results/")).stderr, /is a folder/);
  assert.match((await run("notes.csv")).stderr, /already exists/);
  assert.match((await run("o.csv", "--review", "notes.csv")).stderr, /already exists/);
  assert.match((await run("o.csv", "-c", "body")).stderr, /no column "body". Its columns are "id", "text"/);
  assert.equal(stats.requests, 0);
  await run("o.csv");
  appendFileSync(join(cwd, "o.csv"), "my own remark");
  assert.match((await run("o.csv")).stderr, /has been edited since/);
  assert.deepEqual([read(cwd, "in.csv"), read(cwd, "notes.csv")], [table(2), "precious"]);
});

test("after kill -9 at random points, every row is there once and only requests in flight were repeated", async (t) => {
  const [ROWS, IN_FLIGHT, KILLS] = [600, 6, 6];
  const server = await serverFor(t, { answer: byNumber, latencyMs: () => 4 * Math.random() });
  const cwd = scratch({ "in.csv": table(ROWS) });
  const args = ["map", "in.csv", ...ASK, "--out", "o.jsonl", "--no-cache", "--concurrency", `${IN_FLIGHT}`];
  for (let kill = 0; kill < KILLS; kill++) {
    const at = server.stats.requests + 1 + Math.floor((Math.random() * ROWS) / (KILLS + 1));
    const running = startJev(args, { env: server.env, cwd });
    server.set({ reply: () => void (server.stats.requests >= at && running.child.kill("SIGKILL")) });
    assert.equal((await running.done).signal, "SIGKILL");
  }
  server.set({ reply: undefined });
  assert.equal((await jev(args, { env: server.env, cwd })).code, 0);
  assert.deepEqual(
    parseLines(read(cwd, "o.jsonl")).map(({ row, id, answers }) => [row, id, answers.answer.noul]),
    Array.from({ length: ROWS }, (_, n) => [n + 1, `t${n + 1}`, ((n + 1) % 100) / 100]),
  );
  t.diagnostic(`${server.stats.requests - ROWS} requests repeated after ${KILLS} kills`);
  assert.ok(server.stats.requests <= ROWS + KILLS * IN_FLIGHT);
  assert.deepEqual(readdirSync(cwd).sort(), ["in.csv", "o.jsonl", "o.jsonl.jev-journal"]);
});

test("a second run on the same output is turned away", async (t) => {
  const server = await serverFor(t, { reply: () => ({ fault: "stall" }) });
  const options = { env: server.env, cwd: scratch({ "in.csv": table(1) }) };
  const args = ["map", "in.csv", ...ASK, "--out", "o.csv"];
  const first = startJev(args, options);
  await first.until(() => server.stats.requests, "it asked");
  assert.match((await jev(args, options)).stderr, /Another run is writing/);
  await first.stop();
});

test("with no key for TypeSafe nothing is sent or written", async () => {
  const cwd = scratch({ "in.csv": table(50) });
  const { createClient } = await importStaged();
  let requests = 0;
  const client = createClient({ service: "typesafe", fetch: () => void requests++ });
  const job = { input: join(cwd, "in.csv"), questions, out: join(cwd, "o.csv") };
  await assert.rejects(client.map(job), { code: "no-credential" });
  assert.deepEqual([requests, readdirSync(cwd)], [0, ["in.csv"]]);
});

test("the library maps rows in memory, and resumes a file after a time limit or an abort", async (t) => {
  const server = await serverFor(t, { answer: byNumber });
  const client = (await importStaged()).createClient({ baseUrl: server.url, apiKey: KEY, cache: false });
  const { results } = await client.map({ rows: [{ id: 7, mail: { body: "row 3" } }], column: "mail.body", questions });
  assert.deepEqual(results, [{ row: 1, id: 7, answers: { q: { type: "noul", noul: 0.03 } } }]);
  await assert.rejects(client.map({ rows: ["a"], questions, tpo: 1 }), { code: "invalid-input", message: /"tpo"/ });

  const cwd = scratch({ "in.csv": table(40) });
  const job = { input: join(cwd, "in.csv"), questions, out: join(cwd, "o.csv"), concurrency: 1 };
  server.set({ latencyMs: 50 });
  const { answered, pending, error } = await client.map({ ...job, maxSeconds: 0.1 });
  assert.deepEqual([answered + pending, pending > 0, error.code], [40, true, "timeout"]);
  await assert.rejects(client.map(job, { signal: AbortSignal.timeout(120) }), { code: "cancelled" });
  server.set({ latencyMs: 0 });
  assert.equal((await client.map(job)).answered, 40);
  assert.ok(server.stats.requests <= 1 + 40 + 1);
});
