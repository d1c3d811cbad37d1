import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { jev, startJev } from "../support/cli.mjs";
import { repository } from "../support/repository.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const ROWS = 200;
const ASK = ["-q", "Is it so?", "--no-cache"];
const table = `text,label\n${Array.from({ length: ROWS }, (_, n) => `row ${n + 1},${n % 2}\n`).join("")}`;
const countAnswers = (text) => text.split("\n").filter((line) => line.includes('"answers"')).length;

async function setUp(t) {
  const server = await serverFor(t);
  return { server, options: { env: { ...server.env, JEV_HOME: scratch() }, cwd: scratch({ "in.csv": table }) } };
}

/** Signals at the server's `at`th request. That one and those after it are answered once the command has noticed. */
async function interrupt({ server, options }, args, { at = 30, signal = "SIGINT" } = {}) {
  const running = startJev(args, options);
  server.set({
    async reply() {
      if (server.stats.requests === at) running.child.kill(signal);
      while (server.stats.requests >= at && !running.stderr.includes("Stopping") && !running.child.signalCode) {
        await sleep(10);
      }
    },
  });
  const ended = await running.done;
  server.set({ reply: undefined });
  return ended;
}

for (const [signal, out] of [
  ["SIGINT", []],
  ["SIGTERM", ["--out", "o.jsonl"]],
]) {
  test(`after ${signal}, map writes every answer to ${out[1] ?? "its output"}, and a rerun asks the rest`, async (t) => {
    const { server, options } = await setUp(t);
    const args = ["map", "in.csv", ...ASK, ...out];
    const answers = ({ stdout }) => countAnswers(out[1] ? readFileSync(join(options.cwd, out[1]), "utf8") : stdout);
    const stopped = await interrupt({ server, options }, args, { signal });
    assert.deepEqual([stopped.code, answers(stopped)], [2, server.stats.requests]);
    assert.ok(server.stats.requests < ROWS);
    assert.match(stopped.stderr, /interrupted\. Run it again: map and calibrate go on/);

    const again = await jev(args, options);
    assert.deepEqual([again.code, answers(again), server.stats.requests], [0, ROWS, ROWS]);
    if (!out[1]) assert.deepEqual(readdirSync(join(options.env.JEV_HOME, "unfinished")), []);
  });
}

test("an interrupted calibration saves no policy, and a rerun asks the rest", async (t) => {
  const { server, options } = await setUp(t);
  const args = ["calibrate", "in.csv", ...ASK, "--save", "policy.json"];
  const { code, stderr } = await interrupt({ server, options }, args);
  assert.deepEqual([code, existsSync(join(options.cwd, "policy.json"))], [2, false]);
  assert.match(stderr, new RegExp(`Only ${server.stats.requests} of ${ROWS} rows were answered.*Run it again`));
  await jev(args, options);
  assert.equal(server.stats.requests, ROWS);
});

test("ask prints the answer that was in flight, and an interrupted gate does not pass", async (t) => {
  const asked = await interrupt(await setUp(t), ["ask", ...ASK, "--state", "Hello"], { at: 1 });
  assert.deepEqual([asked.code, /0\.91/.test(asked.stdout)], [2, true]);
  const gate = ["gate", "--criteria", "It is fine", "--file", "in.csv", "--fail-open"];
  const { code, stderr } = await interrupt(await setUp(t), gate, { at: 1 });
  assert.deepEqual([code, /within 3 seconds is lost, and may still be billed/.test(stderr)], [2, true]);
});

test("an interrupted choice of tests prints none, and does not promise to go on", async (t) => {
  const { server, options } = await setUp(t);
  const { cwd, write } = repository({ "a.test.js": "x\n" });
  write({ "other.js": "new\n" });
  const { code, stdout, stderr } = await interrupt({ server, options: { ...options, cwd } }, ["affected"], { at: 1 });
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /other commands pay again for what is not in the cache/);
});

test("neither a silent service nor a long rate limit is waited out", async (t) => {
  for (const reply of [{ fault: "stall" }, { status: 429, headers: { "retry-after": "70" } }]) {
    const { server, options } = await setUp(t);
    server.set({ reply: () => reply });
    const running = startJev(["map", "in.csv", ...ASK], options);
    await running.until(() => server.stats.requests, "it asked");
    running.child.kill("SIGINT");
    const { code, stderr } = await running.done;
    assert.deepEqual([code, /interrupted/.test(stderr)], [2, true]);
  }
});

test("a second Ctrl-C ends it at once, and what was answered is still not asked again", async (t) => {
  const { server, options } = await setUp(t);
  server.set({ reply: () => (server.stats.requests > 20 ? { fault: "stall" } : undefined) });
  const args = ["map", "in.csv", ...ASK, "--concurrency", "1"];
  const running = startJev(args, options);
  await running.until(() => server.stats.requests > 20, "it stalled");
  const presses = setInterval(() => running.child.kill("SIGINT"), 100);
  const { signal } = await running.done;
  clearInterval(presses);
  server.set({ reply: undefined });
  assert.deepEqual([signal, (await jev(args, options)).code, server.stats.requests], ["SIGINT", 0, ROWS + 1]);
});
