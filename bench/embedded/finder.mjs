// The finder by similarity, through the DSH tool, on the held-out half of MetaTool. Run `npm run stage` first.

import { readJsonLines } from "../../tests/support/data.mjs";
import { standInDsh } from "../../tests/support/hosts/stand-in.mjs";
import { median } from "../support/measure.mjs";
import { rows } from "./data.mjs";
import { share } from "./judge.mjs";
import { fetchModel, modelsDir } from "./setup.mjs";

await fetchModel("english");
const dsh = await standInDsh({
  toolList: readJsonLines("metatool/tools.jsonl"),
  config: { service: "embedded", maxToolCallsPerSession: 1e6 },
  env: { JEV_MODEL_DIR: modelsDir },
});
const [places, times] = [[], []];
for (const { text, label } of rows("metatool/queries.jsonl", "held-out")) {
  const { method, message, candidates, elapsedMs } = await dsh.tool("jev_find_tools", { query: text });
  if (method !== "similarity") throw new Error(message);
  if (!candidates.includes(label)) throw new Error(`${label} was not compared`);
  places.push(candidates.indexOf(label));
  times.push(elapsedMs);
}
for (const top of [1, 5, 12]) console.log(`top ${top}: ${share(places.map((place) => place < top))}`);
console.log(`the first search took ${times[0]} ms, and the median ${median(times)} ms`);
