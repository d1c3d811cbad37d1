// What the embedded model's benchmarks and tests share: its files, its engine, its workers and a client.

import { openSync, readFileSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { download } from "../../js-shim/embedded/download.ts";
import { Pool } from "../../js-shim/embedded/pool.ts";
import { boundDir } from "../../scripts/lib/embedded.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { importStaged, staged } from "../../tests/support/package.mjs";

export const modelsDir = process.env.JEV_MODEL_DIR ?? join(homedir(), ".cache", "jev-decisions", "models");

/**
 * @typedef {{ name: string, bytes: number, sha256: string }} ModelFile
 * @typedef {{ name: string, aliases: string[], weights: { repo: string, revision: string, files: ModelFile[] } }} Entry
 * @type {{ defaultModel: string, models: Entry[], encoders: Entry[] }}
 */
export const catalog = JSON.parse(readFileSync(join(root, "src", "protocol", "catalog", "embedded.json"), "utf8"));

/**
 * Downloads a model unless it is there already.
 * @param {string} name a name or an alias
 */
export async function fetchModel(name = catalog.defaultModel) {
  const entry = [...catalog.models, ...catalog.encoders].find((model) => [model.name, ...model.aliases].includes(name));
  if (!entry) throw new Error(`there is no embedded model named ${name}`);
  return { model: entry.name, dir: await fetchWeights(entry.name, entry.weights) };
}

/**
 * @param {string} name
 * @param {Entry["weights"]} weights
 */
export async function fetchWeights(name, { repo, revision, files }) {
  const dir = join(modelsDir, name, revision);
  const source = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${repo}/resolve/${revision}`;
  await download(
    files.map((file) => ({ ...file, url: `${source}/${file.name}`, path: join(dir, file.name) })),
    () => {},
  );
  return dir;
}

/** The staged wasm module on this thread. */
export async function loadGlue() {
  /** @type {typeof import("#glue/embedded.js")} */
  const glue = await import(pathToFileURL(join(boundDir, "embedded.js")).href);
  glue.initSync({ module: brotliDecompressSync(readFileSync(staged("dist", "embedded.wasm.br"))) });
  return glue;
}

/** @param {string} dir */
function filesIn(dir) {
  const file = openSync(join(dir, "model.safetensors"), "r");
  return {
    /** @param {string} name */
    read: (name) => readFileSync(join(dir, name)),
    /** @type {{ readAt(offset: number, into: Uint8Array): number }} */
    weights: { readAt: (offset, into) => readSync(file, into, 0, into.length, offset) },
  };
}

/** @param {string} dir */
export async function loadEngine(dir) {
  const { Engine } = await loadGlue();
  const { read, weights } = filesIn(dir);
  return new Engine(read("config.json"), read("tokenizer.json"), weights);
}

/** @param {string} dir */
export async function loadEncoder(dir) {
  const { Encoder } = await loadGlue();
  const { read, weights } = filesIn(dir);
  return new Encoder(read("config.json"), read("sentence_bert_config.json"), read("tokenizer.json"), weights);
}

/** @param {string} dir */
export async function loadTokenizer(dir) {
  const { Tokenizer } = await loadGlue();
  return new Tokenizer(readFileSync(join(dir, "tokenizer.json")));
}

/**
 * @param {ArrayLike<number> & Iterable<number>} a
 * @param {ArrayLike<number>} b
 */
export function cosine(a, b) {
  const dot = Array.from(a).reduce((sum, x, at) => sum + x * Number(b[at]), 0);
  return dot / Math.hypot(...a) / Math.hypot(...Array.from(b));
}

/**
 * A pool of the staged package's workers.
 * @param {string} dir
 * @param {number} size
 * @param {"entailment" | "encoder"} kind
 */
export const startPool = (dir, size, kind = "entailment") =>
  new Pool(pathToFileURL(staged("dist", "embedded-worker.js")), { kind, dir }, size);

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
