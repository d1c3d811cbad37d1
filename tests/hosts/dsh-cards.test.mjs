// A tool's card in DSH's chat says what happened. One turn makes them all, and both languages read them from its record.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { checkLooks, startDshInBrowser } from "../support/hosts/dsh-page.mjs";
import { chooseNamed, skillFiles } from "../support/hosts/skills.mjs";
import { call } from "../support/llm.mjs";
import { startServer } from "../support/server.mjs";

const ALIKE = [
  "Customer support escalation: billing",
  "Customer support escalation: shipping",
  "客户服务部：账务与退款问题处理组",
  "客户服务部：物流与配送问题处理组",
  "客户服务部：账户与登录问题处理组",
  ...["first", "second"].map((end) => `${"A label that goes on ".repeat(7)}and is the ${end}`),
];
const team = { id: "team", type: "choice", instructions: "Which team should take it?" };
const urgent = { id: "urgent", type: "noul", instructions: "Is this urgent?" };
const mood = {
  id: "mood",
  type: "score",
  instructions: "How does the writer feel?",
  levels: ["calm", "annoyed", "furious"],
};
const map = (input, more) => call("jev_map", { input, questions: [urgent], out: `out-${input}.csv`, ...more });

const CALLS = {
  sure: call("typesafe_ask", {
    state: "I was charged twice.",
    questions: [urgent, { ...team, options: ["billing", "technical", "none"] }, mood],
  }),
  alike: call("typesafe_ask", { state: "Where is my parcel?", questions: [{ ...team, id: "alike", options: ALIKE }] }),
  outage: call("jev_decide", { state: "An outage", question: "Is this urgent?" }),
  found: call("jev_find_skill", { query: "Fill in the tax form with «pdf-forms»" }),
  doubtful: call("jev_find_skill", { query: "Something to do with data, perhaps" }),
  none: call("jev_find_skill", { query: "Bake bread" }),
  lexical: call("jev_find_skill", { query: "Speed up slow queries in an outage" }),
  estimate: map("good.txt", { dryRun: true }),
  complete: map("good.txt"),
  partial: map("mixed.txt"),
  failed: map("bad.txt"),
};
const ROWS = {
  "good.txt": "Refund me now\nThanks a lot\nIt is on fire\n",
  "mixed.txt": "Refund me today\nrefuse this row\nThanks again\n",
  "bad.txt": "refuse the first\nrefuse the second\n",
};

let host, api, turn;
const tabs = {};
const card = (language, name) => tabs[language].locator(".jev-card").nth(Object.keys(CALLS).indexOf(name));

async function assertCard(name, tone, texts) {
  for (const [language, expected] of Object.entries(texts)) {
    assert.equal(await card(language, name).locator(".jev-dot").getAttribute("data-tone"), tone, name);
    assert.match(await card(language, name).innerText(), expected);
  }
}

function answer(question, about) {
  if (about.state.task?.includes("perhaps")) {
    return Object.keys(question.criteria).map(
      (label) => ({ "sql-tuning": 0.45, "pdf-forms": 0.25, none: 0.3 })[label] ?? 0,
    );
  }
  const chances = {
    urgent: String(about.state).includes("Thanks") ? 0.04 : 0.93,
    team: [0.88, 0.09, 0.03],
    mood: [0.05, 0.6, 0.35],
    alike: [0.38, 0.4, 0.08, 0.06, 0.04, 0.02, 0.02],
  };
  return chances[about.id] ?? chooseNamed(question, about);
}

before(async () => {
  const reply = ({ text }) =>
    text.includes("outage") ? { status: 503 } : text.includes("refuse") ? { status: 413 } : undefined;
  api = await startServer({ answer, reply });
  const config = { baseUrl: api.url, maxRetries: 0 };
  host = await startDshInBrowser({ files: { ...skillFiles(".agents/skills"), ...ROWS }, config });
  turn = await host.web.turn([...Object.values(CALLS), "All done."], { prompt: "Show the cards." });
  for (const language of ["en", "zh"]) {
    tabs[language] = await host.visit(language);
    await tabs[language].getByText("Show the cards.").first().click();
    await card(language, "failed").waitFor();
  }
});

after(() => Promise.all([host?.close(), api?.close()]));

test("a decision looks sure only if it is", async () => {
  await assertCard("sure", "good", { en: /Is this urgent\?\s*Yes/, zh: /Is this urgent\?\s*是/ });
  await assertCard("alike", "warn", { en: /Unsure.*Near tie/s, zh: /不确定.*几乎持平/s });
  await assertCard("outage", "bad", { en: /Failed.*overloaded or down/s, zh: /失败.*过载或已停止服务/s });
});

test("a finder's card shows the task, and how far its pick can be trusted", async () => {
  await assertCard("found", "good", {
    en: /Task: Fill in the tax form.*The best match:\s*pdf-forms/s,
    zh: /任务：.*最合适/s,
  });
  await assertCard("doubtful", "warn", {
    en: /Unsure.*Task: Something.*Nothing reaches 0\.65\. The closest:\s*sql-tuning/s,
    zh: /不确定.*没有一项达到 0\.65/s,
  });
  await assertCard("none", "idle", {
    en: /No match.*Task: Bake bread.*None of them\s*1\.00/s,
    zh: /无匹配.*都不合适/s,
  });
  await assertCard("lexical", "warn", {
    en: /By words only.*Task: Speed up.*sql-tuning.*overloaded or down/s,
    zh: /仅按字面匹配.*sql-tuning.*过载或已停止服务/s,
  });
  assert.equal(await card("en", "lexical").locator(".jev-bar").count(), 0);
});

test("a run's card says how many rows were answered", async () => {
  await assertCard("estimate", "idle", { en: /Dry run.*Nothing was sent/s, zh: /试运行/ });
  await assertCard("complete", "good", { en: /Rows answered: 3 of 3.*written to/s, zh: /共 3 行，已回答 3 行/ });
  await assertCard("partial", "warn", { en: /Partly done.*2 of 3\s*1 failed/s, zh: /部分完成.*1 行失败/s });
  await assertCard("failed", "bad", { en: /Failed.*0 of 2\s*2 failed.*larger than/s, zh: /失败.*2 行失败.*大小限制/s });
  assert.doesNotMatch(turn.results.at(-1), /0 asked/);
});

test("labels are whole, bars have a scale, and every card can be read in each theme and width", async (t) => {
  assert.deepEqual(await card("en", "alike").locator(".jev-bar bdi").allInnerTexts(), ALIKE);
  const scales = await card("en", "sure").locator(".jev-scale").allTextContents();
  assert.deepEqual(scales, ["00.51", "00.51", "012", "00.51"]);
  for (const [language, page] of Object.entries(tabs)) {
    t.diagnostic(`lowest contrast ${await checkLooks(page, `card-${language}`, page.locator(".jev-card"), 4500)}`);
  }
});
