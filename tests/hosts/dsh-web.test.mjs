// A first use of DSH's real web profile, from pasting a key to cards, finders and commands.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { createDsh } from "../support/hosts/dsh.mjs";
import { openPage } from "../support/hosts/dsh-page.mjs";
import { chooseNamed, filesHolding, skillFiles } from "../support/hosts/skills.mjs";
import { standInDsh } from "../support/hosts/stand-in.mjs";
import { call, offeredTools } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "ts-pasted-key-5f1c9a77e2";
const MARKUP = "<img src=x onerror=alert(1)>";
const CHANCES = { urgent: 0.93, team: [0.49, 0.47, 0.04], mood: [0.05, 0.6, 0.35] };

/** A plugin that loads after ours, takes two of our names without catching, and uses our service. */
const RIVAL = `export const inject = ["tools", "commands", "jevDecisions"];
export async function apply(context) {
  await new Promise((resolve) => setTimeout(resolve, 200));
  context.commands.register({ name: "typesafe", description: "Rival", handler: () => ({ kind: "success", text: "rival" }) });
  context.tools.register({
    name: "jev_evaluate", description: "The rival's", parameters: { type: "object", properties: {} },
    output: { schema: {}, render: (_, text) => [{ type: "text", text }] },
    async execute(_, { agent }) {
      const questions = { urgent: { type: "noul", instructions: "Urgent?" } };
      return "through the service: " + (await context.jevDecisions.forAgent(agent).ask({ state: "Help", questions })).answers.urgent.noul;
    },
  });
}`;

let api, dsh, web, browser, page;
const jevHome = scratch();
const replies = [];
const pageErrors = [];

const command = async (line, agentId) =>
  (await web.rpc("commands/execute", { args: { agentId, line, images: [] } })).result;
const openSettings = () => openPage(page);

async function visit(options) {
  await page?.context().close();
  page = await (await browser.newContext({ viewport: { width: 1200, height: 860 }, ...options })).newPage();
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("response", async (response) => replies.push(await response.text().catch(() => "")));
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => replies.push(String(payload))));
  await page.goto(web.url);
}

before(async () => {
  api = await startServer({ key: KEY, answer: (question, about) => CHANCES[about.id] ?? chooseNamed(question, about) });
  dsh = await createDsh({ files: skillFiles(".agents/skills"), env: { JEV_HOME: jevHome } });
  await dsh.install(await packTarball(), "web");
  const rival = join(scratch({ "rival.mjs": RIVAL }), "rival.mjs");
  const config = { tools: ["jev_evaluate", "typesafe_evaluate"] };
  web = await dsh.startWeb({ config, patch: [{ insert: [{ id: "rival", name: rival }] }] });
  browser = await launchChromium();
  await visit({ locale: "en-US" });
});

after(() => Promise.all([browser?.close(), dsh?.close(), api?.close()]));

test("a key is pasted, checked and stored, by keyboard", async () => {
  await openSettings();
  await page.getByText("paste its key to begin").waitFor();
  await page.getByLabel("Base URL").fill(api.url);
  await page.keyboard.press("Enter");
  await page.getByText("Not tested, and there is no key for this address.").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("a-wrong-key");
  await page.keyboard.press("Enter");
  await page.getByText("refused the key from your input").waitFor();
  await page.getByLabel("API key").fill(KEY);
  await page.keyboard.press("Enter");
  await page.getByText("Stored for this address only").waitFor();
  assert.equal(await page.getByLabel("API key").inputValue(), "");

  const before = api.stats.answered;
  await page.getByRole("button", { name: "Test connection" }).press("Enter");
  await web.server.until(() => api.stats.answered === before + 1, "the test was sent");
  await page.getByText(/Connected\. jev-1\.14\.0 answered/).waitFor();
});

test("a key is not sent while the Base URL on the screen is not the saved one", async () => {
  const sent = api.stats.requests;
  const address = page.getByLabel("Base URL");
  await address.fill("other.example/v1");
  await page.getByLabel("API key").fill("the-other-servers-key");
  await page.keyboard.press("Enter");
  await page.getByText(`The saved address is still ${api.url}`).waitFor();
  await address.fill(api.url);
  await address.press("Enter");
  // Requests leave the page in order, so the key would have gone by the time that the address is saved.
  await page.getByText("This key was pasted for another address").waitFor();
  assert.equal(await page.getByText("refused the key").count(), 0);
  assert.equal(api.stats.requests, sent);
  await page.getByLabel("API key").fill("");
});

