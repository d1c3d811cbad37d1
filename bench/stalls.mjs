// The longest that each real host's event loop is held from the plugin's first use to the embedded model's answer.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../scripts/lib/run.mjs";
import { embeddedEnv } from "../tests/support/embedded.mjs";
import { createDsh } from "../tests/support/hosts/dsh.mjs";
import { createOpenClaw, pluginSettings } from "../tests/support/hosts/openclaw.mjs";
import { call } from "../tests/support/llm.mjs";
import { packTarball } from "../tests/support/package.mjs";
import { cleanEnv } from "../tests/support/process.mjs";
import { scratch } from "../tests/support/scratch.mjs";
import { printTable } from "./support/measure.mjs";

/** Lets a host finish its own start-up work first. */
const SETTLE_MS = 10_000;
const ticket = JSON.parse(readFileSync(join(root, "examples", "ticket.json"), "utf8"));
const steps = [() => sleep(SETTLE_MS, call("typesafe_ask", ticket))];
const settings = { service: "embedded" };
const tarball = await packTarball();

async function measure(name, create, turn) {
  const probe = join(root, "bench", "support", "stall-probe.cjs");
  const STALL_LOG = join(scratch(), "log");
  const host = await create({
    env: { ...(await embeddedEnv()), STALL_LOG, NODE_OPTIONS: `${cleanEnv().NODE_OPTIONS} --require ${probe}` },
  });
  await host.install(tarball);
  const { results } = await turn(host);
  await host.close();
  if (!results[0].includes("team: technical")) throw new Error(results[0]);
  const log = readFileSync(STALL_LOG, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { startedAt, workerAt, answeredAt } = log.findLast((entry) => entry.answeredAt);
  const stalls = log.filter(({ from, to }) => to > startedAt && from < answeredAt && to <= answeredAt);
  const longest = (list) => Math.max(1, ...list.map(({ from, to }) => to - from));
  return [
    name,
    longest(stalls.filter(({ from }) => from < workerAt)),
    longest(stalls.filter(({ from }) => from >= workerAt)),
  ];
}

printTable("The embedded model inside a host, first call, in ms", [
  ["Host", "Longest stall from first use until the worker starts", "While the model loads and answers"],
  await measure("DSH", createDsh, (dsh) => dsh.turn(steps, { config: settings })),
  await measure("OpenClaw", createOpenClaw, async (openclaw) => {
    openclaw.configure(pluginSettings(settings));
    return (await openclaw.startGateway()).turn(steps);
  }),
]);
