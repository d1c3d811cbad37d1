// Our form, tab, replies and approvals in OpenClaw's real Control UI. JEV_SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { DOWN, echo, ran, rate } from "../support/guard.mjs";
import { createOpenClaw, pluginSettings } from "../support/hosts/openclaw.mjs";
import { call } from "../support/llm.mjs";
import { measureText } from "../support/measure-text.mjs";
import { packTarball } from "../support/package.mjs";
import { until } from "../support/process.mjs";
import { scratch } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const KEY = "ts-screens-key-4d1e8a60c3";
const SESSION = "agent:main:main";
const PICTURES = process.env.JEV_SCREENSHOTS;
let api, host, gateway, browser, page;

const settings = () => host.readConfig().plugins.entries["jev-decisions"].config;
const set = (changes) => gateway.patchConfig(pluginSettings(changes));
const command = async (line) => (await gateway.command(`/jev ${line}`, { session: SESSION })).reply;
const tab = () => page.frameLocator("iframe:visible");
const visit = (path) => page.goto(`${gateway.url}${path}#token=${gateway.token}`);

/** Runs `check` in each theme and at each width, and leaves the page light and wide. */
async function inEachLook(name, check) {
  for (const width of [560, 1280]) {
    for (const colorScheme of ["dark", "light"]) {
      await page.setViewportSize({ width, height: 1000 });
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme-mode=${colorScheme}]`).waitFor();
      await check?.(colorScheme);
      if (PICTURES)
        await page.screenshot({ path: join(PICTURES, `${name}-${colorScheme}-${width}.png`), animations: "disabled" });
    }
  }
}

const scrollsSideways = (element) => element.scrollWidth > element.clientWidth;
const tabHasTheme = (theme) =>
  until(
    () =>
      tab()
        .locator("html")
        .evaluate(({ style }, theme) => style.colorScheme === theme, theme),
    `a ${theme} tab`,
  );

async function tabIsReadable(theme) {
  await tabHasTheme(theme);
  const measured = await tab().locator("body").evaluateAll(measureText);
  assert.ok(measured.length > 10);
  assert.deepEqual(
    measured.filter(({ contrast, isCut }) => contrast < 4.5 || isCut),
    [],
  );
  assert.equal(await tab().locator("html").evaluate(scrollsSideways), false);
}

before(async () => {
  const answer = (question, about) => (/SAFE|RISKY|RUINOUS/.test(about.state) ? rate(question, about) : undefined);
  api = await startServer({ key: KEY, answer });
  host = await createOpenClaw({ env: { JEV_HOME: scratch() } });
  await host.install(await packTarball());
  // As an earlier form could save them.
  host.configure(pluginSettings({ service: "TypeSafe ", model: "", baseUrl: "", maxRetries: 0 }));
  [gateway, browser] = await Promise.all([host.startGateway(), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
  page.setDefaultTimeout(30_000);
});

after(() => Promise.all([browser?.close(), host?.close(), api?.close()]));

test("the tab of a first run says what to do, and shows no empty chart", async () => {
  assert.equal((await fetch(`${gateway.url}/plugins/jev-decisions/status`)).status, 401);
  await visit("/plugin?plugin=jev-decisions&id=status");
  await tab().locator("code", { hasText: "openclaw jev login" }).waitFor();
  const text = await tab().locator("body").innerText();
  assert.match(text, /Not ready\. There is no key.*Settings → Plugins.*The guard is off.*No calls yet/s);
  assert.doesNotMatch(text, /`|by day|By feature/);
  await inEachLook("tab-empty", tabIsReadable);
});

test("the form shows defaults, refuses slips, and takes what is meant", async () => {
  await set({ service: null });
  await visit("/settings/plugins/jev-decisions?view=settings");
  const field = (label) => page.getByLabel(label, { exact: true });
  const type = async (label, text) => {
    await field(label).fill(text);
    await field(label).blur();
  };
  await field("Service").waitFor();
  assert.match(await field("Service").innerText(), /^Automatic\s+typesafe\s+openrouter\s.*embedded$/s);
  await inEachLook("form");
  for (const [label, choice] of [
    ["Guard", "off"],
    ["Guard: service down", "ask"],
    ["Guard: nobody to ask", "deny"],
  ]) {
    const choices = page.locator("wa-radio-group").filter({ has: page.getByText(label, { exact: true }) });
    assert.equal((await choices.locator(".settings-segmented__btn--active").innerText()).trim(), choice);
  }

  const { maxRetries: _cleared, ...saved } = settings();
  for (const [label, slip] of [
    ["Base URL", "api.example.com"],
    ["Model", "jev 1.14"],
    ["Requests a day", "-1"],
    ["US dollars a day", "1,5"],
    ["Guard: ask at", "70"],
  ]) {
    await type(label, slip);
    assert.equal(await field(label).inputValue(), "", `${label} shows a value that was not saved`);
  }
  await inEachLook("form-guard", () => field("Guard: ask at").scrollIntoViewIfNeeded());
  /** The host redraws the form after each save, which can wipe what was typed meanwhile. */
  async function enter(label, text, isSaved) {
    const saveOrRetype = async () => isSaved() || ((await field(label).inputValue()) !== text && type(label, text));
    await until(saveOrRetype, `${label} was saved`, 30_000);
  }
  await field("Service").selectOption({ label: "typesafe" });
  await until(() => settings().service, "the service was saved", 30_000);
  await enter("Retries", "", () => !("maxRetries" in settings()));
  await enter("US dollars a day", "$0.10", () => settings().maxUsdPerDay);
  await enter("Input tokens a day", "100,000", () => settings().maxInputTokensPerDay);
  await enter("Guard: deny at", "0.95", () => settings().guardDenyAt);
  const typed = { service: "typesafe", maxUsdPerDay: "$0.10", maxInputTokensPerDay: "100,000", guardDenyAt: 0.95 };
  assert.deepEqual(settings(), { ...saved, ...typed });
  // A command fails while the host loads the plugin again.
  const isInForce = async () => /Left today: 100000 input tokens, \$0\.10/.test(await command("status").catch(String));
  await until(isInForce, "the caps were in force", 30_000);
});

