// The plugin in DSH's real web profile, in a real browser. JEV_SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { join } from "node:path";
import { launchChromium } from "../browser.mjs";
import { measureText } from "../measure-text.mjs";
import { packTarball } from "../package.mjs";
import { scratch } from "../scratch.mjs";
import { createDsh } from "./dsh.mjs";

export const LOCALES = { en: "en-US", zh: "zh-CN" };

export async function openPage(page) {
  await page.getByRole("button", { name: /^(Settings|设置)$/ }).click();
  await page.getByRole("button", { name: "TypeSafe / Jev" }).click();
  await page.locator(".jev-banner").waitFor();
}

/** `files` fill the workspace, and `config` is the plugin's. */
export async function startDshInBrowser({ files, config } = {}) {
  const jevHome = scratch();
  const dsh = await createDsh({ files, env: { JEV_HOME: jevHome } });
  await dsh.install(await packTarball(), "web");
  const [web, browser] = await Promise.all([dsh.startWeb({ config }), launchChromium()]);
  const pageErrors = [];
  return {
    dsh,
    web,
    jevHome,
    /** A new tab, in one of `LOCALES`. */
    async visit(language) {
      const context = await browser.newContext({ locale: LOCALES[language], viewport: { width: 1280, height: 860 } });
      const page = await context.newPage();
      page.setDefaultTimeout(10_000);
      page.on("pageerror", (error) => pageErrors.push(error.message));
      await page.goto(web.url);
      return page;
    },
    /** Sends a `PageRequest`, as another tab would. */
    async request(payload) {
      const body = JSON.stringify({ type: "client-request", rpcId: "id", method: "page", payload });
      const headers = { "content-type": "application/json" };
      const response = await fetch(`${web.url}/jev-decisions/page`, { method: "POST", headers, body });
      const { reply, failure } = (await response.json()).result.value;
      assert.equal(failure, undefined);
      return reply.view;
    },
    async close() {
      await Promise.all([browser.close(), dsh.close()]);
      assert.deepEqual(pageErrors, []);
    },
  };
}

/** Runs in the page. When its width changes, DSH fades its sidebar out and in, and the settings' dialog with it. */
async function cameToRest() {
  const isMoving = (animation) =>
    animation.playState === "running" && animation.effect.getComputedTiming().endTime < 1000;
  for (let quietFrames = 0; quietFrames < 15;) {
    await new Promise(requestAnimationFrame);
    quietFrames = document.getAnimations().some(isMoving) ? 0 : quietFrames + 1;
  }
}

/**
 * In both themes and at both widths, checks that all text in `parts` is whole and has a contrast of 4.5:1. Gives the
 * lowest contrast. For pictures the window is `height` tall, so that each holds a whole part.
 */
export async function checkLooks(page, name, parts, height = 1400) {
  let lowest = Infinity;
  const faults = [];
  for (const theme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(theme === "dark" ? "body[data-ds-dark-theme]" : "body:not([data-ds-dark-theme])").waitFor();
    for (const width of [560, 1280]) {
      await page.setViewportSize({ width, height: process.env.JEV_SCREENSHOTS ? height : 860 });
      await page.evaluate(cameToRest);
      const measured = await parts.evaluateAll(measureText);
      const place = `${name}-${theme}-${width}`;
      for (const [at, part] of process.env.JEV_SCREENSHOTS ? (await parts.all()).entries() : []) {
        const style = "[role=dialog] { height: calc(100vh - 48px) !important }";
        await part.screenshot({ path: join(process.env.JEV_SCREENSHOTS, `${place}-${at}.png`), style });
      }
      assert.ok(measured.length > 0, place);
      faults.push(
        ...measured.filter(({ contrast, isCut }) => contrast < 4.5 || isCut).map((text) => ({ place, ...text })),
      );
      lowest = Math.min(lowest, ...measured.map(({ contrast }) => contrast));
    }
  }
  await page.setViewportSize({ width: 1280, height: 860 });
  assert.deepEqual(faults.slice(0, 5), []);
  return lowest;
}
