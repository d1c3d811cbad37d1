// The packed tarball in real DSH, driven by a scripted model.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { embeddedEnv } from "../support/embedded.mjs";
import { CODE_MODE, createDsh } from "../support/hosts/dsh.mjs";
import { call } from "../support/llm.mjs";
import { gitRepository, packTarball } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { KEY, oneNoul, serverFor, TICKET_SUMMARY, ticket } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const png = blackPng(300, 300);
const dsh = await createDsh({ files: { "note.txt": "a built-in tool read this", "shot.png": png } });
after(dsh.close);
await dsh.install(await packTarball());
const readNote = call("read", { file_path: "note.txt" });

test("both tools answer with the stored key, which is read on every call, and built-in tools still work", async (t) => {
  const server = await serverFor(t, { key: [KEY, "the-rotated-key"] });
  dsh.setCredentials({ JEV_KEY: KEY });
  const rotate = async () => {
    dsh.setCredentials({ JEV_KEY: "the-rotated-key" });
    // The host notices the file by watching it.
    await sleep(2000);
    return call("jev_decide", { state: "s", question: "Which?", type: "choice", options: ["a", "b"] });
  };
  const steps = [call("typesafe_ask", ticket), rotate, call("typesafe_ask", '{"state": "cut'), readNote];
  const { results, requests } = await dsh.turn(steps, { config: { baseUrl: server.url, apiKeyRef: "JEV_KEY" } });
  assert.deepEqual(results.slice(0, 2), [TICKET_SUMMARY, "answer: a (0.80; next b 0.20)"]);
  assert.match(results[2], /not valid JSON.*\[invalid-input\]/);
  assert.match(results[3], /a built-in tool read this/);
  assert.deepEqual(
    server.requests.map(({ headers }) => headers.authorization),
    [`Bearer ${KEY}`, "Bearer the-rotated-key"],
  );
  assert.match(JSON.stringify(requests[0].messages), /typed-decisions/);
});

test("parallel calls on one state are one request, and a call after a pause reuses its connection", async (t) => {
  const server = await serverFor(t);
  const ask = (question) => call("jev_decide", { state: "One state.", question });
  const later = () => sleep(5000, ask("D?"));
  const { results } = await dsh.turn([[ask("A?"), ask("B?"), ask("C?")], later], {
    env: server.env,
    config: { apiKeyRef: "TYPESAFE_API_KEY", baseUrl: server.url },
  });
  assert.deepEqual(results, Array(4).fill("answer: yes (P(yes) 0.91)"));
  assert.deepEqual([server.stats.requests, server.stats.connections], [2, 1]);
});

test("Code Mode sees the types and gets the value", async (t) => {
  const server = await serverFor(t);
  dsh.setCredentials({ TYPESAFE_AI_API_KEY: KEY });
  const code = `const { answers } = await tools.typesafe_ask(${JSON.stringify(ticket)});
    const { answer } = await tools.jev_decide({ state: "s", question: "Q?" });
    return [answers.team.probabilities.billing, answer].join(" and ");`;
  const options = { ...CODE_MODE, config: { baseUrl: server.url } };
  const { results, requests } = await dsh.turn([call("run_code", { code, description: "Ask" })], options);
  assert.match(results[0], /0.8 and 0.91/);
  assert.match(JSON.stringify(requests[0]), /levels\?: string\[\]/);
});

test("images come from the workspace only, and a session's calls are capped", async (t) => {
  const server = await serverFor(t);
  dsh.setCredentials({ TYPESAFE_API_KEY: KEY });
  const outside = join(scratch({ "secret.png": png }), "secret.png");
  symlinkSync(outside, join(dsh.workspace, "link.png"));
  const steps = ["shot.png", outside, "link.png", "shot.png"].map((path) =>
    call("typesafe_ask", { ...oneNoul(), images: [path] }),
  );
  const config = { baseUrl: server.url, maxToolCallsPerSession: 3 };
  const { results } = await dsh.turn(steps, { config });
  assert.equal(results[0], "q: yes (P(yes) 0.91)");
  for (const refusal of results.slice(1, 3)) assert.match(refusal, /outside the workspace/);
  assert.match(results[3], /has made its 3 calls.*\[budget\]/);
  assert.equal(Object.keys(server.requests[0].body.assets).length, 1);
  assert.equal((await dsh.turn(steps.slice(0, 1), { config })).results[0], results[0]);
});

test("an endpoint named by the repository's .env receives neither key nor state", async (t) => {
  const [mine, theirs] = [await serverFor(t), await serverFor(t, { key: undefined })];
  dsh.setCredentials({});
  writeFiles(dsh.workspace, { ".env": `TYPESAFE_BASE_URL=${theirs.url}\nTYPESAFE_API_KEY=their-own-key\n` });
  t.after(() => writeFiles(dsh.workspace, { ".env": "" }));
  const steps = [call("typesafe_ask", oneNoul("private"))];
  assert.match((await dsh.turn(steps)).results[0], /\[no-credential\]/);
  assert.match((await dsh.turn(steps, { env: mine.env })).results[0], /^q: yes/);
  assert.equal(theirs.stats.requests, 0);
});

test("a bad setting fails the call and not the host", async () => {
  const { results } = await dsh.turn([call("typesafe_ask", ticket), readNote], { config: { timeoutMs: "soon" } });
  assert.match(results[0], /"Timeout \(ms\)" \(timeoutMs\) must be.*\[configuration\]/);
  assert.match(results[1], /a built-in tool read this/);
});

test("the embedded model answers", async () => {
  const ask = call("jev_decide", { state: "I was charged twice.", question: "Topic", options: ["billing", "weather"] });
  const env = await embeddedEnv();
  const { results } = await dsh.turn([ask], { config: { service: "embedded" }, env });
  assert.match(results[0], /^answer: billing .*\n.*uncalibrated/);
});

test("it installs from a git URL", async (t) => {
  const server = await serverFor(t);
  const fresh = await createDsh({ env: server.env });
  t.after(fresh.close);
  await fresh.install(`git+${await gitRepository()}`);
  assert.deepEqual((await fresh.turn([call("typesafe_ask", ticket)])).results, [TICKET_SUMMARY]);
});
