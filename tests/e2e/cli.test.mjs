import assert from "node:assert/strict";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { findNode, jev } from "../support/cli.mjs";
import { listen } from "../support/listen.mjs";
import { staged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { cleanEnv, exec } from "../support/process.mjs";
import { serverFor, TICKET_SUMMARY, ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const input = JSON.stringify(ticket, null, 2);

test("a request comes from a file however it was saved, or from standard input", async (t) => {
  const { env, requests } = await serverFor(t);
  const windows = `\ufeff${input.replaceAll("\n", "\r\n")}`;
  const cwd = scratch({ "plain.json": input, "bom.json": windows, "utf16.json": Buffer.from(windows, "utf16le") });
  for (const file of ["plain.json", "bom.json", "utf16.json", "-"]) {
    const { code, stdout, stderr } = await jev(["ask", file], { env, cwd, input });
    assert.deepEqual([code, stdout], [0, `${TICKET_SUMMARY}\n`]);
    assert.match(stderr, /^jev-1.14.0, \d+ ms, \d+ tokens, \$0.0000\d+\n$/);
    assert.equal(requests.at(-1).text, JSON.stringify({ model: "jev-latest", ...ticket }));
  }
});

test("one question is asked about a string, a file, standard input or an image", async (t) => {
  const { env, requests } = await serverFor(t);
  const cwd = scratch({ "mail.txt": "From a file", "shot.png": blackPng(300, 300) });
  for (const [args, state, question] of [
    [["--state", "-1 points", "--yes", "Bad"], "-1 points", { type: "noul", criteria: { true: "Bad" } }],
    [["mail.txt", "--options", "a, b"], "From a file", { type: "choice", criteria: { a: null, b: null } }],
    [
      ["-l", "low, really", "-l", "mid", "-l", "high"],
      "Piped",
      { type: "score", criteria: ["low, really", "mid", "high"] },
    ],
    [["--box", "--image", "shot.png"], /^Piped\n<image:\w+>$/, { type: "box" }],
  ]) {
    const { stdout } = await jev(["ask", "-q", "Q?", "--json", ...args], { env, cwd, input: "Piped" });
    assert.equal(JSON.parse(stdout).answers.answer.type, question.type);
    const { body } = requests.at(-1);
    assert.match(body.state, new RegExp(state));
    assert.deepEqual(body.questions.answer, { instructions: "Q?", ...question });
  }
});

test("a failure exits 2, and with --json prints its code and message", async (t) => {
  const server = await serverFor(t);
  const cwd = scratch({
    "latin1.json": Buffer.from('{"state":"café"}', "latin1"),
    "broken.json": '{\n"state": }',
    "mail.txt": "Hello",
    "empty.json": "",
  });
  for (const [args, env, code, message] of [
    [["ask", "-"], {}, "no-credential", /jev login.*--service embedded/],
    [["ask", "-"], { ...server.env, TYPESAFE_API_KEY: "wrong" }, "authentication", /TYPESAFE_API_KEY/],
    [["ask", "absent.json"], server.env, "invalid-input", /absent.json: there is no such file/],
    [["ask", "latin1.json"], server.env, "invalid-input", /not UTF-8/],
    [["ask", "broken.json"], server.env, "invalid-input", /line 2/],
    [["ask", "-q", "Q?", "--state", " "], server.env, "invalid-input", /nothing to judge/],
    [["ask", "-q", "Q?", "--state", "s", "-"], server.env, "invalid-input", /not both/],
    [["ask", "mail.txt"], server.env, "invalid-input", /add -q QUESTION/],
    [["ask", "Is it urgent?"], server.env, "invalid-input", /goes after -q/],
    [["ask", "empty.json"], server.env, "invalid-input", /empty.json is empty/],
    [["ask", "-", "--base-url", ""], server.env, "invalid-input", /--base-url.*it is empty/],
    [["ask", "-", "--service", "openrouter"], {}, "no-credential", /`jev login --service openrouter`/],
    [["ask", "--temperature", "1"], server.env, "invalid-input", /--temperature/],
    [["ask", "-", "--model", "jev"], server.env, "invalid-input", /does not offer the model "jev"/],
    [["ask", "-", "--timeout-ms", "soon"], server.env, "configuration", /--timeout-ms must be/],
  ]) {
    const result = await jev([...args, "--json"], { env, cwd, input });
    const { error } = JSON.parse(result.stdout);
    assert.deepEqual([result.code, Object.keys(error), error.code], [2, ["code", "message"], code]);
    assert.match(error.message, message);
  }
  const plain = await jev(["ask", "-"], { input });
  assert.deepEqual([plain.code, plain.stdout], [2, ""]);
  assert.match(plain.stderr, /^jev: There is no key.*\[no-credential\]\n$/);
});

test("--model comes before a request file's model, and that before the variable's", async (t) => {
  const server = await serverFor(t);
  const options = {
    env: { ...server.env, TYPESAFE_DEFAULT_MODEL: "jev-preview" },
    input: JSON.stringify({ ...ticket, model: "jev-1.13.0" }),
  };
  await jev(["ask", "-"], options);
  await jev(["ask", "-", "--model", "jev-1.14.0"], options);
  assert.deepEqual(
    server.requests.map(({ body }) => body.model),
    ["jev-1.13.0", "jev-1.14.0"],
  );
});

test("the lowest cap holds, and a project's .env can lower one but not raise it", async () => {
  const cwd = (cap) => scratch({ ".env": `JEV_MAX_USD_PER_DAY=${cap}` });
  for (const [inFile, args, inEnvironment, expected] of [
    [5, ["--env-file", ".env"], "0.01", 0.01],
    [5, ["--env-file", ".env"], undefined, 5],
    [5, [], undefined, 1],
    [5, [], "9", 5],
    [0.25, [], undefined, 0.25],
  ]) {
    const env = { JEV_MAX_USD_PER_DAY: inEnvironment };
    const { stdout } = await jev(["usage", "--json", ...args], { env, cwd: cwd(inFile) });
    assert.equal(JSON.parse(stdout).caps.usd, expected);
  }
});

test("help goes to standard output, and no command at all is a failure", async () => {
  const help = await jev(["ask", "--help"]);
  assert.equal(help.code, 0);
  assert.match(help.stdout, /Examples:/);
  assert.equal((await jev([])).code, 2);
});

test("a terminal gets bars, and no control character that a user wrote", {
  skip: process.platform !== "linux",
}, async (t) => {
  const { env } = await serverFor(t);
  const cwd = scratch({
    "r.json": { state: "s", questions: { q: { type: "choice", options: ["a\x1b[2J", "账单"] } } },
  });
  const command = `${process.execPath} ${staged("dist", "jev.js")} ask r.json`;
  const { stdout } = await exec("script", ["-qec", command, "/dev/null"], { env: cleanEnv(env), cwd });
  assert.match(stdout, /a\ufffd\[2J █{19}▎·{4} 0.80\r\n {2}账单 {2}█{4}▊·{19} 0.20/);
});

test("models joins the service's own list with known prices", async (t) => {
  const { env } = await serverFor(t);
  const { models } = JSON.parse((await jev(["models", "--json"], { env })).stdout);
  assert.deepEqual(models[0], {
    name: "jev-latest",
    description: "Alias of jev-1.14.0",
    usdPerMillion: 0.042,
    stateTokens: 32000,
    listed: true,
  });
  assert.equal(models.find(({ name }) => name === "jev-1.14.0").listed, false);
});

test("a proxy carries calls to other hosts, and never to loopback", async (t) => {
  const server = await serverFor(t, { key: undefined });
  const proxied = [];
  const proxy = await listen(
    createServer(async (request, response) => {
      proxied.push(request.url);
      const reply = await fetch(`${server.url}/v1/systemone`, { method: "POST", body: await buffer(request) });
      response.end(await reply.text());
    }).on("connect", (request, socket) => {
      proxied.push(`CONNECT ${request.url}`);
      socket.end("HTTP/1.1 407 Who are you\r\n\r\n");
    }),
  );
  t.after(proxy.close);
  const ask = (url) =>
    jev(["ask", "-", "--base-url", url], { input, env: { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url } });
  assert.equal((await ask("http://service.invalid")).stdout, `${TICKET_SUMMARY}\n`);
  assert.match((await ask("https://service.invalid")).stderr, /proxy wants credentials/);
  assert.equal((await ask(server.url)).code, 0);
  assert.deepEqual(proxied, ["http://service.invalid/v1/systemone", "CONNECT service.invalid:443"]);
});

const node = findNode(20);
test("on Node 20 it answers, and refuses a cap that it could not keep", {
  skip: !node && "Node 20 is not on PATH",
}, async (t) => {
  const { env, stats } = await serverFor(t);
  assert.equal((await jev(["ask", "-"], { env, input, node })).stdout, `${TICKET_SUMMARY}\n`);
  const capped = await jev(["ask", "-"], { env: { ...env, JEV_MAX_USD_PER_DAY: "5" }, input, node });
  assert.match(capped.stderr, /no SQLite.*\[configuration\]/);
  assert.equal(stats.requests, 1);
});
