// In the hosts, a key stays with the address that the user saw beside it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { credentialStore, standInDsh } from "../support/hosts/stand-in.mjs";
import { network, standInOpenClaw } from "../support/hosts/stand-in-openclaw.mjs";
import { until } from "../support/process.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

test("a stale tab of DSH's page neither removes nor replaces another address's key", async (t) => {
  const [first, second] = [await serverFor(t), await serverFor(t)];
  const credentials = credentialStore();
  const { page } = await standInDsh({ services: { credentials } });
  const choose = async ({ url }) => (await page({ save: { baseUrl: url } })).reply.view.keyUrl;
  const [stale, url] = [await choose(first), await choose(second)];
  await page({ login: { key: KEY, url } });

  for (const request of [{ logout: { url: stale } }, { login: { key: "another-key", url: stale } }]) {
    const { message } = (await page(request)).failure;
    assert.ok(message.includes(first.url) && message.includes(second.url), message);
  }
  assert.deepEqual([Object.values(credentials.values), second.stats.requests], [[KEY], 1]);
  await page({ logout: { url } });
  assert.deepEqual(credentials.values, {});
});

for (const [place, rootDir, isInside] of [
  ["linked from a folder named git", "git/jev-decisions", false],
  ["installed", "own/extensions/jev-decisions", true],
  ["installed from git", "own/git/npm/jev-decisions", true],
]) {
  test(`under agent exec, a plugin that is ${place} finds OpenClaw's secret store`, async (t) => {
    const home = scratch({ "own/state/openclaw.sqlite": "" });
    const resolveConfiguredSecretInputString = t.mock.fn(async () => ({ value: KEY }));
    const { command } = await standInOpenClaw(t, {
      settings: { apiKey: { source: "store", provider: "default", id: "KEY" } },
      env: { OPENCLAW_STATE_DIR: join(scratch(), "openclaw-agent-exec-1") },
      sdk: { "secret-input-runtime": { resolveConfiguredSecretInputString } },
      host: { rootDir: join(home, rootDir) },
    });
    await command("status");
    const [{ env }] = resolveConfiguredSecretInputString.mock.calls[0].arguments;
    assert.equal(env.OPENCLAW_STATE_DIR, isInside ? join(home, "own") : undefined);
  });
}

// Starting the service marks this process as the gateway for good, so this test comes last.
test("a key typed into OpenClaw's form does not follow a change of Base URL, even before any call", async (t) => {
  const [first, second] = [await serverFor(t), await serverFor(t, { key: [KEY, "the-second-key"] })];
  const stateDir = scratch();
  const record = join(stateDir, "jev-decisions", "key-address.json");
  const settings = { baseUrl: `${first.url}/v1`, apiKey: KEY };
  const { command } = await standInOpenClaw(t, {
    settings,
    sdk: network,
    runtime: { state: { resolveStateDir: () => stateDir } },
    host: { registerService: ({ start }) => start() },
  });
  await until(() => existsSync(record), "the key's address was recorded", 20_000);
  assert.ok(!readFileSync(record, "utf8").includes(KEY));

  settings.baseUrl = `${second.url}/v1`;
  const refusal = await command("test");
  assert.ok(refusal.includes(first.url) && refusal.includes(second.url), refusal);
  assert.equal(second.stats.requests, 0);

  rmSync(record);
  await command("test");
  settings.apiKey = "the-second-key";
  await command("test");
  assert.deepEqual([first.stats.requests, second.stats.answered], [0, 2]);
});
