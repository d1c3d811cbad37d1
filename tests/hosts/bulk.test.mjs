// jev_map and /jev calibrate from the packed tarball, in both real hosts.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fetchModel, modelsDir } from "../../bench/embedded/setup.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { createDsh } from "../support/hosts/dsh.mjs";
import { createOpenClaw, pluginSettings } from "../support/hosts/openclaw.mjs";
import { call, offeredTools } from "../support/llm.mjs";
import { packTarball } from "../support/package.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const ROWS = 200;
const tarball = await packTarball();
await fetchModel("english");
const env = { JEV_MODEL_DIR: modelsDir };
const files = {
  "routing.json": readFileSync(join(root, "tests", "fixtures", "stored", "policy-3", "routing.json")),
  "new.csv": "body\nThe courier lost my parcel.\nPhotosynthesis needs chlorophyll.\n",
  "in.csv": `id,text\n${Array.from({ length: ROWS }, (_, n) => `t${n},ticket ${n}\n`).join("")}`,
  "scores.csv": "label,score\n1,0.9\n1,0.8\n1,0.7\n0,0.3\n0,0.2\n0,0.1\n",
};
const questions = [{ id: "team", type: "choice", instructions: "Which team?", options: ["billing", "technical"] }];
const map = (changes) => call("jev_map", { input: "in.csv", questions, out: "out/a.csv", ...changes });

async function checkMap({ workspace }, server, runTurn) {
  const outside = scratch({ "private.csv": "text\nthe heron stands at dawn\n" });
  symlinkSync(outside, join(workspace, "door"));
  const escapes = [
    { input: join(outside, "private.csv") },
    { input: "door/private.csv" },
    { input: "door/*.csv" },
    { input: "../*/private.csv" },
    { out: "door/new/a.csv" },
    { out: "../a.csv" },
    { review: "door/r.csv" },
    { policy: "door/private.csv" },
    { examples: "door/private.csv" },
    { questions: "door/private.csv" },
  ];
  const turn = await runTurn([
    map({ maxSeconds: 0.1 }),
    map({ review: "unsure.xlsx", reviewBelow: 0.9 }),
    map({ input: "unsure.xlsx", out: "b.csv", dryRun: true }),
    call("jev_map", { input: "new.csv", policy: "routing.json", out: "routed.csv" }),
    escapes.map(map),
  ]);
  const [first, second, third, routed, ...refusals] = turn.results;
  assert.match(routed, /^2 of 2 rows answered.*2 judged locally.*Uncertain: 1, 1 unlike/s);
  assert.match(readFileSync(join(workspace, "routed.csv"), "utf8"), /parcel\.,shipping,[\d.]+,accept,,learned-/);
  assert.match(third, /Read unsure\.xlsx as a workbook.*: 200 rows/);
  assert.match(first, /not asked yet.*Call jev_map again with the same arguments/s);
  assert.match(second, /^200 of 200 rows answered\. Wrote 200 to out\/a\.csv.*team: billing 200.*Least certain/s);
  assert.ok(second.length < 800, second);
  assert.match(readFileSync(join(workspace, "out", "a.csv"), "utf8"), /\nt199,ticket 199,billing,0\.8,,model,r\S+\n$/);
  assert.equal(refusals.filter((text) => /outside the workspace/.test(text)).length, escapes.length, `${refusals}`);
  assert.deepEqual([server.stats.requests, readdirSync(outside)], [ROWS, ["private.csv"]]);
  const { description, parameters } = offeredTools(turn).get("jev_map");
  assert.ok(description.length + JSON.stringify(parameters).length < 1100);
}

async function checkCalibrate({ workspace }, type) {
  assert.match(await type("/jev calibrate scores.csv --report r.html"), /^50% of rows are decided.*AUC 1\.000/s);
  assert.match(readFileSync(join(workspace, "r.html"), "utf8"), /Reliability/);
  assert.match(await type("/jev calibrate door/private.csv"), /outside the workspace/);
  assert.match(await type("/jev calibrate scores.csv --report door/r.html"), /outside the workspace/);
  assert.match(await type("/jev learn scores.csv --save door/p.json"), /outside the workspace/);
}

test("in DSH", async (t) => {
  const server = await serverFor(t, { latencyMs: 150 });
  const dsh = await createDsh({ files, env });
  t.after(dsh.close);
  await dsh.install(tarball, "web");
  const web = await dsh.startWeb({ config: { baseUrl: server.url, apiKey: KEY } });
  await checkMap(dsh, server, web.turn);
  const agentId = await web.newSession();
  await checkCalibrate(dsh, async (line) => {
    return (await web.rpc("commands/execute", { args: { agentId, line, images: [] } })).result.text;
  });
});

test("in OpenClaw", async (t) => {
  const server = await serverFor(t, { latencyMs: 150 });
  const openclaw = await createOpenClaw({ files, env });
  t.after(openclaw.close);
  await openclaw.install(tarball);
  openclaw.configure(pluginSettings({ baseUrl: `${server.url}/v1`, apiKey: KEY }));
  const gateway = await openclaw.startGateway();
  await checkMap(openclaw, server, gateway.turn);
  await checkCalibrate(openclaw, async (line) => (await gateway.command(line)).reply);
});
