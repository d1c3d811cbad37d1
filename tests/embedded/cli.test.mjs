// The embedded model from the command line, downloaded from a loopback mirror.
import assert from "node:assert/strict";
import { createReadStream, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fetchModel } from "../../bench/embedded/setup.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { jev } from "../support/cli.mjs";
import { listen } from "../support/listen.mjs";
import { scratch } from "../support/scratch.mjs";

test("models pull fetches from HF_ENDPOINT into the data folder, and ask then needs no network", async (t) => {
  const { model, dir } = await fetchModel();
  const paths = [];
  let isBroken = true;
  const mirror = await listen(
    createServer(({ url }, response) => {
      paths.push(url);
      if (isBroken) response.end("something else");
      else createReadStream(join(dir, basename(url))).pipe(response);
    }),
  );
  t.after(mirror.close);
  const env = { HF_ENDPOINT: `${mirror.url}/`, JEV_HOME: scratch() };
  assert.match((await jev(["models", "pull"], { env })).stderr, /did not match its checksum.*\[unavailable\]/);
  const proxied = { ...env, HF_ENDPOINT: "http://hub.invalid", HTTP_PROXY: mirror.url };
  assert.match((await jev(["models", "pull"], { env: proxied })).stderr, /did not match its checksum/);
  assert.match(paths.pop(), /^http:\/\/hub.invalid\//);

  isBroken = false;
  const pulled = await jev(["models", "pull", "--json"], { env });
  assert.match(pulled.stderr, /^Downloading deberta.* \(150 MB\), once.\n$/);
  assert.equal(JSON.parse(pulled.stdout).folder, join(env.JEV_HOME, "models", model, basename(dir)));
  assert.deepEqual(readdirSync(JSON.parse(pulled.stdout).folder), [
    "config.json",
    "model.safetensors",
    "tokenizer.json",
  ]);
  assert.equal(paths.at(-1), `/MoritzLaurer/${model}/resolve/${basename(dir)}/model.safetensors`);

  const asked = await jev(["ask", join(root, "examples", "ticket.json"), "--service", "embedded", "--json"], { env });
  const { model: answeredBy, answers, receipt } = JSON.parse(asked.stdout);
  assert.deepEqual(
    [answeredBy, answers.team.choice, receipt.costUsd, receipt.uncalibrated],
    [model, "technical", 0, true],
  );
  assert.equal(paths.length, 4);
});
