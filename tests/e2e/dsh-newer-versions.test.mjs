// The DSH plugin on stand-ins for versions that cannot be installed here.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { standInDsh } from "../support/hosts/stand-in.mjs";
import { KEY, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const questions = [{ id: "q", type: "noul", instructions: "Is it so?" }];
const map = (dsh, input, out) => dsh.tool("jev_map", { input, questions, out });

for (const knowsRoot of [true, false]) {
  test(`paths start where the agent has moved, and stay in the project (rootOf: ${knowsRoot})`, async (t) => {
    const server = await serverFor(t);
    const project = scratch({ "sub/rows.txt": "inside\n" });
    const elsewhere = scratch({ "rows.txt": "private\n" });
    let current = join(project, "sub");
    const workingDirectory = { ensure: async () => current, ...(knowsRoot && { rootOf: () => project }) };
    const dsh = await standInDsh({ config: { baseUrl: server.url, apiKey: KEY }, services: { workingDirectory } });
    dsh.agent.session.header.cwd = knowsRoot ? elsewhere : project;

    assert.equal((await map(dsh, "rows.txt", "../out.jsonl")).answered, 1);
    assert.ok(existsSync(join(project, "out.jsonl")));

    current = elsewhere;
    const inside = join(project, "other.jsonl");
    await assert.rejects(map(dsh, "rows.txt", inside), /outside the workspace/);
    await assert.rejects(map(dsh, "*.txt", inside), /outside the workspace/);
    await assert.rejects(map(dsh, join(project, "sub", "rows.txt"), "out.jsonl"), /outside the workspace/);
    await assert.rejects(dsh.tool("typesafe_ask", { state: "s", questions, images: ["rows.txt"] }), /outside the/);
    assert.equal(server.stats.requests, 1);
  });
}

test("tools are listed through getAll, unless that shows only Code Mode's wrapper", async () => {
  const listing = async (name) =>
    (await (await standInDsh({ registry: { getAll: () => [{ name, description: "" }] } })).command("tools")).text;
  assert.equal(await listing("bash"), "1 in all: bash\n");
  assert.equal(await listing("run_code"), "This host does not list its tools.\n");
});

test("a host that lists no tools loses only the finder, and status says so", async (t) => {
  const config = { baseUrl: (await serverFor(t)).url, apiKey: KEY };
  const dsh = await standInDsh({ config, registry: {} });
  assert.match((await dsh.command("status")).text, /jev_find_tools does not work/);
  assert.equal((await dsh.tool("typesafe_ask", { state: "s", questions })).answers.q.noul, 0.91);
  assert.doesNotMatch((await (await standInDsh({ config })).command("status")).text, /jev_find_tools/);
});

test("the page connects where there is no web server", async () => {
  assert.deepEqual(await (await standInDsh()).page("ping"), { reply: true });
});
