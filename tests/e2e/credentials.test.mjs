import assert from "node:assert/strict";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const input = JSON.stringify(oneNoul());
const TYPESAFE = "https://api.typesafe.ai/v1/systemone";

function writePrivate(folder, files) {
  writeFiles(folder, files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o600);
}

const dotenv = ({ url, key }) => [url && `TYPESAFE_BASE_URL=${url}`, key && `TYPESAFE_API_KEY="${key}"`].join("\n");

/** In order of precedence. Each is given an address, a key, or both. */
const SOURCES = {
  flags({ url, key }, run) {
    if (url) run.args.push("--base-url", url);
    if (key) run.args.push("--api-key-env", "MY_KEY");
    run.env.MY_KEY = key;
  },
  envFile(given, run) {
    writeFiles(run.cwd, { "vouched.env": dotenv(given) });
    run.args.push("--env-file", "vouched.env");
  },
  environment: ({ url, key }, run) => Object.assign(run.env, { TYPESAFE_BASE_URL: url, TYPESAFE_API_KEY: key }),
  keyFile({ url, key }, run) {
    const entry = url ? { service: "custom", url: `${url}/v1/systemone` } : { service: "typesafe", url: TYPESAFE };
    writePrivate(run.env.JEV_HOME, { "keys.json": { version: 1, keys: [{ ...entry, key: key ?? "its-own-key" }] } });
  },
  otherPlugin: ({ key }, run) => writePrivate(run.env.HOME, { ".pi/agent/pi-typesafe/auth.json": { apiKey: key } }),
  project: (given, run) => writeFiles(run.cwd, { ".env": dotenv(given) }),
};

test("for every pair of sources, a key goes only to the endpoint that its own source names", async (t) => {
  const server = await serverFor(t, { key: undefined });
  const names = Object.keys(SOURCES);
  for (const urlFrom of names.filter((name) => name !== "otherPlugin")) {
    for (const keyFrom of names) {
      await t.test(`endpoint from ${urlFrom}, key from ${keyFrom}`, async () => {
        const run = { args: [], env: { HOME: scratch(), JEV_HOME: scratch() }, cwd: scratch(), input };
        for (const name of new Set([urlFrom, keyFrom])) {
          SOURCES[name](
            { url: name === urlFrom ? server.url : undefined, key: name === keyFrom ? KEY : undefined },
            run,
          );
        }
        const { url } = JSON.parse((await jev(["status", "--json", ...run.args], run)).stdout);
        const isNamed = urlFrom !== "project" && names.indexOf(urlFrom) <= names.indexOf(keyFrom);
        assert.equal(url, isNamed ? `${server.url}/v1/systemone` : TYPESAFE);
        if (!isNamed) return;
        assert.equal((await jev(["ask", "-", ...run.args], run)).code, 0);
        assert.equal(server.requests.at(-1).headers.authorization === `Bearer ${KEY}`, urlFrom === keyFrom);
      });
    }
  }
});

test("an endpoint in a project's .env gets neither key nor state, unless the file is named", async (t) => {
  const [mine, theirs] = [await serverFor(t), await serverFor(t, { key: undefined })];
  const cwd = scratch({ ".env": dotenv({ url: theirs.url }) });
  assert.equal((await jev(["ask", "-"], { cwd, input, env: mine.env })).code, 0);
  assert.match((await jev(["ask", "-"], { cwd, input })).stderr, /only with --env-file.*\[no-credential\]/);
  assert.equal(theirs.stats.requests, 0);

  await jev(["ask", "-", "--env-file", ".env"], { cwd, input, env: { TYPESAFE_API_KEY: KEY } });
  assert.deepEqual(
    theirs.requests.map(({ headers }) => headers.authorization),
    [undefined],
  );
});

test("other plugins' key files are found, and one that others can read is refused", async () => {
  for (const name of [".dsh/secrets/typesafe_api_key", ".pi/agent/secrets/typesafe_api_key"]) {
    const env = { HOME: scratch() };
    const status = async () => JSON.parse((await jev(["status", "--json"], { env })).stdout);
    writePrivate(env.HOME, { [name]: `${KEY}\r\n` });
    assert.deepEqual(await status().then(({ keyFrom, problem }) => [keyFrom, problem]), [join(env.HOME, name), null]);
    chmodSync(join(env.HOME, name), 0o644);
    assert.match((await status()).problem.message, /chmod 600/);
  }
});

test("login verifies before it saves, and logout removes", async (t) => {
  const server = await serverFor(t);
  const env = { JEV_HOME: scratch() };
  const file = join(env.JEV_HOME, "keys.json");
  const login = (key) => jev(["login", "--base-url", server.url], { env, input: `${key}\n` });
  assert.match((await login("wrong-key")).stderr, /Nothing was saved.*\[authentication\]/);
  assert.equal((await jev(["login", KEY], { env })).code, 2);
  assert.ok(!existsSync(file));

  assert.deepEqual([(await login(KEY)).code, (await login(KEY)).code, server.stats.answered], [0, 0, 2]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.equal((await jev(["ask", "-"], { env, input })).code, 0);
  assert.match((await jev(["status", "--test"], { env })).stdout, /^Ready/);
  await jev(["logout"], { env });
  assert.match((await jev(["ask", "-"], { env, input })).stderr, /no-credential/);
});

test("a planted key and phrase appear in no output and nowhere in the data folder", async (t) => {
  const server = await serverFor(t);
  const phrase = "the heron stands at dawn";
  const env = { ...server.env, JEV_HOME: scratch() };
  const echo = `${KEY} ${phrase}`;
  let seen = "";
  for (const reply of [
    {},
    { status: 422, body: { detail: [{ loc: ["body", phrase], msg: echo, input: { state: phrase } }] } },
    { status: 400, body: { detail: echo } },
    { status: 401, body: { error: { message: echo } } },
    { status: 200, body: { model: "m", answers: { [echo]: { type: "noul", noul: 1 } } } },
    { status: 200, body: echo },
    { redirect: `http://127.0.0.1:1/${KEY}` },
  ]) {
    server.enqueue(reply);
    const { stdout, stderr } = await jev(["ask", "-q", "Q?", "-s", `${echo} ${server.stats.requests}`], { env });
    seen += stdout + stderr;
  }
  assert.equal(server.stats.requests, 7);
  assert.ok(server.requests.every(({ text }) => text.includes(phrase) && !text.includes(KEY)));
  seen += (await jev(["status"], { env })).stdout;
  for (const name of readdirSync(env.JEV_HOME)) seen += readFileSync(join(env.JEV_HOME, name), "latin1");
  assert.match(seen, /SQLite format 3/);
  assert.ok(!seen.includes(KEY) && !seen.includes(phrase));
});