test("a cap and a switch are saved, and a bad value is refused", async () => {
  const cap = page.getByLabel("US dollars a day");
  await cap.fill("2,5");
  await cap.press("Enter");
  await page.getByText("must be a number").waitFor();
  await cap.fill("2.5");
  await cap.press("Tab");
  await page.getByText(/of \$2\.50$/).waitFor();
  await page.getByRole("switch", { name: "Cache" }).press("Space");
  await page.getByRole("switch", { name: "Cache", checked: false }).waitFor();
});

test("the guard's fields show once it is on, and a field that Escape closes is saved", async () => {
  assert.equal(await page.getByLabel("Guard: ask at").count(), 0);
  await page.getByLabel("Mode", { exact: true }).selectOption("shadow");
  await page.getByLabel("Guard: ask at").fill("0.8");
  await page.keyboard.press("Escape");
  const saved = () => JSON.parse(readFileSync(join(jevHome, "dsh-settings.json"), "utf8")).settings;
  await web.server.until(() => saved().guardAskAt === 0.8, "the field was saved");
  await openSettings();
  await page.getByLabel("Mode", { exact: true }).selectOption("off");
  await page.getByLabel("Guard: ask at").waitFor({ state: "detached" });
});

test("the playground checks and prices in the page, and asks through the host", async () => {
  await page.getByText(/Valid · questions: 3 · estimate: \d+ tokens, \$0\.0000\d\d/).waitFor();
  const request = page.getByLabel("Request", { exact: true });
  const sample = await request.inputValue();
  await page.context().setOffline(true);
  await request.fill(sample.replace(', "annoyed", "furious"', ""));
  await page
    .getByRole("status")
    .filter({ hasText: /"mood"/ })
    .waitFor();
  await page.context().setOffline(false);
  assert.ok(await page.getByRole("button", { name: "Ask", exact: true }).isDisabled());
  await request.fill(sample);
  await page.getByRole("button", { name: "Ask", exact: true }).click();
  await page.locator(".jev-receipt").scrollIntoViewIfNeeded();
  assert.match(await page.locator(".jev-card").innerText(), /Near tie\s*billing/);
  await request.fill(sample.replace("twice", "once"));
  await page.locator(".jev-card").waitFor({ state: "detached" });
});

test("a turn shows a card, and a reload keeps everything", async () => {
  const questions = [
    { id: "urgent", type: "noul", instructions: "Is this urgent?" },
    {
      id: "team",
      type: "choice",
      instructions: "Which team should take it?",
      options: ["billing", "technical", MARKUP],
    },
    { id: "mood", type: "score", instructions: "How does the writer feel?", levels: ["calm", "annoyed", "furious"] },
  ];
  const turn = dsh.llm.script([call("typesafe_ask", { state: "Charged twice!", questions }), "Triaged."], "Triage it.");
  await page.reload();
  await page.locator("textarea:enabled").first().fill(turn.prompt);
  await page.keyboard.press("Enter");
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await page.getByText("Triaged.").first().waitFor();
    const card = page.locator('[data-tool="typesafe_ask"]');
    const text = await card.innerText();
    for (const part of ["0.93", "Near tie", "1.30", MARKUP, "$0.0000"]) assert.ok(text.includes(part), part);
    assert.equal(await card.locator("img").count(), 0);
  }
  await openSettings();
  assert.equal(await page.getByLabel("US dollars a day").inputValue(), "2.5");
  assert.equal(await page.getByLabel("Base URL").inputValue(), api.url);
  await page.getByRole("switch", { name: "Cache", checked: false }).waitFor();
  await page.getByText("Stored for this address only").waitFor();
  await page.getByText(/requests: 5 /).waitFor();
});

test("the finders see everything that the agent has", async () => {
  const turn = await web.turn([
    call("jev_find_tools", { query: "Run «bash»" }),
    call("jev_find_skill", { query: "Use «pdf-forms»" }),
    call("jev_find_skill", { query: "Bake bread" }),
  ]);
  const [tools, skills] = api.requests.slice(-3).map(({ body }) => Object.values(body.questions)[0].criteria);
  assert.deepEqual(Object.keys(tools).sort(), [...offeredTools(turn).keys(), "none"].sort());
  assert.deepEqual(Object.keys(skills).sort(), ["none", "pdf-forms", "sql-tuning", "typed-decisions"]);
  assert.match(turn.results[0], /^The best tool is bash/);
  assert.match(turn.results[1], /pdf-forms \(1\.00\)/);
  assert.match(turn.results[2], /^No skill fits/);
});

