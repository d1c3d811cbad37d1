// DSH's settings page: it loses nothing that is typed, says what is true, and says it in the reader's language.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { after, before, beforeEach, test } from "node:test";
import { checkLooks, openPage, startDshInBrowser } from "../support/hosts/dsh-page.mjs";
import { call } from "../support/llm.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "ts-pasted-key-5f1c9a77e2";

let host, api, page;
const tabs = {};

const settingsFile = () => join(host.jevHome, "dsh-settings.json");
const saved = () => JSON.parse(readFileSync(settingsFile(), "utf8")).settings;
const field = (name) => page.locator(`[name="${name}"]`);
const keyField = () => page.locator('[type="password"]');
const rowOf = (control) => page.locator(".jev-row").filter({ has: control });
const banner = () => page.locator(".jev-banner");
const shows = (place, text) => place.filter({ hasText: text }).waitFor();
const testConnection = () => banner().getByRole("button").click();
const sentKeys = (server) => server.requests.map(({ headers }) => headers.authorization?.replace("Bearer ", ""));

async function enter(control, text) {
  await control.fill(text);
  await control.press("Enter");
}

/** Opens the page afresh. Unless `isNew`, it has this test's server as its address, and that server's key. */
async function open(language, { isNew, settings } = {}) {
  if (!isNew) {
    const { keyUrl } = await host.request({ save: { baseUrl: api.url, maxRetries: 0 } });
    await host.request({ login: { key: KEY, url: keyUrl } });
  }
  if (settings) await host.request({ save: settings });
  if (tabs[language]) await tabs[language].reload();
  tabs[language] ??= await host.visit(language);
  page = tabs[language];
  await openPage(page);
}

before(async () => {
  host = await startDshInBrowser();
});

// An address of its own gives each test no key and no last call.
beforeEach(async (t) => {
  const server = await startServer({ key: KEY });
  t.after(() => server.close());
  api = server;
  await page?.keyboard.press("Escape");
  await host.request({ view: {} });
  rmSync(settingsFile(), { force: true });
});

after(() => host?.close());

test("a first visit asks for a key, and has no blank chart", async (t) => {
  for (const [language, asks, empty] of [
    ["en", "paste its key to begin", "No calls in the last 31 days."],
    ["zh", "请先选择服务并粘贴密钥", "近 31 天没有调用。"],
  ]) {
    await open(language, { isNew: true });
    await shows(banner(), asks);
    await shows(page.locator(".jev-usage"), empty);
    assert.equal(await page.getByRole("slider").count(), 0);
    t.diagnostic(`lowest contrast ${await checkLooks(page, `first-${language}`, page.locator(".jev-page"), 3000)}`);
  }
});

test("a key that is pasted straight after the address is kept, and goes to that address", async () => {
  await open("en", { isNew: true });
  // The address is still being saved while the key is pasted and entered.
  const { promise: wasEntered, resolve } = Promise.withResolvers();
  await page.route("**/jev-decisions/page", (route) => wasEntered.then(() => route.continue()));
  await field("baseUrl").fill(api.url);
  await page.keyboard.press("Tab");
  await page.keyboard.insertText(KEY);
  await page.keyboard.press("Enter");
  resolve();
  await shows(rowOf(keyField()), "Stored for this address only");
  await page.unrouteAll({ behavior: "wait" });
  assert.deepEqual(sentKeys(api), [KEY]);
  assert.ok(await keyField().evaluate((input) => input === document.activeElement && input.value === ""));
});

test("Test connection uses a pasted key, but not on an address that it was not pasted for", async (t) => {
  const other = await startServer();
  t.after(() => other.close());
  await open("en", { isNew: true, settings: { baseUrl: api.url } });
  await testConnection();
  await shows(banner(), "The last call failed. A key is needed.");
  await keyField().fill(KEY);
  await enter(field("baseUrl"), other.url);
  await shows(rowOf(keyField()), "pasted for another address");
  await testConnection();
  assert.ok(await keyField().evaluate((input) => input === document.activeElement));
  await enter(field("baseUrl"), api.url);
  await shows(rowOf(keyField()), "Not saved yet");
  await testConnection();
  await shows(banner(), /Connected\. jev-1\.14\.0 answered/);
  assert.deepEqual([sentKeys(api), sentKeys(other)], [[undefined, KEY], []]);
});

