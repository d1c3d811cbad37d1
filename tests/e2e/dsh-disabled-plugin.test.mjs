// No report says that a feature is at work while the plugin is switched off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { standInDsh } from "../support/hosts/stand-in.mjs";

const config = { guard: "enforce", auto: true };

for (const [how, options, line] of [
  ["the setting", { config: { ...config, enabled: false } }, "status"],
  ["a variable", { config, env: { DSH_JEV_ENABLED: "0" } }, "status"],
  ["/jev disable", { config }, "disable"],
]) {
  test(`switched off by ${how}, the guard and the hints say that they do nothing`, async () => {
    const { command } = await standInDsh(options);
    await command(line);
    assert.match(
      (await command("guard")).text,
      /^The guard is judging no calls, because jev-decisions is switched off/,
    );
    assert.match((await command("auto")).text, /none is given|hints are off/);
  });
}

test("switched on again, the guard says that it enforces", async () => {
  const { command } = await standInDsh({ config });
  await command("disable");
  await command("enable");
  assert.match((await command("guard")).text, /^The guard is enforcing/);
});
