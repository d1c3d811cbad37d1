import assert from "node:assert/strict";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { chromiumFlags, chromiumPath } from "../../scripts/lib/toolchain.mjs";
import { importStaged, staged } from "../support/package.mjs";
import { cleanEnv, execOk } from "../support/process.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const { createClient } = await importStaged();
const clientFor = ({ url }) => createClient({ baseUrl: url, apiKey: KEY, cache: false });
const button = (id, more) => ({ id, role: "button", name: "Pay", ...more });

test("resolve gives the caller's id or none, with a probability for every option", async (t) => {
  const server = await serverFor(t, { answer: () => [0.1, 0.7, 0.2] });
  const request = { sentence: "the second", candidates: [button("10"), button("__proto__")] };
  const { id, probability, probabilities, nearTie } = await clientFor(server).resolve(request);
  assert.deepEqual([id, probability, nearTie], ["__proto__", 0.7, false]);
  assert.equal(JSON.stringify(probabilities), '{"10":0.1,"__proto__":0.7,"none":0.2}');
  server.set({ answer: () => [0.49, 0, 0.51] });
  const none = await clientFor(server).resolve(request);
  assert.deepEqual([none.id, none.probability, none.nearTie], [null, 0.51, true]);
});

test("judge passes only a claim that holds clearly and is not contradicted", async (t) => {
  const server = await serverFor(t);
  for (const [holds, contradicted, verdict, flags] of [
    [0.75, 0.49, "pass", []],
    [0.6, 0, "review", ["low-confidence"]],
    [0.99, 0.5, "review", ["contradiction"]],
    [0.59, 0, "fail", []],
  ]) {
    server.set({ answer: (_question, { id }) => ({ holds, contradicted })[id] });
    const judged = await clientFor(server).judge({ claim: "It is paid", page: "Paid" });
    assert.deepEqual(
      [judged.holds, judged.contradicted, judged.verdict, judged.flags],
      [holds, contradicted, verdict, flags],
    );
  }
});

test("planted cookies, URLs, selectors and field values never reach the server", async (t) => {
  const server = await serverFor(t);
  const url = "https://shop.example/pay?session=PLANTED";
  const extras = { cookies: "sid=PLANTED", url, href: url, location: url, selector: "#PLANTED", value: "PLANTED" };
  const hostile = (allowed) => {
    const object = { ...extras, ...allowed, toJSON: () => extras, handle: new Map() };
    return Object.defineProperty(Object.assign(object, { self: object }), "trap", {
      enumerable: true,
      get: assert.fail,
    });
  };
  const client = clientFor(server);
  const options = { secrets: ["typed PLANTED"] };
  const candidates = [hostile(button("#PLANTED > button", { name: `Open ${url}`, peers: ["You typed PLANTED"] }))];
  await client.resolve(hostile({ sentence: "pay", candidates }), options);
  const page = hostile({ text: `See (${url}), or https://PLANTED.example/. You typed PLANTED`, title: "PLANTED" });
  await client.judge(hostile({ claim: `It shows ${url}`, page }), options);
  for (const more of [{ tag: "button#PLANTED" }, { name: extras }, { peers: [extras] }, { disabled: "PLANTED" }]) {
    const refused = client.resolve({ sentence: "pay", candidates: [button("a", more)] });
    await assert.rejects(refused, ({ code, message }) => code === "invalid-input" && !message.includes("PLANTED"));
  }

  assert.equal(server.requests.length, 2);
  assert.doesNotMatch(JSON.stringify(server.requests), /PLANTED|shop\.example/);
  assert.deepEqual(server.requests[1].body.state, {
    claim: "It shows [URL 1]",
    page: "See ([URL 1]), or [URL 2]. You [REDACTED:secret:1]",
  });
});

test("an address does not take the sentence after it out of the model's sight", async (t) => {
  const server = await serverFor(t, { answer: undefined });
  const page = "详见https://a.example/help但是第3步失败 https://a.example/b！失败 https://a.example/u用户?名=张三";
  await clientFor(server).judge({ claim: "支付成功", page });
  assert.equal(server.requests[0].body.state.page, "详见[URL 1]但是第3步失败 [URL 2]！失败 [URL 3]");
});

test("input at a limit is taken, and input past it or incomplete is refused and never cut", async (t) => {
  const server = await serverFor(t, { answer: undefined });
  const client = clientFor(server);
  const many = (count, more) => Array.from({ length: count }, (_, at) => button(`c${at}`, more));
  const resolve = (candidates, sentence = "s") => client.resolve({ sentence, candidates });
  await resolve(many(128, { name: "n".repeat(120) }), "🎉".repeat(512));
  await client.judge({ claim: "c", page: "字".repeat(4096) });
  for (const [attempt, code] of [
    [() => resolve(many(129)), "too-large"],
    [() => resolve(many(1), "s".repeat(513)), "too-large"],
    [() => resolve(many(1, { name: "n".repeat(121) })), "too-large"],
    [() => resolve(many(1, { peers: ["a", "b", "c"] })), "too-large"],
    [() => resolve(many(128, { name: "🎉".repeat(120), region: "navigation" })), "too-large"],
    [() => client.judge({ claim: "c", page: "p".repeat(4097) }), "too-large"],
    [() => resolve([]), "invalid-input"],
    [() => resolve([button("a"), button("a")]), "invalid-input"],
    [() => resolve([button("none")]), "invalid-input"],
    [() => resolve([null]), "invalid-input"],
    [() => client.resolve(), "invalid-input"],
    [() => client.judge({ claim: "c", page: " " }), "invalid-input"],
    [() => client.judge({ claim: "c", page: { text: "p", complete: false } }), "invalid-input"],
  ])
    await assert.rejects(attempt, { code }, String(attempt));
  assert.equal(server.requests.length, 2);
});

test("the Playwright example drives a real page", async (t) => {
  function answer({ criteria }, { id, state }) {
    if (id !== "target") return state.page.includes(state.claim) === (id === "holds") ? 0.97 : 0.02;
    const word = /coupon|oolong/i.exec(state.sentence)[0].toLowerCase();
    return Object.values(criteria).map((option) => Number(JSON.stringify(option).toLowerCase().includes(word)));
  }
  const server = await serverFor(t, { answer });
  const cwd = scratch();
  cpSync(staged("examples", "playwright"), cwd, { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(staged(), join(cwd, "node_modules", "jev-decisions"));
  symlinkSync(join(root, "node_modules", "playwright-core"), join(cwd, "node_modules", "playwright-core"));
  writeFiles(cwd, { chromium: `#!/bin/sh\nexec '${[chromiumPath(), ...chromiumFlags].join("' '")}' "$@"\n` });
  await execOk("chmod", ["+x", "chromium"], { cwd });
  const env = cleanEnv({ ...server.env, CHROMIUM: join(cwd, "chromium") });
  assert.match(await execOk(process.execPath, ["shop.mjs"], { cwd, env }), /^pass: The cart holds Oolong/m);
  assert.equal(server.requests.length, 3);
  assert.doesNotMatch(server.requests.map(({ text }) => text).join(), /SPRING|f00dfeed|coupon-field|file:/);
});
