// Drives a page by sentences, with no selectors for its elements.
//
//   npm install PATH/TO/jev-decisions-0.2.0.tgz playwright-core && npx playwright-core install chromium
//   TYPESAFE_API_KEY=... node shop.mjs
//
// Set CHROMIUM to use a browser that is already installed. The embedded model is too weak for this.
// biome-ignore-all lint/performance/useDomNodeTextContent: only text that a user can see should be sent
import assert from "node:assert/strict";
import { createClient } from "jev-decisions";
import { chromium } from "playwright-core";

const coupon = "SPRING-4417";
// Were the page to repeat the coupon, it would be replaced before sending.
const jev = createClient({ secrets: [coupon] });

/** Runs in the page. It reads labels, and never what a field holds. */
function describe(element) {
  const editable = element.matches("input, textarea, select");
  const label = element.ariaLabel ?? (editable ? element.labels[0]?.firstChild?.textContent : element.innerText);
  const row = element.closest("li, tr");
  return {
    tag: element.localName,
    name: label?.trim().slice(0, 120),
    peers: row ? [row.innerText.slice(0, 80)] : [],
    editable,
    disabled: element.disabled,
  };
}

async function find(page, sentence) {
  const locators = await page.locator("a, button, input, select, textarea").filter({ visible: true }).all();
  const candidates = await Promise.all(
    locators.map(async (locator, at) => ({ id: String(at), locator, ...(await locator.evaluate(describe)) })),
  );
  const { id, probability, nearTie } = await jev.resolve({ sentence, candidates });
  assert.ok(id !== null && !nearTie, `No one element is "${sentence}".`);
  console.log(`found: ${sentence} (${probability})`);
  return locators[Number(id)];
}

async function expect(page, claim) {
  const { verdict, holds, contradicted } = await jev.judge({ claim, page: await page.innerText("body") });
  console.log(`${verdict}: ${claim} (holds ${holds}, contradicted ${contradicted})`);
  assert.equal(verdict, "pass");
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(new URL("shop.html", import.meta.url).href);
  await (await find(page, "the coupon field")).fill(coupon);
  await (await find(page, "the button that adds Oolong")).click();
  await expect(page, "The cart holds Oolong");
} finally {
  await browser.close();
}
