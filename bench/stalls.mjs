// How long each real host's event loop is held during a tool call, and how much of that is the plugin's doing.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../scripts/lib/run.mjs";
import { embeddedEnv } from "../tests/support/embedded.mjs";
import { createDsh } from "../tests/support/hosts/dsh.mjs";
import { createOpenClaw, pluginSettings } from "../tests/support/hosts/openclaw.mjs";
import { call } from "../tests/support/llm.mjs";
import { packTarball } from "../tests/support/package.mjs";
import { writeFiles } from "../tests/support/scratch.mjs";
import { startServer } from "../tests/support/server.mjs";
import { printTable } from "./support/measure.mjs";
import { longestStall } from "./support/stalls.mjs";

/** Lets a host finish its own start-up work first. */
const SETTLE_MS = 10_000;
/** Ten times the number that OpenClaw ships. */
const SKILLS = 200;
const ticket = JSON.parse(readFileSync(join(root, "examples", "ticket.json"), "utf8"));
const skill = (n) => [`.agents/skills/s${n}/SKILL.md`, `---\nname: s${n}\ndescription: Does job ${n}\n---\n\nSteps.\n`];
const files = { "note.txt": "A note.", ...Object.fromEntries(Array.from({ length: SKILLS }, (_, n) => skill(n))) };
const server = await startServer();
const tarball = await packTarball();

/** `start` gives the running host, and a function that switches it to the embedded model. */
async function measure(name, create, read, start) {
  const host = await create({ files, env: await embeddedEnv() });
  const { running, useEmbedded } = await start(host, () => {
    host.env.NODE_OPTIONS += ` --require ${JSON.stringify(join(root, "bench", "support", "stall-probe.cjs"))}`;
  });
  const probe = /stall probe at (\S+)/.exec(running.server.stderr + running.server.stdout)[1];
  const rows = [];
  const begin = () => fetch(`${probe}/start`);
  const end = async (what) => {
    const { whole, ours, oursOnCpu } = longestStall(await (await fetch(`${probe}/stop`)).json());
    rows.push([name, what, whole, ours, oursOnCpu]);
  };
  /** From the model's call of a tool until it has the result. */
  async function during(what, toolCall, expected) {
    const { results } = await running.turn([() => begin().then(() => toolCall), () => end(what).then(() => "Done.")]);
    if (!expected.test(results[0])) throw new Error(results[0]);
  }

  await sleep(SETTLE_MS);
  await begin();
  await running.turn([read]);
  await end("A whole first turn, with none of our tools");
  await during("The host's own `read`", read, /A note/);
  await during("First `typesafe_ask`", call("typesafe_ask", ticket), /^team: /);
  await during("Second `typesafe_ask`", call("typesafe_ask", { ...ticket, state: "Hello." }), /^team: /);
  await during(
    `First \`jev_find_skill\`, ${SKILLS} skills in the workspace`,
    call("jev_find_skill", { query: "Job 1" }),
    /skill/,
  );
  await during("Second `jev_find_skill`", call("jev_find_skill", { query: "Job 2" }), /skill/);
  await useEmbedded();
  await sleep(SETTLE_MS);
  await during("First call to the embedded model", call("typesafe_ask", ticket), /^team: technical/);
  await host.close();
  return rows;
}

const inDsh = await measure("DSH", createDsh, call("read", { file_path: "note.txt" }), async (dsh, addProbe) => {
  await dsh.install(tarball, "web");
  const save = (settings) => writeFiles(dsh.env.JEV_HOME, { "dsh-settings.json": { version: 1, settings } });
  save({ baseUrl: server.url });
  addProbe();
  return { running: await dsh.startWeb(), useEmbedded: () => save({ service: "embedded" }) };
});
const inOpenClaw = await measure(
  "OpenClaw",
  createOpenClaw,
  call("read", { path: "note.txt" }),
  async (host, addProbe) => {
    await host.install(tarball);
    host.configure(pluginSettings({ baseUrl: `${server.url}/v1` }));
    addProbe();
    const running = await host.startGateway();
    return { running, useEmbedded: () => running.patchConfig(pluginSettings({ service: "embedded", baseUrl: null })) };
  },
);
await server.close();
printTable("Stalls of a host's event loop in ms, under a CPU profiler", [
  ["Host", "During", "Longest stall", "Most of one stall in the plugin, or in what it calls", "The same, on the CPU"],
  ...inDsh,
  ...inOpenClaw,
]);
