// Speed, accuracy and memory of the sentence encoders. Run `npm run stage` first.
// Usage: node bench/embedded/encoder.mjs onnx|cosine|workers [multilingual]

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadavg } from "node:os";
import { join } from "node:path";
import { readJsonLines } from "../../tests/support/data.mjs";
import { hostModules } from "../../tests/support/hosts/install.mjs";
import { cpuMicroseconds, median, printTable } from "../support/measure.mjs";
import { cosine, fetchModel, fetchWeights, loadEncoder, loadTokenizer, startPool } from "./setup.mjs";

const ONNX = {
  repo: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  files: [
    {
      name: "onnx/model_quantized.onnx",
      bytes: 22972370,
      sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
    {
      name: "onnx/model.onnx",
      bytes: 90387606,
      sha256: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    },
  ],
};
const [START, SEPARATOR] = [101, 102];
const WIDTH = 384;
const WARM_UP = 6;
/** About what the core sends at once. */
const BATCH = 32;

const [part = "onnx", name = "english"] = process.argv.slice(2);
const { model, dir } = await fetchModel(part === "workers" ? name : "english");
const textsOf = (file) => readJsonLines(file).map(({ text }) => text);
const requests = textsOf("clinc150/test.jsonl");
const passages = textsOf("xquad/passages.en.jsonl");

/** A function from rows of tokens to their states, on one thread. */
async function loadOnnx(file) {
  const ort = createRequire(`${hostModules("onnx", join(import.meta.dirname, "onnx"))}/`)("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  const folder = await fetchWeights("all-MiniLM-L6-v2-onnx", ONNX);
  const session = await ort.InferenceSession.create(readFileSync(join(folder, "onnx", file)));
  return async (rows) => {
    const longest = Math.max(...rows.map((row) => row.length));
    const tensor = (value) => {
      const padded = rows.flatMap((row) =>
        Array.from({ length: longest }, (_, at) => (at < row.length ? value(row[at]) : 0)),
      );
      return new ort.Tensor("int64", BigInt64Array.from(padded, BigInt), [rows.length, longest]);
    };
    const feeds = { input_ids: tensor(Number), attention_mask: tensor(() => 1), token_type_ids: tensor(() => 0) };
    return (await session.run(feeds)).last_hidden_state.data;
  };
}

async function withTokens(texts) {
  const tokenizer = await loadTokenizer(dir);
  return texts.map((text) => ({ text, tokens: [START, ...tokenizer.tokens(text), SEPARATOR] }));
}

/** The peer pays for no tokenizing or pooling. The sides take turns, so that a change in load meets both. */
async function onnx() {
  const [encoder, peer] = [await loadEncoder(dir), await loadOnnx("model_quantized.onnx")];
  const rows = await withTokens(requests);
  const ofLength = (all, length) => all.filter(({ tokens }) => tokens.length === length);
  const table = [["Rows", "At once", "onnxruntime-web int8", "Ours", "Median ratio"]];
  for (const [title, pool, count, rounds] of [
    ["CLINC150, mixed", rows.filter((_, at) => at % 11 === 0), 16, 31],
    ["15 tokens each", ofLength(rows, 15), 16, 41],
    ["15 tokens", ofLength(rows, 15), 1, 101],
    ["128 tokens each", ofLength(await withTokens(passages), 128), 2, 15],
  ]) {
    const time = async (work) => {
      const before = cpuMicroseconds();
      await work();
      return (cpuMicroseconds() - before) / 1000 / count;
    };
    const [theirs, ours] = [[], []];
    for (let round = 0; round < WARM_UP + rounds; round++) {
      const batch = Array.from({ length: count }, (_, at) => pool[(round + at * rounds) % pool.length]);
      theirs.push(await time(() => peer(batch.map(({ tokens }) => tokens))));
      ours.push(await time(() => encoder.encode(batch.map(({ text }) => text))));
    }
    const figures = [theirs, ours, theirs.map((time, round) => time / ours[round])];
    table.push([title, count, ...figures.map((values) => median(values.slice(WARM_UP)).toFixed(2))]);
  }
  printTable("Milliseconds of CPU for a row", table);
}

async function cosines() {
  const [encoder, exact] = [await loadEncoder(dir), await loadOnnx("model.onnx")];
  const int8 = await loadOnnx("model_quantized.onnx");
  const sample = [...requests.filter((_, at) => at % 20 === 0), ...passages.filter((_, at) => at % 12 === 0)];
  const rows = (await withTokens(sample)).filter(({ tokens }) => tokens.length <= 256);
  const pooled = (states) => {
    const sums = new Float64Array(WIDTH);
    for (const [at, value] of states.entries()) sums[at % WIDTH] += value;
    return sums;
  };
  const [ours, theirs] = [[], []];
  for (const { text, tokens } of rows) {
    const expected = pooled(await exact([tokens]));
    ours.push(cosine(encoder.encode([text]), expected));
    theirs.push(cosine(pooled(await int8([tokens])), expected));
  }
  const figures = (values) => [median(values), Math.min(...values)].map((value) => value.toFixed(7));
  printTable(`Cosine to the f32 model, over ${rows.length} texts`, [
    ["", "Median", "Least"],
    ["Ours", ...figures(ours)],
    ["onnxruntime-web int8", ...figures(theirs)],
  ]);
}

/** Two workers, fed as the core feeds them. */
async function workers() {
  const pool = startPool(dir, 2, "encoder");
  const never = new AbortController().signal;
  const timeOne = async (text) => {
    const start = performance.now();
    await pool.encode([text], never);
    return performance.now() - start;
  };
  console.log(`the first text takes ${Math.round(await timeOne(requests[0]))} ms`);
  const left = requests.slice(0, name === "english" ? Infinity : 2000);
  const [count, start, cpu] = [left.length, performance.now(), cpuMicroseconds()];
  const lane = async () => {
    while (left.length > 0) await pool.encode(left.splice(0, BATCH), never);
  };
  await Promise.all([lane(), lane(), lane(), lane()]);
  const [rate, each] = [(1000 * count) / (performance.now() - start), (cpuMicroseconds() - cpu) / 1000 / count];
  console.log(`${count} CLINC150 rows: ${Math.round(rate)} a second, and ${each.toFixed(2)} ms of CPU each`);
  const times = [];
  for (const text of requests.filter((_, at) => at % 55 === 0)) times.push(await timeOne(text));
  console.log(`one warm text takes ${median(times).toFixed(1)} ms (median of ${times.length})`);
  console.log(`the process peaked at ${Math.round(process.resourceUsage().maxRSS / 976.6)} MB`);
}

const measure = { onnx, cosine: cosines, workers }[part];
if (!measure) throw new Error("name a measurement: onnx, cosine or workers");
console.log(`${model}, Node ${process.version}, load average ${loadavg()[0]?.toFixed(2)}`);
await measure();
