import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { importStaged, staged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { cleanEnv, execOk, until } from "../support/process.mjs";
import { KEY, oneNoul, serverFor, ticket } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const library = await importStaged();
const clientOf = (server, options) => library.createClient({ baseUrl: server.url, apiKey: KEY, ...options });

test("the root has the library and DSH's named exports, and no default", () => {
  for (const name of ["createClient", "JevError", "apply", "inject", "name"]) assert.ok(name in library, name);
  assert.ok(!("default" in library));
});

test("answers keep the API's shape and the caller's order, with a receipt", async (t) => {
  const server = await serverFor(t);
  const { receipt, ...reply } = await clientOf(server).ask(ticket);
  const [request] = server.requests;
  assert.equal(request.text, JSON.stringify({ model: "jev-latest", ...ticket }));
  assert.deepEqual(reply, request.reply.body);
  assert.deepEqual(Object.keys(reply.answers), ["team", "anger", "urgent"]);
  const costUsd = (reply.usage.input_tokens * 42) / 1e9;
  const { elapsedMs } = receipt;
  const expected = { service: "custom", requestId: request.id, attempts: 1, elapsedMs, costUsd };
  assert.deepEqual(receipt, { ...expected, cached: false, redactions: 0, nearTies: [] });
  assert.ok(elapsedMs > 0);
});

test("the base URL may be an origin, an API root or the full path", async (t) => {
  const server = await serverFor(t);
  for (const path of ["", "/", "/v1", "/v1/", "/v1/systemone"])
    await clientOf(server, { baseUrl: server.url + path }).ask(ticket);
  assert.equal(server.stats.answered, 5);
});

test("an injected fetch gets the default address, and may call the library itself", async () => {
  const urls = [];
  const body = { model: "m", answers: { q: { type: "noul", noul: 1 } }, usage: { input_tokens: 1, output_tokens: 1 } };
  const inner = library.createClient({ apiKey: KEY, fetch: async () => Response.json(body) });
  const fetch = async (url) => {
    urls.push(url);
    return Response.json(await inner.ask(oneNoul()));
  };
  assert.equal((await library.createClient({ apiKey: KEY, fetch }).ask(oneNoul())).answers.q.noul, 1);
  assert.deepEqual(urls, ["https://api.typesafe.ai/v1/systemone"]);
});

test("an id or a label named __proto__ is carried through", async (t) => {
  const server = await serverFor(t);
  const questions = [{ id: "__proto__", type: "choice", options: ["__proto__", "constructor"] }];
  const { answers } = await clientOf(server).ask({ state: "s", questions });
  assert.deepEqual(
    Object.entries(answers).map(([id, { choice }]) => [id, choice]),
    [["__proto__", "__proto__"]],
  );
});

test("values that JSON would silently change are refused by name", async (t) => {
  const server = await serverFor(t);
  const cyclic = {};
  cyclic.self = cyclic;
  for (const [state, message] of [
    [{ retriesLeft: Infinity }, /"state" holds NaN or an infinite/],
    [{ seen: new Map([[1, 2]]) }, /"state" holds a value that JSON cannot carry/],
    [[1n], /cannot carry/],
    [{ failure: new Error("x") }, /cannot carry/],
    [cyclic, /contains itself/],
  ]) {
    await assert.rejects(clientOf(server).ask(oneNoul(state)), { name: "JevError", code: "invalid-input", message });
  }
  await assert.rejects(clientOf(server).ask(), { code: "invalid-input" });
  await assert.rejects(clientOf(server).ask(ticket, { timeout: 5 }), { message: /no option "timeout"/ });
  assert.equal(server.stats.requests, 0);

  await clientOf(server).ask(oneNoul({ at: new Date(0), text: "ok \ud83d" }));
  assert.deepEqual(server.requests[0].body.state, { at: "1970-01-01T00:00:00.000Z", text: "ok \ufffd" });
});

test("cancelling works before sending, while waiting, in half a body and between attempts", async (t) => {
  const server = await serverFor(t);
  await assert.rejects(clientOf(server).ask(ticket, { signal: AbortSignal.abort() }), { code: "cancelled" });
  assert.equal(server.stats.requests, 0);

  for (const reply of [
    { fault: "stall" },
    { fault: "half-body-stall" },
    { status: 429, headers: { "retry-after": "20" } },
  ]) {
    const before = server.stats.requests;
    server.enqueue(reply);
    const controller = new AbortController();
    const asked = clientOf(server).ask(ticket, { signal: controller.signal });
    await until(() => server.requests[before]?.reply, "the request arrived");
    controller.abort({ kind: "user" });
    await assert.rejects(asked, { code: "cancelled" });
    await until(() => "cutShort" in server.requests[before], "the server saw the end of it");
    assert.equal(server.stats.requests, before + 1);
    assert.equal(getEventListeners(controller.signal, "abort").length, 0);
  }
});

test("broken connections are retried, a stall times out, and an endless reply or a redirect is refused", async (t) => {
  const server = await serverFor(t);
  const elsewhere = await serverFor(t);
  server.enqueue({ fault: "reset" });
  server.enqueue({ fault: "half-body" });
  const { receipt } = await clientOf(server).ask(ticket);
  assert.deepEqual([receipt.attempts, receipt.costUsd], [3, null]);

  server.enqueue({ fault: "endless-body" });
  await assert.rejects(clientOf(server).ask(ticket), { code: "invalid-response", message: /far larger/ });
  server.enqueue({ redirect: `${elsewhere.url}/v1/systemone` });
  await assert.rejects(clientOf(server).ask(ticket), { code: "configuration", message: /redirect/ });
  assert.equal(elsewhere.stats.requests, 0);
  server.enqueue({ fault: "stall" });
  await assert.rejects(clientOf(server).ask(ticket, { timeoutMs: 100 }), { code: "timeout" });
});

test("images go as base64 assets with their header, and are checked first", async (t) => {
  const server = await serverFor(t);
  const png = blackPng(300, 280);
  const questions = { where: { type: "box", instructions: "The button" } };
  const { answers } = await clientOf(server).ask({ state: { page: "Home" }, images: [png], questions });
  assert.deepEqual(Object.keys(answers.where.box), ["top", "bottom", "left", "right"]);
  const { body, headers } = server.requests[0];
  const asset = { type: "image", format: "png", data_base64: png.toString("base64") };
  assert.deepEqual(body.assets, { [body.state.images[0]]: asset });
  assert.equal(headers["typesafe-danger-zone-images"], "true");

  await clientOf(server).ask({ state: "See IMG.", assets: { IMG: asset }, questions });
  assert.deepEqual(server.requests[1].body.assets, { IMG: asset });
  for (const [request, message] of [
    [{ images: [blackPng(279, 300)] }, /Image 1: The image is 279 by 300/],
    [{ images: [Buffer.from("GIF89a and so on")] }, /not a PNG or JPEG/],
    [{ images: ["./photo.png"] }, /not base64/],
    [{ state: "s", assets: { IMG: asset } }, /"IMG" is not used/],
  ]) {
    await assert.rejects(clientOf(server).ask({ ...request, questions }), { code: "invalid-input", message });
  }
  assert.equal(server.stats.requests, 2);
});

test("long context is sent only when it is set", async (t) => {
  const server = await serverFor(t);
  const long = oneNoul("word ".repeat(30_000));
  await assert.rejects(clientOf(server).ask(long), { code: "too-large", status: 400 });
  assert.ok((await clientOf(server, { longContext: true }).ask(long)).usage.input_tokens > 32_000);
});

test("it touches no disk unless it is given a store, and lets the process end", async (t) => {
  const server = await serverFor(t);
  const env = cleanEnv({ ...server.env, JEV_HOME: scratch() });
  const run = (options) => {
    const script = `const { createClient } = await import(${JSON.stringify(staged("dist", "index.js"))});
      console.log((await createClient(${JSON.stringify(options)}).ask(${JSON.stringify(ticket)})).receipt.cached);`;
    return execOk(process.execPath, ["--input-type=module", "-e", script], { env, timeoutMs: 20_000 });
  };
  await run({});
  assert.deepEqual([readdirSync(env.JEV_HOME), readdirSync(env.HOME)], [[], []]);
  assert.deepEqual([await run({ store: true }), await run({ store: true })], ["false\n", "true\n"]);
  await run({ store: "~/spend" });
  assert.deepEqual(readdirSync(env.HOME), ["spend"]);
});

test("a value of the wrong kind for a setting, the signal or fetch is named", async (t) => {
  const server = await serverFor(t);
  const setting = { code: "configuration", message: /(maxUsdPerDay|timeoutMs) must be a number/ };
  await assert.rejects(clientOf(server, { maxUsdPerDay: Infinity }).ask(ticket), setting);
  await assert.rejects(clientOf(server).ask(ticket, { timeoutMs: NaN }), setting);
  const signal = new AbortController();
  await assert.rejects(clientOf(server).ask(ticket, { signal }), { code: "invalid-input", message: /AbortSignal/ });
  assert.throws(() => clientOf(server, { fetch: "yes" }), { code: "configuration", message: /fetch must be/ });
  assert.equal(server.requests.length, 0);
});

test("questions asked again are sent as they are now, and checked against each call's secrets", async (t) => {
  const server = await serverFor(t);
  const jev = clientOf(server);
  const questions = { q: { type: "noul", instructions: "Is it about Bluebird?" } };
  await jev.ask({ questions, state: "one" });
  await jev.ask({ questions, state: "two", model: "jev-1.14.0" }, { secrets: ["Bluebird"] });
  await jev.ask({ questions, state: `three ${KEY}` });
  questions.q.instructions = "Is it about Bluebell?";
  await jev.ask({ questions, state: "four" });
  const sent = server.requests.map(({ text }) => JSON.parse(text));
  assert.deepEqual(
    sent.map(({ model, state, questions }) => `${model} | ${state} | ${questions.q.instructions}`),
    [
      "jev-latest | one | Is it about Bluebird?",
      "jev-1.14.0 | two | Is it about [REDACTED:secret:1]?",
      "jev-latest | three [REDACTED:api-key:1] | Is it about Bluebird?",
      "jev-latest | four | Is it about Bluebell?",
    ],
  );
  await assert.rejects(jev.ask({ state: "five", Questions: questions, questions }), /"questions" twice/);
});

test("each of the official SDK's options is answered with ours", async (t) => {
  const server = await serverFor(t);
  for (const [name, ours] of Object.entries({
    defaultModel: "Use model",
    defaultHeaders: "Use headers",
    timeout: "Use timeoutMs",
    retry: "Use maxRetries",
    logger: "Use onDecision",
    logLevel: "Use onDecision",
    compression: "Remove it",
    dangerouslyAllowBrowser: "Remove it",
  })) {
    const value = { logger: console, retry: { httpStatuses: new Set([500]) } }[name] ?? false;
    const message = new RegExp(`"${name}". ${ours}`);
    await assert.rejects(clientOf(server, { [name]: value }).ask(ticket), { code: "configuration", message });
    await assert.rejects(clientOf(server).ask(ticket, { [name]: value }), { code: "invalid-input", message });
  }
  await assert.rejects(clientOf(server).ask(ticket, { headers: {} }), { message: /Give it to createClient/ });
  assert.equal(server.requests.length, 0);
});

test("clients that share a store do not share answers across different headers", async (t) => {
  const [server, store] = [await serverFor(t), scratch()];
  for (const tenant of ["a", "b", "a"]) await clientOf(server, { store, headers: { "X-Tenant": tenant } }).ask(ticket);
  assert.deepEqual(
    server.requests.map(({ headers }) => headers["x-tenant"]),
    ["a", "b"],
  );
});

test("a client keeps the headers that it was made with", async (t) => {
  const [server, headers] = [await serverFor(t), { "x-tenant": "a" }];
  const jev = clientOf(server, { headers });
  headers["x-tenant"] = "b";
  await jev.ask(ticket);
  assert.equal(server.requests[0].headers["x-tenant"], "a");
  const uncopied = clientOf(server, { headers: new Headers(headers) });
  await assert.rejects(uncopied.ask(ticket), { message: /headers must be a plain object of header names/ });
});
