// npm test [-- --quick | -- STEP...]: sets up the toolchain and runs the checks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { checkFingerprint, filesUnder } from "./lib/fingerprint.mjs";
import { main, root, run } from "./lib/run.mjs";
import { chromiumFlags, useBrowsers, useToolchain, WASM_TARGET } from "./lib/toolchain.mjs";

const CRATES = [root, join(root, "embedded"), join(root, "workbook")];
const QUICK = ["lint", "stage", "types", "native", "e2e"];

/** These keep Firefox on loopback. */
const FIREFOX_PREFERENCES = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.type": 0,
  "toolkit.telemetry.enabled": false,
};

function lint() {
  run("biome", ["check", "--error-on-warnings"]);
  for (const cwd of CRATES) {
    /** @param {string[]} targets */
    const clippy = (...targets) => run("cargo", ["clippy", "--locked", ...targets, "--", "-D", "warnings"], { cwd });
    run("cargo", ["fmt", "--check"], { cwd });
    clippy("--all-targets");
    clippy("--target", WASM_TARGET, "--lib", ...(cwd === root ? ["--test", "browser"] : []));
  }
}

/** The tests that read labelled data are marked as ignored, which is how they are reported where it is missing. */
function nativeTests() {
  const hasData = existsSync(join(root, "..", "shared", "data"));
  for (const cwd of CRATES)
    run("cargo", ["test", "--locked", "--", ...(hasData ? ["--include-ignored"] : [])], { cwd });
}

/** The native tests try only the first 1,000 schedules of faults. */
function wholeSimulation() {
  const env = { ...process.env, JEV_SCHEDULES: "10000" };
  run("cargo", ["test", "--locked", "--test", "core", "simulation"], { env });
}

/**
 * @param {(file: string) => boolean} wanted
 * @param {string[]} flags
 */
function testArguments(wanted, ...flags) {
  const files = filesUnder("tests").filter((file) => file.endsWith(".test.mjs") && wanted(file));
  if (files.length === 0) throw new Error("No test files were found.");
  return ["--test", "--test-reporter=spec", ...flags, ...files];
}

/** @param {Parameters<typeof testArguments>} choice */
const nodeTests = (...choice) => run("node", testArguments(...choice));

async function browserTests() {
  const { chromedriver, geckodriver } = useBrowsers();
  const capabilities = join(root, "build", "webdriver.json");
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(
    capabilities,
    JSON.stringify({
      "goog:chromeOptions": { args: chromiumFlags },
      "moz:firefoxOptions": { prefs: FIREFOX_PREFERENCES },
    }),
  );
  const server = spawn("node", ["tests/support/server.mjs", "--cors"], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const lines = createInterface(server.stdout);
    const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    if (!url) throw new Error("The test server did not start.");
    const env = {
      ...process.env,
      JEV_TEST_SERVER: url,
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    };
    for (const driver of [{ CHROMEDRIVER: chromedriver }, { GECKODRIVER: geckodriver }])
      run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "browser"], { env: { ...env, ...driver } });
  } finally {
    server.kill();
  }
}

/** Folders of tests with a step of their own. The step `package` runs the others. */
const OWN_STEP = ["e2e", "environments", "nodes", "hosts", "agents"];
/** @param {string} folder */
const isIn = (folder) => (/** @type {string} */ file) => file.startsWith(`tests/${folder}/`);

/** @type {Record<string, () => unknown>} */
const steps = {
  dist: checkFingerprint,
  lint,
  stage: () => run("node", ["scripts/stage.mjs"]),
  types: () => run("tsc", []),
  native: nativeTests,
  simulation: wholeSimulation,
  e2e: () => nodeTests(isIn("e2e")),
  package: () => nodeTests((file) => !OWN_STEP.some((folder) => isIn(folder)(file))),
  environments: () => nodeTests(isIn("environments")),
  nodes: () => nodeTests(isIn("nodes")),
  // A host takes a whole core, and a gateway's deadlines do not allow for sharing it.
  hosts: () => nodeTests(isIn("hosts"), "--test-concurrency=1"),
  agents: () => run("node", ["tests/support/agents/isolate.mjs", "node", ...testArguments(isIn("agents"))]),
  browser: browserTests,
};

function chosenSteps() {
  const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
  const all = Object.keys(steps);
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no step "${unknown}". The steps are: ${all.join(", ")}.`);
  const chosen = [...(values.quick ? QUICK : []), ...positionals];
  return all.filter((name) => chosen.length === 0 || chosen.includes(name));
}

await main(async () => {
  const names = chosenSteps();
  await useToolchain();
  const summary = [];
  for (const name of names) {
    console.error(`\n== ${name}`);
    const started = performance.now();
    const seconds = () => `${Math.round((performance.now() - started) / 1000)} s`;
    try {
      await steps[name]?.();
      summary.push(`ok      ${name} (${seconds()})`);
    } catch (error) {
      summary.push(`FAILED  ${name} (${seconds()}): ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
      // Later steps would test whatever was staged before.
      if (name === "stage") break;
    }
  }
  console.error(`\n${summary.join("\n")}`);
});
