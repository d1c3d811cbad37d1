import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { importStaged, staged } from "../support/package.mjs";
import { cleanEnv, exec, start, until } from "../support/process.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { createClient } = await importStaged();
const input = JSON.stringify(oneNoul());
const usage = async (env) => JSON.parse((await jev(["usage", "--json"], { env })).stdout);

/** A process that makes `count` different calls, five at a time, and prints how each ended. */
function startCaller(env, count) {
  const script = `const { createClient } = await import(${JSON.stringify(staged("dist", "index.js"))});
    const client = createClient({ store: true });
    let made = 0;
    await Promise.all(Array.from({ length: 5 }, async () => {
      while (made++ < ${count}) {
        const asked = client.ask({ ...${input}, state: crypto.randomUUID() });
        console.log(await asked.then(() => "answered", (error) => error.code));
      }
    }));`;
  return start(process.execPath, ["--input-type=module", "-e", script], { env: cleanEnv(env) });
}

test("eight processes making 50 calls each under a cap of 100 send exactly 100", async (t) => {
  const server = await serverFor(t, { latencyMs: 20 });
  const env = { ...server.env, JEV_HOME: scratch(), JEV_MAX_REQUESTS_PER_DAY: "100" };
  const results = await Promise.all(Array.from({ length: 8 }, () => startCaller(env, 50).done));
  const outcomes = results.flatMap(({ stdout }) => stdout.trim().split("\n")).sort();
  assert.deepEqual(outcomes, [...Array(100).fill("answered"), ...Array(300).fill("budget")]);
  const { today } = await usage(env);
  assert.deepEqual([server.stats.requests, today.requests, today.inputTokens], [100, 100, server.stats.inputTokens]);
});

test("after kill -9 the ledger opens and is never under the server's count", async (t) => {
  const server = await serverFor(t, { latencyMs: 30 });
  const env = { ...server.env, JEV_HOME: scratch() };
  for (const more of [1, 12, 40]) {
    const target = server.stats.requests + more;
    const caller = startCaller(env, 10_000);
    await until(() => server.stats.requests >= target, "requests arrived");
    caller.child.kill("SIGKILL");
    await caller.done;
    const { today } = await usage(env);
    assert.ok(today.requests >= server.stats.requests && today.inputTokens >= server.stats.inputTokens);
    assert.ok(today.estimated > 0);
  }
});

test("a damaged ledger is kept aside and reported", async (t) => {
  const server = await serverFor(t);
  for (const damage of [() => Buffer.from("not a database ".repeat(99)), (bytes) => bytes.fill(7, 4096)]) {
    const env = { ...server.env, JEV_HOME: scratch() };
    const path = join(env.JEV_HOME, "ledger.db");
    await jev(["ask", "-"], { env, input });
    new DatabaseSync(path).exec("PRAGMA wal_checkpoint(TRUNCATE)");
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);

    const { code, stderr } = await jev(["ask", "-"], { env, input });
    assert.equal(code, 0, stderr);
    assert.deepEqual(readFileSync(stderr.match(/has been kept as (\S+)\. /)[1]), damaged);
    assert.match((await usage(env)).notices[0], /was damaged/);
  }
});

test("a ledger that is locked, too new or unwritable sends nothing and loses nothing", async (t) => {
  const server = await serverFor(t);
  const env = { ...server.env, JEV_HOME: scratch() };
  const ask = async (more) => (await jev(["ask", "-", "--no-cache"], { env: { ...env, ...more }, input })).stderr;
  await ask();
  const other = new DatabaseSync(join(env.JEV_HOME, "ledger.db"));
  other.exec("BEGIN IMMEDIATE");
  assert.match(await ask(), /another program keeps it locked.*\[configuration\]/);
  const { user_version: version } = other.prepare("PRAGMA user_version").get();
  other.exec("ROLLBACK; PRAGMA user_version = 99");
  assert.match(await ask(), /newer jev-decisions/);
  other.exec(`PRAGMA user_version = ${version}`);
  assert.match(await ask({ JEV_HOME: join(scratch({ file: "" }), "file", "home") }), /set JEV_HOME to another folder/);
  assert.deepEqual([server.stats.requests, (await usage(env)).today.requests], [1, 1]);
  assert.ok(readdirSync(env.JEV_HOME).every((name) => !name.includes("damaged")));
});

test("the cache is shared, skipped on request, and never answers a wrong key", async (t) => {
  const server = await serverFor(t);
  const env = { ...server.env, JEV_HOME: scratch() };
  const ask = async (args, more) =>
    JSON.parse((await jev(["ask", "-", "--json", ...args], { env: { ...env, ...more }, input })).stdout);
  const cached = [await ask([]), await ask([]), await ask(["--no-cache"])].map(({ receipt }) => receipt.cached);
  assert.deepEqual(cached, [false, true, false]);
  assert.equal((await ask([], { TYPESAFE_API_KEY: "wrong" })).error.code, "authentication");
  assert.ok(
    (await createClient({ baseUrl: server.url, apiKey: KEY, store: env.JEV_HOME }).ask(oneNoul())).receipt.cached,
  );
  assert.match(
    (await jev(["usage"], { env })).stdout,
    /\n\d{4}-\d\d-\d\d +3 +1 +\d+ +\$0.0000\d+ +█{12}\n[\s\S]*custom +jev-latest +ask/,
  );
});

test("a full disk and a read-only home each give a clear error, send nothing and lose nothing", async (t) => {
  const server = await serverFor(t);
  const env = cleanEnv({ ...server.env, JEV_HOME: scratch() });
  const ask = [staged("dist", "jev.js"), "ask", "-", "--no-cache"];
  await exec(process.execPath, ask, { env, input });

  // No file may grow, which is how a full disk looks to a process.
  const full = await exec("sh", ["-c", 'ulimit -f 0; exec "$0" "$@"', process.execPath, ...ask], { env, input });
  assert.match(full.stderr, /Spend cannot be counted.*full.*\[configuration\]/);
  // Root may write anywhere, so the runtime's own permissions stand in for the file system's.
  const readOnly = ["--permission", "--allow-fs-read=*", "--allow-net", "--no-warnings"];
  const home = await exec(process.execPath, [...readOnly, ...ask], { env: { ...env, JEV_HOME: undefined }, input });
  assert.match(home.stderr, /Spend cannot be counted.*set JEV_HOME to another folder/);
  assert.deepEqual([full.code, home.code, server.stats.requests, (await usage(env)).today.requests], [2, 2, 1, 1]);
});
