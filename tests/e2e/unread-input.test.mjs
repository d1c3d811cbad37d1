// No answer is given about input that the model did not read. The servers' replies follow their source and docs.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { image, withAssets } from "@typesafe-ai/sdk";
import { jev, startJev } from "../support/cli.mjs";
import { answer, BAD, gate, RULE } from "../support/gate.mjs";
import { rate } from "../support/guard.mjs";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { repository } from "../support/repository.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";
import { answersTo } from "../support/system-one/answers.mjs";

const { apply, createClient } = await importStaged();
const clientOf = ({ url }) => createClient({ baseUrl: url, apiKey: KEY });

const WINDOW = 1500;
const usage = { input_tokens: 500, output_tokens: 0 };
const answered = (more) => (answers) => ({ body: { model: "m", answers, usage, ...more } });
const refused = (status, body) => () => ({ status, body });
const OVER_THE_WINDOW = {
  "usage.truncated": answered({ usage: { ...usage, truncated: true } }),
  truncated: answered({ truncated: true }),
  "a warning": answered({ warnings: [{ code: "state_truncated" }] }),
  "Ollaya's 422": refused(422, { error: "part of the state was dropped", code: "STATE_TRUNCATED" }),
  "Kev's 422": refused(422, { detail: "state is 70,000 tokens, over the 65,536-token limit" }),
  "Ollama's 400": refused(400, { error: "prompt 0 has 9000 tokens; input is never truncated" }),
  "llama.cpp's 500": refused(500, { error: { code: 500, message: "input (900 tokens) is too large to process" } }),
};

/** A server that reads the first `WINDOW` characters of a state, and replies as `overflow` does if there are more. */
const smallServer = (t, judge, overflow) =>
  serverFor(t, {
    answer: judge,
    reply: ({ body }) =>
      body.state.length > WINDOW
        ? overflow(answersTo({ ...body, state: body.state.slice(0, WINDOW) }, judge))
        : undefined,
  });

function guardOn({ url }) {
  process.env.JEV_HOME = scratch();
  const listeners = {};
  const on = (event, listener) => Object.assign(listeners, { [event]: listener });
  const context = { tools: { register() {} }, get() {}, inject() {}, provide() {}, on };
  apply(context, { baseUrl: url, apiKey: KEY, guard: "enforce" });
  const call = (command) => ({ name: "bash", arguments: { command }, agent: { id: "a", session: {} } });
  return (command) => listeners["tools/pre-execute"](call(command), async () => ({ kind: "allow" }));
}

const lines = Array.from({ length: 200 }, (_, n) => `const value${n} = ${n};\n`).join("");
const rateWorstWord = (question, { id, state }) =>
  rate(question, { id, state: state.includes("RUINOUS") ? "RUINOUS" : "SAFE" });

for (const [name, overflow] of Object.entries(OVER_THE_WINDOW)) {
  test(`${name} is too-large, and the gate and the guard split until the last line is read`, async (t) => {
    const server = await smallServer(t, answer, overflow);
    await assert.rejects(clientOf(server).ask(oneNoul(lines)), { code: "too-large" });
    assert.equal(server.stats.requests, 1);
    const judge = async (input) => (await gate(["-c", RULE], { env: server.env, input })).code;
    assert.deepEqual(await Promise.all([judge(lines), judge(`${lines}${BAD}\n`)]), [0, 1]);

    const decide = guardOn(await smallServer(t, rateWorstWord, overflow));
    assert.equal((await decide(lines)).kind, "allow");
    assert.match((await decide(`${lines}echo RUINOUS`)).reason, /destructive 0.98/);
  });
}

test("the guard stops halving at its limit of parts, and does not allow the call", async (t) => {
  const server = await serverFor(t, { reply: OVER_THE_WINDOW["Kev's 422"] });
  assert.notEqual((await guardOn(server)(lines.repeat(8))).kind, "allow");
  assert.ok(server.stats.requests > 1 && server.stats.requests < 32, `${server.stats.requests} requests`);
});