test("the tab and the chat follow the key, the service, the caps and the guard, and send nothing", async () => {
  await set({ baseUrl: `${api.url}/v1`, apiKey: KEY, guard: "enforce", maxRetries: 0 });
  await visit("/plugin?plugin=jev-decisions&id=status");
  async function bothSay(pattern) {
    const sent = api.stats.requests;
    await tab().getByRole("link", { name: "Refresh" }).click();
    await tab().getByText(pattern).waitFor();
    assert.match(await command("status"), pattern);
    assert.equal(api.stats.requests, sent);
  }
  await bothSay(/^Configured, and not tested/);
  api.set({ key: "another" });
  assert.match(await command("test"), /refused the key.*Settings → Plugins → Jev decisions/);
  await bothSay(/^Failing.*key was missing or refused \(HTTP 401\)/);
  await inEachLook("tab-failing", tabIsReadable);
  api.set({ key: KEY, reply: DOWN });
  await command("test");
  await bothSay(/^Failing.*down or out of reach \(HTTP 503\)/);
  api.set({ reply: undefined });
  await command("playground The site is down");
  await bothSay(/^Ready\. The last call succeeded at [\d-]+ [\d:]+/);
  await bothSay(/The guard is enforcing/);
  await inEachLook("tab-ready", tabIsReadable);
  assert.match(await tab().locator(".scale").innerText(), /^\d+00\s+\d+0\s+0$/);
  const [period] = /The last \d+ days/.exec(await command("usage"));
  await tab().getByRole("heading", { name: period }).waitFor();

  await set({ maxRequestsPerDay: 1 });
  await bothSay(/^Not ready\. The daily cap of 1 request .* "Requests a day"/);
  await set({ maxRequestsPerDay: null });
});

test("an approval shows the command, without its secret, and the reason", async () => {
  await visit("/chat/main");
  const steps = [`${echo("RISKY")} ${KEY}`, echo("RUINOUS")].map((command) => call("exec", { command }));
  const turn = gateway.turn(steps, { session: SESSION });
  const card = page.locator(".exec-approval-command");
  assert.match(await card.innerText(), /this call is high-risk \(80%\).*exec: echo ran-RISKY-planted \[REDACTED/s);
  await inEachLook("approval-in-chat");
  const row = page.locator(".sidebar-approval-row");
  await inEachLook("approval-in-inbox", async () => {
    if (!(await row.isVisible())) {
      if (page.viewportSize().width === 560) await page.locator(".chat-pane__nav-toggle:visible").click();
      await page.locator(".sidebar-issues-button:visible").click();
    }
    assert.match(await row.innerText(), /Risky exec: echo ran-RISKY-planted \[REDACTED/);
  });
  await row.getByRole("button", { name: /Deny/ }).click();
  await page.keyboard.press("Escape");
  assert.deepEqual(ran(await turn), [false, false]);
});

test("replies keep their text and fit a phone", async () => {
  const questions = { __init__: { type: "noul", instructions: "So?" } };
  await visit("/chat/main");
  for (const [line, shown] of [
    [`playground ${JSON.stringify({ state: "x", questions })}`, /^__init__: yes/],
    ["guard", /when +tool +action +risk\n.*exec +denied +1\.00 0\.98 1\.00\n.*exec +refused/],
    ["status", /Left today: \d+ input tokens, \$0\.09/],
    ["usage", /day +requests +failed/],
  ]) {
    await command(line);
    const reply = page.locator(".chat-group.assistant .chat-text").last();
    await until(async () => shown.test(await reply.innerText()), `the reply to ${line}`, 10_000);
    await inEachLook(`reply-${line.split(" ")[0]}`, async () => {
      await reply.scrollIntoViewIfNeeded();
      for (const code of await reply.locator("pre, pre > code").all())
        assert.equal(await code.evaluate(scrollsSideways), false);
    });
  }
});

test("the tab takes the Control UI's theme over the system's", async () => {
  await page.evaluate(() => {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith("openclaw.control.settings")))
      localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), themeMode: "dark" });
  });
  await visit("/plugin?plugin=jev-decisions&id=status");
  await tabIsReadable("dark");
});