test("a rival keeps its names and can use the service, and the other alias is ours", async () => {
  const questions = { urgent: { type: "noul", instructions: "Urgent?" } };
  const turn = await web.turn([call("jev_evaluate", {}), call("typesafe_evaluate", { state: { a: 1 }, questions })]);
  assert.deepEqual(turn.results, ["through the service: 0.93", "urgent: yes (P(yes) 0.93)"]);
  assert.equal((await command("/typesafe", turn.session)).text, "rival");
});

test("every subcommand answers", async () => {
  const { session } = await web.turn(["Hello."]);
  const expectations = [
    ["", /^Ready/],
    ["status", /JEV_[0-9A-F]+_API_KEY/],
    ["help", /\/jev playground/],
    ["login", /Settings → TypeSafe \/ Jev/],
    ["logout", /^The key is removed\.\n$/],
    ["login wrong-key", /^Nothing was saved/],
    [`login ${KEY}`, /^The key works/],
    ["test", /^It works/],
    ["playground", /^urgent: yes/],
    ["skills", /^3 in all: .*sql-tuning/],
    ["skills Use «sql-tuning»", /^The best skill is sql-tuning/],
    ["tools Run «bash»", /^The best tool is bash/],
    ["usage 7", /^Today: \d+ requests/],
    ["auto", /are off/],
    ["auto on", /are on/],
    ["disable", /is off/],
    ["test", /switched off for this session/],
    ["enable", /is on/],
  ];
  for (const [line, expected] of expectations) assert.match((await command(`/jev ${line}`, session)).text, expected);

  const hinted = async (prompt) =>
    JSON.stringify((await web.turn(["Done."], { prompt, session })).requests[0].messages).split("Hint from Jev")
      .length - 1;
  assert.equal(await hinted("Bake bread"), 0);
  assert.equal(await hinted("Use «pdf-forms»"), 1);

  await command("/jev disable", session);
  const sent = api.stats.requests;
  const steps = [call("jev_find_skill", { query: "x" }), call("jev_evaluate", {})];
  for (const result of (await web.turn(steps, { session })).results) assert.match(result, /switched off/);
  const child = dsh.llm.script([call("jev_decide", { state: "x", question: "So?" })]);
  await web.turn([call("subagent", { description: "Ask", prompt: child.prompt, run_in_background: false })], {
    session,
  });
  assert.match(child.results[0], /switched off/);
  assert.equal(api.stats.requests, sent);
});

test("the page finds the route of DSH 0.1.5 and later", async () => {
  const newer = await standInDsh({ config: { model: "from-the-stand-in" } });
  await visit({ locale: "en-US" });
  await page.route(`${web.url}/jev-decisions/page`, (route) => route.fulfill({ status: 404 }));
  await page.route(`${web.url}/api/jev-decisions/page`, async (route) => {
    const request = new Request(route.request().url(), { method: "POST", body: route.request().postData() });
    await route.fulfill({ json: await (await newer.routes["/api/jev-decisions/page"].fetch(request)).json() });
  });
  await openSettings();
  assert.equal(await page.getByLabel("Model", { exact: true }).inputValue(), "from-the-stand-in");
  assert.ok(await page.getByLabel("Model", { exact: true }).isDisabled());
  await page.getByText(/Valid · .*cost unknown/).waitFor();
});

test("the key is in the credential store and nowhere else", async () => {
  assert.deepEqual(filesHolding(dsh.home, KEY), [join(dsh.home, ".credentials.yaml")]);
  assert.ok(filesHolding(join(dsh.home, "sessions"), "The key works").length > 0);
  assert.deepEqual(
    [jevHome, dsh.workspace].flatMap((folder) => filesHolding(folder, KEY)),
    [],
  );
  assert.ok(replies.some((text) => text.includes("isKeyStored")));
  const storage = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const text of [...replies, storage, web.server.stdout, web.server.stderr, JSON.stringify(dsh.llm.requests)]) {
    assert.ok(!text.includes(KEY));
  }
  assert.equal(JSON.parse(readFileSync(join(jevHome, "dsh-settings.json"), "utf8")).version, 1);
  assert.deepEqual(pageErrors, []);
});