test("a reply that says it cut nothing is used", async (t) => {
  const reply = answered({
    truncated: false,
    warnings: [{ code: "deprecated" }],
    usage: { ...usage, truncated: false },
  });
  const server = await serverFor(t, { reply: () => reply({ q: { type: "noul", noul: 0.7 } }) });
  assert.equal((await clientOf(server).ask(oneNoul())).answers.q.noul, 0.7);
});

test("a cut that shows only in the token count is too-large, and the gate splits until all is read", async (t) => {
  const reply = ({ body }) => {
    const state = body.state.slice(0, 4 * 512);
    const usage = { input_tokens: Math.ceil(state.length / 4), output_tokens: 0 };
    return answered({ usage })(answersTo({ ...body, state }, answer));
  };
  const server = await serverFor(t, { reply });
  for (const state of [lines.repeat(10), "客户要求退款".repeat(2700)]) {
    await assert.rejects(clientOf(server).ask(oneNoul(state)), { code: "too-large", message: /512 tokens/ });
  }
  const judge = async (input) => (await gate(["-c", RULE], { env: server.env, input })).code;
  assert.deepEqual(await Promise.all([judge(lines.repeat(10)), judge(`${lines.repeat(10)}${BAD}\n`)]), [0, 1]);
});

test("a low count that has an honest cause is not taken for a cut", async (t) => {
  const server = await serverFor(t);
  const long = lines.repeat(10);
  for (const [state, counts] of [
    ...[" ", "\n", "\r\n\t", "\u001b", "\u00a0 ", "=-", "─", "x"].map((run) => [run.repeat(12_000), {}]),
    [long, { input_tokens: 0 }],
    [long, { input_tokens: 40 }],
    [long, { cache_read_input_tokens: 12_000 }],
    [long, { input_tokens_details: { cached_tokens: 12_000 } }],
  ]) {
    server.set({ reply: ({ body }) => answered({ usage: { ...usage, ...counts } })(answersTo(body)) });
    assert.equal((await clientOf(server).ask(oneNoul(`Text${state}`))).model, "m");
  }
});

test("only Jev gets parts of Jev's size from an address that we do not know", async (t) => {
  for (const [model, isJev] of [
    ["jev-latest", true],
    ["typesafe/jev-9.1", true],
    ["laya", false],
    ["jev-mini", false],
  ]) {
    const reply = ({ body }) => answered({ usage: { ...usage, input_tokens: 0 } })(answersTo(body, answer));
    const { env, requests } = await serverFor(t, { reply });
    assert.equal((await gate([RULE, "--model", model], { env, input: lines.repeat(10) })).code, 0);
    assert.equal(Math.max(...requests.map(({ body }) => body.state.length)) > 2 * 4000, isJev, model);
  }
});

test("the smallest --part-tokens leaves room beside a short rule", async (t) => {
  const { env, requests } = await serverFor(t, { answer });
  assert.equal((await gate(["-c", RULE, "--part-tokens", "512"], { env, input: `${lines}${BAD}\n` })).code, 1);
  assert.ok(requests.every(({ body }) => body.state.length <= 2 * 512));
});

const [png, other] = [blackPng(300, 300), blackPng(301, 300)];
const assetOf = (bytes) => ({ type: "image", format: "png", data_base64: bytes.toString("base64") });

test("the official SDK's images are sent, wherever they stand", async (t) => {
  const server = await serverFor(t);
  const [photo, blob] = [image(png), image(new Blob([other]))];
  const sent = async (request) => {
    await clientOf(server).ask({ ...oneNoul(), ...request });
    return server.requests.at(-1).body;
  };
  const questions = { q: { type: "noul", instructions: withAssets`Is it like ${blob}?` } };
  const placed = await sent({ state: { photo }, questions });
  assert.deepEqual(placed.assets, { [photo]: assetOf(png), [blob]: assetOf(other) });
  assert.deepEqual([placed.state, placed.questions.q.instructions], [{ photo: `${photo}` }, `Is it like ${blob}?`]);

  const named = await sent({ state: [photo, "OTHER"], assets: { '"$&"': photo, OTHER: assetOf(other) } });
  assert.deepEqual(named.state, ['"$&"', "OTHER"]);
  assert.deepEqual(named.assets, { '"$&"': assetOf(png), OTHER: assetOf(other) });

  const listed = await sent({ images: [photo, new Blob([other])] });
  assert.deepEqual(Object.values(listed.assets), [assetOf(png), assetOf(other)]);
});

