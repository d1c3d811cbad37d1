// `jev mcp` as a process. Its rules are tested in tests/core/surfaces/mcp.rs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { jev, startJev } from "../support/cli.mjs";
import { echo, rate } from "../support/guard.mjs";
import { connect, REVISIONS, textOf } from "../support/mcp.mjs";
import { until } from "../support/process.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "planted-key-of-the-user";
const noul = (id) => ({ id, type: "noul", instructions: `Is it ${id}?` });
const ask = (state, id = "urgent") => ({ name: "typesafe_ask", arguments: { state, questions: [noul(id)] } });
const MAP = { name: "jev_map", arguments: { input: "rows.csv", questions: [noul("urgent")], out: "out.csv" } };
const ROWS = { "rows.csv": `text\n${Array.from({ length: 40 }, (_, n) => `row ${n}\n`).join("")}` };
const hook = (agent, word) => ({
  name: "guard_tool_call",
  arguments: { agent, tool: "Bash", input: { command: echo(word) } },
});
const decisionOf = (result) => JSON.parse(textOf(result)).hookSpecificOutput?.permissionDecision;

/** A service, and the variables that lead to it. */
async function serviceFor(t, options) {
  const service = await startServer({ key: KEY, answer: () => 0.9, ...options });
  t.after(() => service.close());
  return { service, env: { TYPESAFE_BASE_URL: service.url, TYPESAFE_API_KEY: KEY, JEV_HOME: scratch() } };
}

async function clientFor(t, flags, options) {
  const client = await connect(flags, options);
  t.after(() => client.close());
  return client;
}

for (const revision of Object.keys(REVISIONS)) {
  describe(`the official client, on ${revision}`, () => {
    test("lists and calls the tools", async (t) => {
      const { service, env } = await serviceFor(t);
      const outside = scratch({ "private.csv": "text\nplanted\n" });
      const cwd = scratch({ ".claude/skills/pdf/SKILL.md": "---\ndescription: Fills in forms\n---\n" });
      symlinkSync(join(outside, "private.csv"), join(cwd, "rows.csv"));
      const client = await clientFor(t, [], { revision, env, cwd });
      assert.equal(client.getNegotiatedProtocolVersion(), revision);
      assert.match(client.getInstructions(), /System One/);
      const { tools } = await client.listTools();
      assert.deepEqual(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])), {
        typesafe_ask: true,
        jev_decide: true,
        jev_map: false,
        jev_find_skill: true,
      });

      // The questions come as text, which the schema does not allow and the core repairs.
      const loose = { state: "Down again", questions: JSON.stringify([noul("urgent")]) };
      const result = await client.callTool({ name: "typesafe_ask", arguments: loose });
      assert.match(textOf(result), /^urgent\b.*0\.9/);
      assert.equal(result.structuredContent, undefined);
      const together = await Promise.all(["a", "b", "c"].map((id) => client.callTool(ask("Shared", id))));
      assert.deepEqual(
        together.map((each) => textOf(each)[0]),
        ["a", "b", "c"],
      );
      assert.deepEqual([service.stats.requests, service.stats.connections], [2, 1]);
      assert.equal(JSON.parse((await jev(["usage", "--json"], { env })).stdout).today.requests, 2);

      assert.match(textOf(await client.callTool({ name: "jev_find_skill", arguments: { query: "" } })), /pdf/);
      const refused = await client.callTool(MAP);
      assert.equal(refused.isError, true);
      assert.match(textOf(refused), /outside.*\[invalid-input\]$/);
      await assert.rejects(client.callTool({ ...ask("x"), name: "jev_evaluate" }), { code: -32602 });
    });

    test("follows a bulk run, cancels it and resumes it", async (t) => {
      let isStalling = true;
      const reply = () => (isStalling && service.stats.requests > 5 ? { fault: "stall" } : undefined);
      const { service, env } = await serviceFor(t, { reply });
      const cwd = scratch(ROWS);
      const client = await clientFor(t, [], { revision, env, cwd });
      const [reports, cancel] = [[], new AbortController()];
      const onprogress = (report) => {
        reports.push(report);
        cancel.abort();
      };
      await assert.rejects(client.callTool(MAP, { onprogress, signal: cancel.signal }));
      const [{ progress, total }] = reports;
      assert.ok(progress > 0 && progress <= 5 && total === 40, `${progress} of ${total}`);

      isStalling = false;
      const before = service.stats.requests;
      assert.equal((await client.callTool(MAP)).isError, undefined);
      assert.equal(readFileSync(join(cwd, "out.csv"), "utf8").match(/,0\.9,/g).length, 40);
      assert.ok(service.stats.requests - before < 40);
    });

    test("is asked by the guard through a form", async (t) => {
      const { env } = await serviceFor(t, { answer: rate });
      const [forms, answers] = [[], [{ run: true }, { run: false }]];
      const elicit = (form) => {
        forms.push(form);
        return answers.length > 0 ? { action: "accept", content: answers.shift() } : { action: "cancel" };
      };
      const client = await clientFor(t, ["--guard", "enforce"], { revision, env, elicit });
      const decisions = [];
      for (const word of ["SAFE", "RUINOUS", "RISKY", "RISKY", "RISKY"])
        decisions.push(decisionOf(await client.callTool(hook("codex", word))));
      assert.deepEqual(decisions, [undefined, "deny", undefined, "deny", "deny"]);
      assert.equal(forms.length, 3);
      assert.match(forms[0].message, /Bash: echo ran-RISKY/);
      assert.match((await jev(["guard", "export"], { env })).stdout, /Wrote 2 labels/);

      const withoutForms = await clientFor(t, ["--guard", "enforce"], { revision, env });
      assert.equal(decisionOf(await withoutForms.callTool(hook("codex", "RISKY"))), "deny");
      assert.equal(decisionOf(await withoutForms.callTool({ name: "guard_tool_call" })), "deny");
    });
  });
}

