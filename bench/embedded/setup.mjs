// What the embedded model's benchmarks and tests share: its files, its engine, its workers and a client.

import { openSync, readFileSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { download } from "../../js-shim/embedded/download.ts";
import { Pool } from "../../js-shim/embedded/pool.ts";
import { boundDir } from "../../scripts/lib/embedded.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { importStaged, staged } from "../../tests/support/package.mjs";

export const modelsDir = process.env.JEV_MODEL_DIR ?? join(homedir(), ".cache", "jev-decisions", "models");

/**
 * @typedef {{ name: string, bytes: number, sha256: string }} ModelFile
 * @typedef {{ name: string, aliases: string[], weights: { repo: string, revision: string, files: ModelFile[] } }} Entry
 * @type {{ defaultModel: string, models: Entry[] }}
 */
export const catalog = JSON.parse(readFileSync(join(root, "src", "protocol", "catalog", "embedded.json"), "utf8"));

/**
 * Downloads a model unless it is there already.
 * @param {string} name a name or an alias
 */
export async function fetchModel(name = catalog.defaultModel) {
  const entry = catalog.models.find((model) => [model.name, ...model.aliases].includes(name));
  if (!entry) throw new Error(`there is no embedded model named ${name}`);
  const { repo, revision, files } = entry.weights;
  const dir = join(modelsDir, entry.name, revision);
  const source = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${repo}/resolve/${revision}`;
  await download(
    files.map((file) => ({ ...file, url: `${source}/${file.name}`, path: join(dir, file.name) })),
    () => {},
  );
  return { model: entry.name, dir };
}

/** The staged wasm module on this thread. */
export async function loadGlue() {
  /** @type {typeof import("#glue/embedded.js")} */
  const glue = await import(pathToFileURL(join(boundDir, "embedded.js")).href);
  glue.initSync({ module: readFileSync(staged("dist", "embedded.wasm")) });
  return glue;
}

/** @param {string} dir */
export async function loadEngine(dir) {
  const { Engine } = await loadGlue();
  const weights = openSync(join(dir, "model.safetensors"), "r");
  return new Engine(readFileSync(join(dir, "config.json")), readFileSync(join(dir, "tokenizer.json")), {
    readAt: (offset, into) => readSync(weights, into, 0, into.length, offset),
  });
}

/**
 * A pool of the staged package's workers.
 * @param {string} dir
 * @param {number} size
 */
export const startPool = (dir, size) => new Pool(pathToFileURL(staged("dist", "embedded-worker.js")), dir, size);

/**
 * The staged library on a model that has been downloaded. Its deadline allows for a busy machine.
 * @param {string} [name]
 */
export async function embeddedClient(name) {
  const { model } = await fetchModel(name);
  process.env.JEV_MODEL_DIR = modelsDir;
  const { createClient } = await importStaged();
  return createClient({ service: "embedded", model, timeoutMs: 120_000 });
}
