// Each TypeScript example on the library's pages is checked and run as it stands. A comment after `console.log(…);` is
// what that line must print.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { installedProject, tools } from "../support/environments.mjs";
import { blackPng } from "../support/png.mjs";
import { cleanEnv, execOk } from "../support/process.mjs";
import { serverFor } from "../support/requests.mjs";
import { writeFiles } from "../support/scratch.mjs";

const ours = join(root, "node_modules");
const cwd = await installedProject({ "@opentelemetry": tools, "@typesafe-ai": ours, "@types": ours });

const examples = ["library", "migrating"].flatMap((page) => {
  const blocks = readFileSync(join(root, "docs", `${page}.md`), "utf8").matchAll(/^```ts\n(.*?)^```$/gms);
  return Array.from(blocks, ([, code], at) => ({ file: `${page}-${at + 1}.mts`, code }));
});
const exampleWith = (words) => examples.find(({ code }) => code.includes(words)).file;
writeFiles(cwd, Object.fromEntries(examples.map(({ file, code }) => [file, code])));
writeFiles(cwd, { "refund.json": readFileSync(join(root, "tests", "fixtures", "stored", "0.1.0", "policy.json")) });

const typeCheck = (...files) => {
  const flags = ["--strict", "--noUncheckedIndexedAccess", "--module", "nodenext", "--types", "node", "--skipLibCheck"];
  return execOk(join(ours, ".bin", "tsc"), ["--noEmit", ...flags, ...files], { cwd });
};

async function run(t, ...args) {
  const server = await serverFor(t);
  const env = cleanEnv({ ...server.env, GATEWAY_URL: server.url, GATEWAY_TOKEN: "gw-made-up-0123" });
  return { printed: await execOk(process.execPath, args, { cwd, env }), requests: server.requests };
}

test("the examples have no type errors", () => typeCheck(...examples.map(({ file }) => file)));

for (const { file, code } of examples) {
  test(`${file} prints what it says`, async (t) => {
    const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g), ([, line]) => line);
    assert.ok(promised.length > 0, "it says nothing");
    assert.equal((await run(t, file)).printed, promised.join(""));
  });
}

test("a request with a policy has a verdict, and needs no questions", () => {
  writeFiles(cwd, {
    "verdicts.mts": `import { createClient } from "jev-decisions";
      const jev = createClient();
      const questions = { team: { type: "choice", options: ["billing", "technical"] } } as const;
      const judged = await jev.ask({ state: "s", questions, policy: "team.json" });
      const team: "billing" | "technical" = judged.answers.team.choice;
      const verdict: "accept" | "reject" | "review" = judged.verdict;
      // @ts-expect-error there is no verdict without a policy
      (await jev.ask({ state: "s", questions, examples: [{ text: "t", label: "billing" }] })).verdict;
      // @ts-expect-error only a policy brings a question
      await jev.ask({ state: "s" });
      await jev.map({ rows: ["s"], policy: { jevPolicy: 2 } });`,
  });
  return typeCheck("verdicts.mts");
});

test("the gateway's example sends its header", async (t) => {
  const { requests } = await run(t, exampleWith("GATEWAY_TOKEN"));
  assert.equal(requests[0].headers["cf-aig-authorization"], "Bearer gw-made-up-0123");
});

test("the example before the move sends the same request as the one after", async (t) => {
  const [before, after] = [await run(t, exampleWith("new TypeSafeClient")), await run(t, exampleWith("// After"))];
  assert.deepEqual(after.requests[0].body, before.requests[0].body);
});

test("the OpenTelemetry example makes a span under the caller's, for an answer and for a failure", async (t) => {
  writeFiles(cwd, {
    "traced.mjs": `import { context, trace } from "@opentelemetry/api";
      import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
      import { TracerProvider } from "@opentelemetry/sdk-trace";
      const spans = [];
      context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
      trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [{ onStart() {}, onEnd: (span) => spans.push(span) }] }));
      await trace.getTracer("test").startActiveSpan("parent", async (parent) => {
        const { jev } = await import("./${exampleWith("@opentelemetry/api")}");
        await jev.ask({}).catch(() => {});
        const isChild = (span) => span.parentSpanContext?.spanId === parent.spanContext().spanId;
        console.log(JSON.stringify(spans.filter(isChild).map(({ name, attributes, status }) => ({ name, attributes, status }))));
      });`,
  });
  const { printed, requests } = await run(t, "traced.mjs");
  const [answered, failed] = JSON.parse(printed.trim().split("\n").at(-1));
  assert.equal(answered.name, "jev.ask");
  assert.deepEqual(answered.attributes, {
    "gen_ai.response.model": "jev-1.14.0",
    "gen_ai.usage.input_tokens": requests[0].reply.body.usage.input_tokens,
    "jev.cached": false,
    "app.ticket": "T-1042",
  });
  assert.deepEqual([failed.attributes, failed.status.code], [{ "error.type": "invalid-input" }, 2]);
});

test("the builders infer what the SDK's do, and its images are typed as content", async (t) => {
  writeFiles(cwd, {
    "photo.png": blackPng(300, 300),
    "builders.mts": `import { openAsBlob } from "node:fs";
      import * as sdk from "@typesafe-ai/sdk";
      import { box, choice, createClient, noul, score } from "jev-decisions";
      import { fakeFetch } from "jev-decisions/testing";
      fakeFetch({}) satisfies typeof fetch;
      interface Tags { ticket: string }
      void ((questions: sdk.Questions, metadata: Tags) => createClient().ask({ state: "s", questions }, { metadata }));
      const photo = sdk.image(await openAsBlob("photo.png"));
      const levels: string[] = ["Low", "Middle", "High"];
      const { answers } = await createClient().ask({
        state: { photo },
        questions: {
          team: choice("Which?", { a: null, b: "B" }),
          fixed: score("How?", ["Low", "Middle", { word: "High" }]),
          listed: score("How?", levels),
          inline: { type: "score", instructions: "How?", criteria: ["Low", "Middle", "High"] },
          sure: noul(null, { true: sdk.withAssets\`It shows \${photo}\` }),
          where: box("The dog"),
          theirs: sdk.choice("Which?", { c: null, d: null }),
        },
      });
      answers.team satisfies sdk.ChoiceResponse<{ a: null; b: "B" }>;
      answers.fixed satisfies sdk.ScoreResponse<readonly ["Low", "Middle", { word: "High" }]>;
      answers.sure satisfies sdk.NoulResponse;
      answers.where satisfies sdk.BoxResponse;
      answers.theirs.choice satisfies "c" | "d";
      answers.listed.legend[Math.round(answers.listed.score)] satisfies string | undefined;
      answers.inline.legend[Math.round(answers.inline.score)];
      // @ts-expect-error There are three levels.
      answers.fixed.probabilities[3];
      // @ts-expect-error It is not an option.
      answers.team.probabilities.c;
      console.log(answers.fixed.legend[2].word);`,
  });
  await typeCheck("builders.mts");
  const { printed, requests } = await run(t, "builders.mts");
  assert.deepEqual([printed, Object.keys(requests[0].body.assets).length], ["High\n", 1]);
});
