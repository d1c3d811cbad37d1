// npm run fuzz -- PARSER [SECONDS]: fuzzes one parser of tests/core/parsers.rs with libFuzzer. Needs a C++ compiler.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { capture, main, root, run } from "./lib/run.mjs";
import { useToolchain } from "./lib/toolchain.mjs";

/** The coverage counters that cargo-fuzz asks for. Without a sanitizer they work on stable Rust. */
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];

await main(async () => {
  const [parser, seconds = "600"] = process.argv.slice(2);
  if (!parser) throw new Error("Name a parser of tests/core/parsers.rs, such as: npm run fuzz -- admission");
  await useToolchain();
  const flags = ["-Cpasses=sancov-module", ...COVERAGE.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`)];
  // Naming the target keeps the flags away from build scripts.
  const target = ["--profile", "fuzz", "--target", "host-tuple"];
  const build = ["build", "--locked", "--bench", "fuzz", "--features", "libfuzzer-sys/link_libfuzzer", ...target];
  const env = { ...process.env, RUSTFLAGS: flags.join(" "), JEV_FUZZ: parser };
  const messages = capture("cargo", [...build, "--message-format=json-render-diagnostics"], { env }).split("\n");
  const { executable } = messages.map((line) => JSON.parse(line)).findLast((message) => message.executable);

  const corpus = join(root, "build", "fuzz", parser);
  mkdirSync(corpus, { recursive: true });
  run(executable, [".", `-max_total_time=${seconds}`, "-timeout=10", `-artifact_prefix=${corpus}-`], {
    cwd: corpus,
    env,
  });
});
