// The reports of `calibrate` and `compare` in a real browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../support/browser.mjs";
import { jev } from "../support/cli.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Writes a command's report and opens it on a phone, where it must fit, load nothing and hold no element of a row's. */
async function openReport(t, args, options) {
  const { code, stderr } = await jev([...args, "--report", "report.html"], options);
  assert.equal(code, 0, stderr);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 380, height: 700 } });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto(pathToFileURL(join(options.cwd, "report.html")).href);
  assert.deepEqual([loaded.length, await page.locator("img, script, [onerror]").count()], [1, 0]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  return page;
}

test("ready scores get three charts, each with the threshold marked, and ids that are text", async (t) => {
  const rows = times(300, (n) => ({ id: MARKUP, score: (n % 100) / 100, label: (n * 37) % 100 < n % 100 }));
  const page = await openReport(t, ["calibrate", "scores.json"], { cwd: scratch({ "scores.json": rows }) });
  const titles = await page.locator("figure:has(polyline.data):has(.chosen) h2").allTextContents();
  assert.deepEqual(titles, ["Reliability", "Precision and recall", "Coverage and error"]);
  assert.equal(await page.getByRole("cell", { name: MARKUP }).count(), 10);
});

// Every tenth row is labelled with the second option, and the model is unsure of just those.
const OPTIONS = ["billing", `'" onerror="${MARKUP}`];
const tickets = times(200, (n) => ({ body: `${n} ${MARKUP}${"long".repeat(80)}`, label: OPTIONS[+(n % 10 === 0)] }));
function answer({ instructions }, { state }) {
  if (Number.parseInt(state, 10) % 10) return [0.95, 0.05];
  return instructions === "Better?" ? [0.4, 0.6] : [0.6, 0.4];
}
const ASK = ["in.json", "-q", "Team?", ...OPTIONS.flatMap((option) => ["--options", option])];

test("a choice's report opens with what to expect, and then shows what is confused and the rows' text", async (t) => {
  const { env } = await serverFor(t, { answer });
  const page = await openReport(t, ["calibrate", ...ASK], { env, cwd: scratch({ "in.json": tickets }) });
  const opening = await page.locator("body > :first-child").textContent();
  assert.equal(opening, "90% of rows are decided automatically, and 100% of those are right (96 to 100%).");
  assert.equal(await page.getByText("Target: at least 90% of accepted rows are right.").count(), 1);
  const headings = await page.locator("h2").allTextContents();
  assert.deepEqual(headings.slice(0, 4), ["Most confused", "Confusion matrix", "Worst misses", "Statistics"]);
  assert.equal(await page.locator("td.t", { hasText: MARKUP }).count(), 10);
});

test("a comparison opens with its verdict, and shows the flipped rows as text", async (t) => {
  const { env } = await serverFor(t, { answer });
  const page = await openReport(t, ["compare", ...ASK, "-q", "Better?"], { env, cwd: scratch({ "in.json": tickets }) });
  assert.equal(await page.locator("h1").textContent(), "B is better than A.");
  assert.equal(await page.locator("td.t", { hasText: MARKUP }).count(), 20);
});
