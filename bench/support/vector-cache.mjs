// Spares a benchmark of accuracy from encoding the same text again. A text's vector is the same in any batch.

import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { root } from "../../scripts/lib/run.mjs";
import { importStaged, staged } from "../../tests/support/package.mjs";

/**
 * From now on the staged library in this process keeps the vectors of the encoder in `dir`, also for later runs of the
 * same build.
 * @param {string} dir
 */
export async function rememberVectors(dir) {
  const build = hash("sha256", readFileSync(staged("dist", "embedded.wasm.br")));
  const file = join(root, "build", `vectors-${hash("sha256", build + dir).slice(0, 12)}`);
  /** @type {Map<string, Float32Array>} */
  const known = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  process.on("exit", () => writeFileSync(file, serialize(known)));

  const pool = (await importStaged("dist/embedded.js")).poolFor({ kind: "encoder", dir });
  const encode = pool.encode.bind(pool);
  pool.encode = async (texts, signal) => {
    const fresh = texts.filter((text) => !known.has(text));
    const values = fresh.length > 0 ? await encode(fresh, signal) : [];
    const width = values.length / fresh.length;
    for (const [at, text] of fresh.entries()) known.set(text, values.slice(at * width, (at + 1) * width));
    return Float32Array.from(texts.flatMap((text) => [...known.get(text)]));
  };
}
