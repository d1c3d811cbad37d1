// What no command may replace with its output.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const files = { "in.csv": "label,text\n1,One\n0,Two\n", "notes.txt": "Mine\n", empty: "" };

for (const command of [
  ["gate", "Is tidy", "--file", "in.csv", "--sarif"],
  ["map", "in.csv", "-q", "So?", "--out"],
  ["calibrate", "in.csv", "-q", "So?", "--report"],
  ["calibrate", "in.csv", "-q", "So?", "--save"],
  ["calibrate", "in.csv", "-q", "So?", "--out"],
]) {
  test(`${command[0]} ${command.at(-1)} replaces no input, link, pipe or stranger's file, and says so before asking`, async (t) => {
    const { env, requests } = await serverFor(t);
    const cwd = scratch(files);
    symlinkSync("empty", join(cwd, "link"));
    symlinkSync("nowhere", join(cwd, "dangling"));
    execFileSync("mkfifo", [join(cwd, "fifo")]);
    const snapshot = () =>
      readdirSync(cwd).map((name) => {
        const { ino, size } = lstatSync(join(cwd, name));
        return [name, ino, size];
      });
    const before = snapshot();
    for (const [path, message] of [
      ["./in.csv", /is the input/],
      ["link", /is a symbolic link/],
      ["dangling", /is a symbolic link/],
      ["fifo", /or a device/],
      ["notes.txt", /exists/],
    ]) {
      const { code, stderr } = await jev([...command, path], { env, cwd });
      assert.deepEqual([code, message.test(stderr)], [2, true], stderr);
    }
    assert.deepEqual([snapshot(), requests.length], [before, 0]);
  });
}

test("--sarif takes the place of an empty file and of its own earlier log", async (t) => {
  const { env } = await serverFor(t);
  const cwd = scratch(files);
  for (const rule of ["First", "Second"]) {
    assert.equal((await jev(["gate", rule, "-f", "in.csv", "--sarif", "empty"], { env, cwd })).code, 0);
    assert.equal(JSON.parse(readFileSync(join(cwd, "empty"))).runs[0].tool.driver.rules[0].shortDescription.text, rule);
  }
});

test("calibrate replaces an earlier policy and report, even if they were edited", async (t) => {
  const { env } = await serverFor(t, { answer: (_, { state }) => (state.startsWith("1") ? 0.9 : 0.1) });
  const rows = Array.from({ length: 80 }, (_, n) => `${n % 2},${n % 2} of row ${n}\n`);
  const cwd = scratch({ "in.csv": `label,text\n${rows.join("")}` });
  const paths = ["policy.json", "report.html"].map((name) => join(cwd, name));
  for (let run = 0; run < 2; run++) {
    const { code } = await jev(["calibrate", "in.csv", "-q", "So?", "--save", paths[0], "--report", paths[1]], {
      env,
      cwd,
    });
    assert.equal(code, 0);
    for (const path of paths) {
      const text = readFileSync(path, "utf8");
      assert.ok(!text.endsWith("\t"));
      writeFileSync(path, `${text}\t`);
    }
  }
});
