// Refreshes the committed build: dist/, the OpenClaw manifest and the third-party notices.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordFingerprint, sourceFingerprint } from "./lib/fingerprint.mjs";
import { thirdPartyNotices } from "./lib/notices.mjs";
import { main, root, run } from "./lib/run.mjs";
import { useToolchain } from "./lib/toolchain.mjs";

await main(async () => {
  await useToolchain();
  const sources = sourceFingerprint();
  run("node", ["scripts/stage.mjs", "--release"]);
  writeFileSync(join(root, "THIRD-PARTY-NOTICES.md"), thirdPartyNotices());
  for (const name of ["dist", "openclaw.plugin.json"]) {
    rmSync(join(root, name), { recursive: true, force: true });
    cpSync(join(root, "build", "package", name), join(root, name), { recursive: true });
  }
  recordFingerprint(sources);
  console.error("Commit dist/, openclaw.plugin.json and THIRD-PARTY-NOTICES.md together, in a commit of their own.");
});
