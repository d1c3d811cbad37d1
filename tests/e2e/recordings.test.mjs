// Every recorded exchange in the native protocol, replayed over HTTP to the preset of the service that it came from.
import assert from "node:assert/strict";
import { test } from "node:test";
import { needsData, readJsonLines } from "../support/data.mjs";
import { importStaged } from "../support/package.mjs";
import { blackPng } from "../support/png.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";

const { createClient } = await importStaged();

const PRESETS = { ts: "typesafe", or: "openrouter", vercel: "vercel", cf: "cloudflare", kev: "kev", ollama: "ollama" };
const OTHER_PROTOCOLS = /^vercel-(evaluate|openai|v4)-/;
/** Any other failure is `invalid-input`. */
const CODES = {
  "ts-401-bad-key": "authentication",
  "ts-403-no-key": "authentication",
  "ts-404-root": "configuration",
  "ts-400-max-tokens": "too-large",
  "ts-402-no-credits": "no-credit",
  "ts-529-overloaded": "unavailable",
  "or-401": "authentication",
  "zen-401": "authentication",
};
/** The service answers these with full confidence whatever the state, so we do not send them. */
const NEVER_SENT = ["ts-score-one-level", "kev-one-option"];

const unwrapped = (body) => (body.answers ? body : unwrapped(body.result));

/** Many recordings kept only the reply, which shows what was asked. */
function questionsBehind(answers) {
  const question = ({ type, probabilities, legend }) => ({
    type,
    instructions: "As recorded.",
    criteria: { choice: probabilities && Object.keys(probabilities), score: legend && Object.values(legend) }[type],
  });
  return Object.fromEntries(Object.entries(answers).map(([id, answer]) => [id, question(answer)]));
}

test("recorded exchanges replay to the right answers or the right code", needsData("recorded.jsonl"), async (t) => {
  const server = await serverFor(t);
  for (const { id, request, status, headers, response } of readJsonLines("recorded.jsonl")) {
    if (OTHER_PROTOCOLS.test(id)) continue;
    await t.test(id, async () => {
      server.set({ reply: () => ({ status, headers, body: response ?? "" }) });
      const service = PRESETS[id.split("-")[0]];
      const client = createClient({ service, baseUrl: server.url, apiKey: KEY, accountId: "a1", maxRetries: 0 });
      if (status !== 200) return assert.rejects(client.ask(oneNoul()), { code: CODES[id] ?? "invalid-input", status });

      const recorded = unwrapped(response);
      const questions = request?.questions ?? questionsBehind(recorded.answers);
      // kev-unknown-fields shows that Kev ignores what it does not know. We refuse it, so it is left out here.
      for (const question of Object.values(questions)) {
        for (const name of Object.keys(question))
          if (!["type", "instructions", "criteria"].includes(name)) delete question[name];
      }
      const images = Object.values(questions).some(({ type }) => type === "box") ? [blackPng(300, 300)] : [];
      const asked = client.ask({ state: request?.state ?? "As recorded.", questions, images });
      if (NEVER_SENT.includes(id)) return assert.rejects(asked, { code: "invalid-input", message: /and has 1/ });

      const { model, answers, usage, receipt } = await asked;
      assert.deepEqual(
        [model, answers, usage.input_tokens],
        [recorded.model, recorded.answers, recorded.usage.input_tokens],
      );
      assert.deepEqual(Object.keys(answers), Object.keys(questions));
      if (recorded.usage.cost) assert.ok(Math.abs(receipt.costUsd - recorded.usage.cost) < 1e-9);
      if (headers["x-typesafe-request-id"]) assert.equal(receipt.requestId, headers["x-typesafe-request-id"]);
    });
  }
});
