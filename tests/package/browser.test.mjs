// The browser entry in a real page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { test } from "node:test";
import { launchChromium } from "../support/browser.mjs";
import { listen } from "../support/listen.mjs";
import { staged } from "../support/package.mjs";
import { KEY, serverFor, ticket } from "../support/requests.mjs";

const TYPES = { "browser.js": "text/javascript", "core.wasm": "application/wasm" };

test("a page asks, is refused a redirect, and cancels", async (t) => {
  const server = await serverFor(t, { cors: true });
  const site = await listen(
    createServer(({ url }, response) => {
      const type = TYPES[basename(url)];
      response
        .setHeader("content-type", type ?? "text/html")
        .end(type ? readFileSync(staged("dist", basename(url))) : "");
    }),
  );
  const browser = await launchChromium();
  t.after(() => browser.close().then(site.close));
  const page = await browser.newPage();
  await page.goto(site.url);
  const ask = (abortAfterMs = 60_000) =>
    page.evaluate(
      async ([options, request, abortAfterMs]) => {
        const { createClient } = await import("/browser.js");
        const asked = createClient(options).ask(request, { signal: AbortSignal.timeout(abortAfterMs) });
        return asked.then(
          ({ answers }) => answers.team.choice,
          ({ code }) => code,
        );
      },
      [{ baseUrl: server.url, apiKey: KEY }, ticket, abortAfterMs],
    );
  assert.equal(await ask(), "billing");
  const mapped = await page.evaluate(
    async ([options, job]) => (await import("/browser.js")).createClient(options).map(job),
    [
      { baseUrl: server.url, apiKey: KEY },
      { rows: ["one", "two"], questions: ticket.questions },
    ],
  );
  assert.equal(mapped.results[1].answers.team.choice, "billing");
  server.enqueue({ redirect: `${server.url}/v1/systemone` });
  assert.equal(await ask(), "configuration");
  server.enqueue({ fault: "stall" });
  assert.equal(await ask(500), "cancelled");
});
