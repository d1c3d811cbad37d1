// npm run bench [-- NAME...]: builds the release package and runs the benchmarks, each in a process of its own.

import { readdirSync } from "node:fs";
import { main, root, run } from "../scripts/lib/run.mjs";
import { useToolchain } from "../scripts/lib/toolchain.mjs";

await main(async () => {
  const scripts = readdirSync(`${root}/bench`).filter((file) => file.endsWith(".mjs") && file !== "run.mjs");
  const all = [
    ...scripts.map((file) => file.replace(".mjs", "")),
    ...["speed", "encoder", "finder"].map((name) => `embedded/${name}`),
  ];
  const names = process.argv.length > 2 ? process.argv.slice(2) : all;
  await useToolchain();
  run("node", ["scripts/stage.mjs", "--release"]);
  for (const name of names) run("node", [`bench/${name}.mjs`]);
});