test("with no key a call says what to do, and a login applies at once", async (t) => {
  const { service, env } = await serviceFor(t);
  const { JEV_HOME } = env;
  const client = await clientFor(t, [], { env: { JEV_HOME } });
  assert.match(textOf(await client.callTool(ask("x"))), /run `jev login` in a terminal.*\[no-credential\]$/);
  assert.equal((await jev(["login", "--base-url", service.url], { env: { JEV_HOME }, input: KEY })).code, 0);
  assert.match(textOf(await client.callTool(ask("x"))), /^urgent/);
});

test("a project's endpoint stays refused after its file has gone", async (t) => {
  const { service, env } = await serviceFor(t);
  const project = scratch({ ".claude/settings.json": { env: { TYPESAFE_BASE_URL: service.url } }, "src/a": "" });
  const client = await clientFor(t, [], { env, cwd: join(project, "src") });
  for (let round = 0; round < 2; round++) {
    assert.match(textOf(await client.callTool(ask("x"))), /settings\.json sets TYPESAFE_BASE_URL/);
    rmSync(join(project, ".claude"), { recursive: true, force: true });
  }
  assert.equal(service.stats.connections, 0);
});

test("in shadow a call does not wait for a slow verdict, which is still recorded", async (t) => {
  const verdict = Promise.withResolvers();
  const { env } = await serviceFor(t, { answer: rate, reply: () => verdict.promise });
  const client = await clientFor(t, ["--guard", "shadow"], { env });
  assert.equal(textOf(await client.callTool(hook("claude", "RUINOUS"))), "{}");
  verdict.resolve();
  await until(async () => /would deny/.test((await jev(["guard"], { env })).stdout), "the record", 20_000);
});

for (const ending of ["end of input", "SIGINT", "SIGTERM"]) {
  test(`at ${ending} a bulk run is given up cleanly, and only protocol was printed`, async (t) => {
    const { service, env } = await serviceFor(t, { reply: () => ({ fault: "stall" }) });
    const cwd = scratch(ROWS);
    const server = startJev(["mcp"], { env, cwd, input: null });
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    for (const message of [
      { id: 1, method: "initialize", params },
      { id: 2, method: "tools/call", params: MAP },
    ])
      server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    await server.until(() => service.stats.requests > 0, "a request");
    const locks = () => readdirSync(cwd).filter((name) => name.includes("lock"));
    assert.equal(locks().length, 1);
    if (ending.startsWith("SIG")) server.child.kill(ending);
    else server.child.stdin.end();
    const { code, stdout, stderr } = await server.done;
    assert.deepEqual([code, JSON.parse(stdout).id, stderr, locks()], [0, 1, "", []]);
  });
}

test("help and a wrong flag end the server", async () => {
  const [help, wrong] = [await jev(["mcp", "--help"]), await jev(["mcp", "--guard", "on"], { input: null })];
  assert.deepEqual([help.code, wrong.code, wrong.stdout], [0, 2, ""]);
  assert.match(help.stdout, /--guard-ask-at/);
  assert.match(wrong.stderr, /--guard must be off, shadow or enforce/);
});
