// Moving from another plugin, replies and approvals, in DSH's real web profile.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { rate } from "../support/guard.mjs";
import { createDsh } from "../support/hosts/dsh.mjs";
import { call } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { KEY } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";
import { startServer } from "../support/server.mjs";

const OLD = "dsh-typesafe-ask";
let api, dsh, web, browser, page;

const configure = (id, config) =>
  writeFiles(dsh.home, { "profiles/web/cordis.patch.yml": `- id: ${id}\n  config: ${JSON.stringify(config)}\n` });
async function command(line) {
  const args = { agentId: await web.newSession(), line, images: [] };
  return (await web.rpc("commands/execute", { args })).result.text;
}
async function type(line) {
  await page.locator("textarea:enabled").first().fill(line);
  await page.keyboard.press("Enter");
}

before(async () => {
  const answer = (question, about) => (/RISKY/.test(about.state) ? rate(question, about) : undefined);
  api = await startServer({ key: KEY, answer });
  dsh = await createDsh({ env: { TYPESAFE_BASE_URL: api.url, TYPESAFE_API_KEY: KEY } });
  browser = await launchChromium();
});

after(() => Promise.all([browser?.close(), dsh?.close(), api?.close()]));

test("status names an old plugin's row until it is renamed, and its pinned model then holds", async () => {
  const standIn = scratch({
    "package.json": { name: OLD, version: "1.0.0", type: "module", dsh: { bundle: { patch: "./cordis.patch.yml" } } },
    "cordis.patch.yml": [{ insert: [{ id: OLD, name: OLD }] }],
    "index.js": "export function apply() {}",
  });
  await dsh.install(`file:${standIn}`, "web");
  configure(OLD, { model: "jev-1.13.0" });
  await dsh.cli(["plugin", "--profile", "web", "remove", OLD]);
  await dsh.install(await packTarball(), "web");
  web = await dsh.startWeb();
  assert.match(await command("/jev status"), /the row `- id: dsh-typesafe-ask`.*Rename it.*Model: jev-latest/s);

  await web.stop();
  configure("jev-decisions", { model: "jev-1.13.0", guard: "enforce", maxRequestsPerDay: 2 });
  web = await dsh.startWeb();
  assert.match(await command("/jev test"), /^It works: jev-1\.13\.0/);
  assert.match(await command("/jev status"), /^Ready\. .*\n\nService.*Left today: 1 request.*is enforcing/s);
});

test("an approval shows the main argument as text, without its secret, and the reason", async () => {
  page = await browser.newPage({ viewport: { width: 560, height: 860 }, locale: "en-US" });
  page.setDefaultTimeout(30_000);
  await page.goto(web.url);
  const turn = dsh.llm.script([call("write", { file_path: "<b>RISKY.txt", content: KEY }), "Stopped."]);
  await type(turn.prompt);
  const shown = await page.locator("[data-approval-scroll]").innerText();
  assert.match(shown, /is high-risk \(80%\)\. write: <b>RISKY\.txt with \{"content":"\[REDACTED/);
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByText("Stopped.").first().waitFor();
  assert.match(turn.results[0], /The operator refused it/);
  assert.doesNotMatch(turn.results[0], /RISKY/);
});

test("a reply of one line can be opened, and names the field to change", async () => {
  await type("/jev test");
  await page.getByText(/could pass the daily cap/).click();
  assert.match(await page.locator("pre", { hasText: "daily cap" }).innerText(), /Raise "Requests a day".*tomorrow/);
});
