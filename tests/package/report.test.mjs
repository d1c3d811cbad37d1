// The calibration report in a real browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../support/browser.mjs";
import { jev } from "../support/cli.mjs";
import { scratch } from "../support/scratch.mjs";

test("it draws three charts, loads nothing, fits a phone and shows ids as text", async (t) => {
  const id = "<img src=x onerror=alert(1)>";
  const rows = Array.from({ length: 300 }, (_, n) => ({ id, score: (n % 100) / 100, label: (n * 37) % 100 < n % 100 }));
  const cwd = scratch({ "scores.json": rows });
  assert.equal((await jev(["calibrate", "scores.json", "--report", "report.html"], { cwd })).code, 0);

  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 380, height: 700 } });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto(pathToFileURL(join(cwd, "report.html")).href);
  const titles = await page.locator("figure:has(svg polyline.data) h2").allTextContents();
  assert.deepEqual(titles, ["Reliability", "Precision and recall", "Coverage and error"]);
  assert.deepEqual([loaded.length, await page.locator("img").count()], [1, 0]);
  assert.equal(await page.getByRole("cell", { name: id }).count(), 10);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