test("the banner follows each change, and the usage each failed call", async () => {
  await open("en");
  await shows(banner(), /^Ready\..*Answered, \d/);
  await enter(keyField(), "a-wrong-key");
  await shows(rowOf(keyField()), /Nothing was saved\..*refused the key/);
  assert.match(await banner().innerText(), /^Ready\./);
  await keyField().fill("");

  await enter(field("model"), "jev-9");
  await testConnection();
  await shows(banner(), 'does not offer the model "jev-9"');
  await enter(field("model"), "");
  await banner().getByRole("alert").waitFor({ state: "detached" });
  await testConnection();
  await shows(banner(), "Connected.");

  await enter(field("maxRequestsPerDay"), "0");
  await shows(banner(), /^Not ready\..*raise “Requests a day”.*requests: 0 of 0/);
  await enter(field("maxRequestsPerDay"), "");
  await shows(banner(), /^(Connected|Ready)\./);
  await field("guard").selectOption("enforce");
  await shows(banner(), "Enforcing");
  await field("enabled").click();
  await shows(banner(), /^Not ready\..*Judging no calls/);
  await field("enabled").click();
  await field("guard").selectOption("off");
  await shows(banner(), "GuardOff");

  // The agent's call fails while the page is open.
  const { failures } = (await host.request({ view: {} })).status.today;
  api.enqueue({ status: 503 });
  await host.web.turn([call("jev_decide", { state: "Help", question: "Urgent?" })]);
  const sent = api.stats.requests;
  await shows(banner(), /The last call failed\. The service is down.*HTTP 503/);
  await shows(page.locator(".jev-usage"), `of which ${failures + 1} failed. Tests, key checks and retries count too.`);
  assert.equal(api.stats.requests, sent);
});

test("a value is saved as meant when the dialog closes, or else is refused and kept", async (t) => {
  await open("en");
  await field("maxUsdPerDay").fill("$0.10");
  await page.keyboard.press("Escape");
  await openPage(page);
  await field("maxRequestsPerDay").fill("1,000");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await openPage(page);
  await shows(banner(), /of \$0\.10 · requests: \d+ of 1,000/);
  assert.deepEqual([saved().maxUsdPerDay, saved().maxRequestsPerDay], [0.1, 1000]);

  await field("maxUsdPerDay").fill("0,5");
  await page.keyboard.press("Escape");
  await shows(page.locator("#jev-toast"), /did not save a change.*“US dollars a day” must be a number, 0 or more/);
  t.diagnostic(`lowest contrast ${await checkLooks(page, "toast-en", page.locator("#jev-toast"))}`);
  await openPage(page);
  await shows(banner(), "Not saved: “US dollars a day”");
  await shows(rowOf(field("maxUsdPerDay")), "must be a number");
  assert.deepEqual([await field("maxUsdPerDay").inputValue(), saved().maxUsdPerDay], ["0,5", 0.1]);
  await page.getByRole("button", { name: "Discard this change" }).click();
  assert.equal(await field("maxUsdPerDay").inputValue(), "0.1");

  await enter(field("model"), "jev 1.14");
  await shows(rowOf(field("model")), '"jev 1.14" is not a model\'s name');
  assert.equal(saved().model, undefined);
});

test("the playground's text and a pasted key outlast leaving the section", async () => {
  await open("en");
  await page.locator(".jev-page textarea").fill('{"state": "mine"');
  await keyField().fill("not-entered-yet");
  await page.getByRole("dialog").getByRole("button", { name: "General" }).click();
  await page.locator(".jev-page").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "TypeSafe / Jev" }).click();
  assert.equal(await page.locator(".jev-page textarea").inputValue(), '{"state": "mine"');
  assert.equal(await keyField().inputValue(), "not-entered-yet");
  const kept = await page.evaluate(() => document.body.outerHTML + JSON.stringify([localStorage, sessionStorage]));
  assert.ok(!kept.includes("not-entered-yet"));
});

test("each service keeps its own address and model", async () => {
  await open("en", { settings: { model: "jev-1.13.0" } });
  const choose = async (name) => {
    await page.getByRole("button", { name, exact: true }).click();
    await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
    return [await field("baseUrl").inputValue(), await field("model").inputValue()];
  };
  assert.deepEqual(await choose("Ollama"), ["", ""]);
  await field("model").fill("tev1");
  await choose("OpenRouter");
  await page.reload();
  await openPage(page);
  assert.deepEqual(await choose("Ollama"), ["", "tev1"]);
  assert.deepEqual(await choose("Your own address"), [api.url, "jev-1.13.0"]);
  await shows(rowOf(keyField()), "Stored for this address only");
});

/** Waits for the text, and checks that no run of English words came with it. */
async function showsInChinese(place, text) {
  await shows(place, text);
  assert.doesNotMatch(await place.innerText(), /[a-z]+ [a-z]+ [a-z]+/i);
}

