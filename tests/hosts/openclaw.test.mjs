// The packed tarball in real OpenClaw, driven by a scripted model and by a plugin that consumes decisions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { embeddedEnv } from "../support/embedded.mjs";
import { createOpenClaw, importPluginSdk, pluginSettings, storeRef } from "../support/hosts/openclaw.mjs";
import { call, offeredTools } from "../support/llm.mjs";
import { gitRepository, packTarball } from "../support/package.mjs";
import { fixedAnswer, KEY, oneNoul, TICKET_SUMMARY, ticket } from "../support/requests.mjs";
import { startServer } from "../support/server.mjs";

const server = await startServer({ key: [KEY, "the-rotated-key"], answer: fixedAnswer });
const openclaw = await createOpenClaw({ files: { "note.txt": "a built-in tool read this" }, env: await embeddedEnv() });
after(() => Promise.all([openclaw.close(), server.close()]));
await openclaw.install(await packTarball());
await openclaw.setSecret("JEV_KEY", KEY);
openclaw.load("decision-consumer", fileURLToPath(new URL("decision-consumer", import.meta.url)));
openclaw.configure(pluginSettings({ baseUrl: `${server.url}/v1`, apiKey: storeRef("JEV_KEY"), cache: false }));
openclaw.configure({ agents: { defaults: { decisionModel: "typesafe/jev-latest" } } });

const batch = { ...ticket, questions: { ...ticket.questions, urgent: { type: "boolean", instructions: "Urgent?" } } };
const readNote = call("read", { path: "note.txt" });
const lastKey = () => server.requests.at(-1).headers.authorization;

test("under agent exec and its coding profile, the tool works with the stored key", async () => {
  const turn = await openclaw.agentExec([call("typesafe_ask", ticket), readNote]);
  assert.equal(turn.results[0], TICKET_SUMMARY);
  assert.match(turn.results[1], /a built-in tool read this/);
  assert.equal(lastKey(), `Bearer ${KEY}`);
});

describe("in the gateway", async () => {
  let gateway;
  const evaluate = (more) => gateway.rpc("consumer.evaluate", { batch, ...more });

  test("both tools are directly callable, in the advertised form and in any that admission takes", async () => {
    gateway = await openclaw.startGateway();
    const listed = [{ id: "team", type: "choice", instructions: "Which?", options: [{ label: "a" }, { label: "b" }] }];
    const turn = await gateway.turn([
      call("typesafe_ask", { state: "s", questions: listed }),
      call("typesafe_ask", { ...ticket, state: { order: 7 } }),
      call("jev_decide", { state: "s", question: "Q?", type: "Boolean" }),
      call("typesafe_ask", { state: "the heron stands at dawn", questions: { q: { type: "noul" } } }),
      readNote,
    ]);
    assert.deepEqual(turn.results.slice(0, 3), [
      "team: a (0.80; next b 0.20)",
      TICKET_SUMMARY,
      "answer: yes (P(yes) 0.91)",
    ]);
    assert.deepEqual(server.requests.at(-2).body.state, { order: 7 });
    assert.match(turn.results[3], /"instructions" is missing.*\[invalid-input\]/);
    assert.match(turn.results[4], /a built-in tool read this/);
    assert.equal(lastKey(), `Bearer ${KEY}`);
    assert.match(JSON.stringify(turn.requests[0].messages), /typed-decisions/);
    assert.doesNotMatch(readFileSync(openclaw.logFile, "utf8") + gateway.server.stdout, /heron|planted-key/);

    const { normalizeDeepSeekToolSchemas, normalizeGeminiToolSchemas } = await importPluginSdk("provider-tools");
    const shape = (tools) =>
      JSON.stringify(tools, (name, value) => (name === "additionalProperties" ? undefined : value));
    const tools = ["typesafe_ask", "jev_decide"].map((name) => offeredTools(turn).get(name));
    for (const normalize of [normalizeDeepSeekToolSchemas, normalizeGeminiToolSchemas]) {
      assert.deepEqual(JSON.parse(shape(normalize({ tools }))), JSON.parse(shape(tools)));
    }
  });

  test("a consumer of the decision runtime gets our answers, after a short retry too", async () => {
    server.enqueue({ status: 529 });
    const { status, result } = await evaluate();
    assert.deepEqual([status, result.model], ["ok", "jev-1.14.0"]);
    assert.deepEqual(result.answers.urgent, { type: "boolean", probabilityTrue: 0.91 });
    assert.deepEqual(result.answers.anger.probabilities, [0.1, 0.7, 0.2]);
    assert.equal(result.answers.team.choice, "billing");
  });

  test("parallel calls on one state are one request, and a call after a pause reuses its connection", async () => {
    const ask = (question) => call("jev_decide", { state: "One state.", question });
    const before = server.stats.requests;
    const turn = await gateway.turn([[ask("A?"), ask("B?"), ask("C?")]]);
    assert.deepEqual([turn.results.length, server.stats.requests - before], [3, 1]);
    const { connections } = server.stats;
    await sleep(5000);
    assert.deepEqual([(await evaluate()).status, server.stats.connections], ["ok", connections]);
    server.closeIdleConnections();
    assert.equal((await evaluate()).status, "ok");
  });

  test("a redirect is not followed, and the host's deadline ends the request", async () => {
    server.enqueue({ redirect: `${server.url}/v1/systemone` });
    assert.equal((await evaluate()).reason, "transport");
    server.enqueue({ fault: "stall" });
    assert.match((await evaluate({ timeoutMs: 1500 })).reason, /deadline|transport/);
    assert.equal((await evaluate()).status, "ok");
    assert.equal(server.requests.at(-2).cutShort, true);
  });

  test("a rotated key is used after a reload", async () => {
    await openclaw.setSecret("JEV_KEY", "the-rotated-key");
    await gateway.rpc("secrets.reload");
    await gateway.turn([call("typesafe_ask", oneNoul())]);
    assert.equal(lastKey(), "Bearer the-rotated-key");
  });

  test("typesafe/embedded answers without the service", async () => {
    const before = server.stats.requests;
    await gateway.patchConfig({ agents: { defaults: { decisionModel: "typesafe/embedded" } } });
    const { result } = await evaluate({ timeoutMs: 30_000 });
    assert.match(result.model, /^deberta/);
    assert.deepEqual([result.answers.team.choice, server.stats.requests], ["billing", before]);
    await gateway.stop();
  });
});

test("the host's security audit finds one critical thing in the plugin: that the jev command runs programs", async () => {
  const { findings } = JSON.parse((await openclaw.tryCli(["security", "audit", "--deep", "--json"])).stdout);
  const critical = findings.filter(
    (finding) => finding.severity === "critical" && JSON.stringify(finding).includes("jev-decisions"),
  );
  assert.equal(critical.length, 1);
  assert.match(critical[0].detail, /^Found 1 critical .*\n.*\[dangerous-exec\].*\(dist\/programs\.js:\d+\)$/);
});

test("it installs from a git URL", async (t) => {
  const fresh = await createOpenClaw();
  t.after(fresh.close);
  await fresh.install(`git:${await gitRepository()}`);
  const { plugin } = await fresh.inspect();
  assert.equal(plugin.status, "loaded");
  assert.ok(plugin.toolNames.includes("typesafe_ask"));
});
