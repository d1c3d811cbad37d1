// The OpenClaw plugin on stand-ins from which the APIs of 2026.9.6 are gone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rate } from "../support/guard.mjs";
import { network, standInOpenClaw } from "../support/hosts/stand-in-openclaw.mjs";
import { KEY, serverFor } from "../support/requests.mjs";

const parent = { sessionKey: "parent", sessionId: "parent-id", senderIsOwner: true };
const child = { sessionKey: "child", sessionId: "child-id" };

test("with only getSessionEntryAsync, a session's switch holds for its subagent", async (t) => {
  const entries = { parent: { sessionId: "parent-id" }, child: { sessionId: "child-id", spawnedBy: "parent" } };
  const session = { getSessionEntryAsync: async ({ sessionKey }) => entries[sessionKey] };
  const { command } = await standInOpenClaw(t, { runtime: { agent: { session } } });
  await command("disable", parent);
  const status = await command("status", child);
  assert.match(status, /switched off for this session/);
  assert.doesNotMatch(status, /which session started a subagent/);
});

test("skills are listed through prepareSkillCommandsForAgents", async (t) => {
  const prepareSkillCommandsForAgents = async () => [{ skillName: "pdf-forms", description: "Fills in forms" }];
  const { command } = await standInOpenClaw(t, {
    sdk: { "skill-commands-runtime": { prepareSkillCommandsForAgents } },
  });
  assert.match(await command("skills"), /^1 in all: pdf-forms/);
  assert.doesNotMatch(await command("status"), /does not list its skills/);
});

test("with every optional API gone, calls and the guard work, and status names each loss", async (t) => {
  const server = await serverFor(t, {
    answer: (question, about) => (about.id === "answer" ? 0.91 : rate(question, about)),
  });
  const warnings = [];
  const { command, hooks, tools } = await standInOpenClaw(t, {
    settings: { baseUrl: `${server.url}/v1`, apiKey: KEY, guard: "enforce" },
    sdk: network,
    runtime: { agent: { session: {} } },
    host: { registrationMode: "discovery", logger: { warn: (warning) => warnings.push(warning) } },
  });
  assert.equal((await tools.jev_decide.execute("id", { state: "s", question: "So?" })).details.answer, 0.91);
  const guard = (toolName, command) => hooks.before_tool_call({ toolName, params: { command } }, child);
  assert.equal(await guard("read"), undefined);
  assert.equal(await guard("exec", "echo SAFE"), undefined);
  assert.equal((await guard("exec", "echo RUINOUS")).block, true);

  const status = await command("status", child);
  for (const loss of [/started a subagent/, /list its skills/, /start its hooks/, /keep connections open/]) {
    assert.match(status, loss);
  }
  assert.match(warnings.join(), /could not start OpenClaw's plugin hooks/);
  assert.equal(await command("skills"), "This host does not list its skills.");
});
