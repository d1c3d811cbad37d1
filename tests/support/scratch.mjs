import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

let parent;

/** Writes `files`, a map from relative path to text, bytes or a JSON value. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
}

/** A new folder outside the checkout, holding `files`. It goes when the process ends, unless JEV_TEST_KEEP is set. */
export function scratch(files = {}) {
  if (!parent) {
    parent = realpathSync(mkdtempSync(join(tmpdir(), "jev-")));
    if (process.env.JEV_TEST_KEEP) console.error(`scratch folders are kept in ${parent}`);
    else process.on("exit", () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  }
  const folder = mkdtempSync(join(parent, "t"));
  writeFiles(folder, files);
  return folder;
}