test("mistakes in the playground are in Chinese, and are placed by characters", async () => {
  await open("zh");
  const asking = (question) => JSON.stringify({ state: "客户很生气", questions: { 部门: question } });
  for (const [request, expected] of [
    ['{"state": "客户很生气"，"questions": {}}', "（第 1 行第 18 列）：这里用了全角的 ，，请改成半角的 ,"],
    ['{\n"state": "客户很生气” }', "（第 2 行第 16 列）：这里用了全角的 ”"],
    ['{"state": "客户很生气" "questions": {}}', "（第 1 行第 19 列）：此处应为 , 或 }"],
    ["", "内容不完整"],
    ["[]", "请求不是 JSON 对象"],
    ['{"问题": 1}', '字段 "问题" 无法识别'],
    [asking({ type: "choice", criteria: ["账务"] }), '问题 "部门"：需要 2 至 255 个选项，现有 1 个。'],
    [asking({ type: "choice", criteria: ["{count}", "{count}"] }), '有两个选项都叫 "{count}"'],
    [asking({ type: "选择" }), '"type" 必须是'],
    [asking({ type: "noul" }), '缺少 "instructions"'],
  ]) {
    await page.locator(".jev-page textarea").fill(request);
    await showsInChinese(page.locator(".jev-playground .jev-problem"), expected);
  }
});

test("field errors, key checks, caps and outages are in Chinese", async () => {
  await open("zh", { settings: { guard: "shadow" } });
  for (const [name, text, expected] of [
    ["baseUrl", "api.example.com", "服务地址必须以 https:// 或 http:// 开头"],
    ["model", "杰夫", '"杰夫" 不是有效的模型名称'],
    ["maxRequestsPerDay", "-1", "“每日请求数”必须是不小于 0 的整数"],
    ["guardAskAt", "70", "“守卫：请求批准阈值”必须是介于 0 和 1 之间的概率"],
  ]) {
    await enter(field(name), text);
    await showsInChinese(rowOf(field(name)), expected);
    await page.getByRole("button", { name: "放弃这次修改" }).click();
  }
  for (const [key, expected] of [
    ["a-wrong-key", /没有保存任何内容。.*拒绝了密钥/],
    ["密钥", "含有空格、换行或非 ASCII 字符"],
  ]) {
    await enter(keyField(), key);
    await showsInChinese(rowOf(keyField()), expected);
  }
  await keyField().fill("");
  for (const [reply, expected] of [
    [{ status: 503 }, "过载或已停止服务"],
    [{ status: 402 }, "账户余额已用完"],
    [{ status: 429 }, "正在限流"],
    [{ status: 404 }, "不是 System One 接口"],
    [{ fault: "reset" }, "连接被中断"],
  ]) {
    api.enqueue(reply);
    await testConnection();
    await showsInChinese(banner(), expected);
  }
  await host.request({ save: { timeoutMs: 100 } });
  api.enqueue({ fault: "stall" });
  await testConnection();
  await showsInChinese(banner(), /未在 100 毫秒内回答.*“超时（毫秒）”/);

  await enter(field("maxUsdPerDay"), "0");
  await showsInChinese(banner(), /尚未就绪.*请调高“每日花费（美元）”/);
  await page.getByRole("button", { name: "提问", exact: true }).click();
  await showsInChinese(page.locator(".jev-playground .jev-problem"), "可能超出每日限额");

  writeFileSync(settingsFile(), "{");
  await showsInChinese(banner(), "已损坏，请修复或删除");
  rmSync(settingsFile());
});

test("the chart has a scale, and the whole page can be read in each language, theme and width", async (t) => {
  await open("en", { settings: { guard: "enforce", maxUsdPerDay: 2.5, maxRequestsPerDay: 5000 } });
  const ledger = new DatabaseSync(join(host.jevHome, "ledger.db"), { timeout: 5000 });
  const { today } = ledger.prepare("SELECT max(day) AS today FROM spend").get();
  const add = ledger.prepare("INSERT INTO spend VALUES (?, 'custom', 'jev-latest', 'ask', ?, 0, ?, 0, ?, 0)");
  for (let daysAgo = 1; daysAgo < 27; daysAgo += 1) {
    const requests = 8 + ((daysAgo * 23) % 41);
    add.run(today - daysAgo, requests, 600 * requests, 25_200 * requests);
  }
  ledger.close();
  await shows(page.locator(".jev-y-axis"), "30,00015,0000");
  await page.getByRole("slider", { name: "Input tokens by day" }).press("ArrowLeft");
  await page.getByText("requests: 31 · tokens: 18,600 · $0.000781").waitFor();

  for (const language of ["en", "zh"]) {
    await open(language);
    await page.locator(".jev-page summary").click();
    await page.locator(".jev-playground button").click();
    await page.locator(".jev-playground .jev-card").waitFor();
    await testConnection();
    await shows(banner(), "jev-1.14.0");
    const working = await checkLooks(page, `working-${language}`, page.locator(".jev-page"), 5000);

    api.enqueue({ status: 503 });
    await testConnection();
    await shows(banner(), "HTTP 503");
    await enter(keyField(), "a-wrong-key");
    await enter(field("maxUsdPerDay"), "2,5");
    await page.locator(".jev-page textarea").fill('{"state"：1}');
    await page.locator(".jev-problem").nth(2).waitFor();
    const failing = await checkLooks(page, `failing-${language}`, page.locator(".jev-page"), 5000);
    t.diagnostic(`lowest contrast ${Math.min(working, failing)}`);
  }
});