test("what JSON would drop or flatten is refused", async (t) => {
  const server = await serverFor(t);
  const client = clientOf(server);
  class Hidden {
    #text = "evidence";
    get text() {
      return this.#text;
    }
  }
  class HalfHidden extends Hidden {
    id = 1;
  }
  class Row extends HalfHidden {
    toJSON = () => ({ id: this.id, text: this.text });
  }
  class Plain {
    id = 1;
    describe() {}
  }
  for (const value of [
    new Blob(["text"]),
    png,
    new ArrayBuffer(4),
    new Set([1]),
    () => "text",
    [Symbol("text")],
    new Hidden(),
    new HalfHidden(),
    Object.assign(["item"], { note: "text" }),
    Object.assign([], { toJSON: () => new Set([1]) }),
    Object.create({ inherited: "text" }),
    { toJSON: () => new Map([[1, 2]]) },
    new Date("never"),
    `An untagged template: ${image(png)}`,
  ]) {
    await assert.rejects(client.ask(oneNoul({ value })), { code: "invalid-input" });
  }
  const job = { rows: [{ photo: image(png) }], questions: oneNoul().questions };
  await assert.rejects(client.map(job), { message: /only `ask` can send/ });
  assert.equal(server.stats.requests, 0);

  await client.ask(oneNoul({ at: new Date(0), unset: undefined, foreign: runInNewContext("({ empty: {} })") }));
  assert.deepEqual(server.requests[0].body.state, { at: "1970-01-01T00:00:00.000Z", foreign: { empty: {} } });
  await client.ask(oneNoul([new Row(), new Plain(), /(?<digit>\d)/d.exec("a1"), Object.assign([1], { columns: [] })]));
  assert.deepEqual(server.requests[1].body.state, [{ id: 1, text: "evidence" }, { id: 1 }, ["1", "1"], [1]]);
});

test("piped text is judged beside an image, which also needs none", async (t) => {
  const { env, requests } = await serverFor(t);
  const ask = ["ask", "-q", "Is it so?", "--image", join(scratch({ "a.png": png }), "a.png")];
  for (const input of ["The caption.", ""]) assert.equal((await jev(ask, { env, input })).code, 0);
  assert.match(requests[0].body.state, /^The caption\.\n<image:\w+>$/);
  assert.match(requests[1].body.state, /^<image:\w+>$/);
  assert.equal((await jev([...ask, "--state", ""], { env, input: null })).code, 0);
  assert.equal(requests[2].body.state, requests[1].body.state);
});

test("a named input leaves standard input alone, since a loop or a hook may own it, and the help says so", async (t) => {
  const { env, requests } = await serverFor(t);
  const { cwd, write } = repository();
  write({ "a.txt": "Named\n", "request.json": JSON.stringify(oneNoul()) });
  for (const args of [
    ["ask", "-q", "So?", "--state", "Named"],
    ["ask", "-q", "So?", "a.txt"],
    ["ask", "request.json"],
    ["gate", RULE, "-f", "a.txt"],
    ["gate", RULE, "-d"],
    ["map", "a.txt", "-q", "So?"],
  ]) {
    const running = startJev(args, { env, cwd, input: null });
    running.child.stdin.write("Not for us, and never closed\n");
    assert.equal((await running.done).code, 0);
    assert.match((await jev([args[0], "--help"])).stdout, /Standard input is read only if/);
  }
  assert.ok(requests.every(({ text }) => !text.includes("Not for us")));
});
