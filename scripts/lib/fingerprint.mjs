// Ties the committed build to the sources that it was made from.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const RECORD = "dist/fingerprint.json";
const OUTPUTS = ["dist", "openclaw.plugin.json", "THIRD-PARTY-NOTICES.md"];
const SOURCES = [
  ".cargo",
  "Cargo.lock",
  "Cargo.toml",
  "embedded/Cargo.lock",
  "embedded/Cargo.toml",
  "embedded/src",
  "js-shim",
  "package-lock.json",
  "package.json",
  "pkg-template",
  "scripts/lib",
  "scripts/release.mjs",
  "scripts/stage.mjs",
  "src",
  "tsconfig.json",
  "workbook/Cargo.lock",
  "workbook/Cargo.toml",
  "workbook/src",
];

/**
 * The files at or under a path, in a fixed order. Hidden files are left out, since editors and file managers add them.
 * @param {string} path relative to the repository, with forward slashes
 * @returns {string[]}
 */
export function filesUnder(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @param {string[]} paths */
function digest(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder).filter((file) => file !== RECORD)) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

/** Taken before a build, so that an edit made during it leaves the result stale. */
export const sourceFingerprint = () => digest(SOURCES);

/** @param {string} sources */
export function recordFingerprint(sources) {
  writeFileSync(join(root, RECORD), `${JSON.stringify({ version: 1, sources, outputs: digest(OUTPUTS) }, null, 2)}\n`);
}

/** Throws unless the committed build is what `npm run release` made of the present sources. */
export function checkFingerprint() {
  const remedy = "Run `npm run release` and commit the result.";
  if (!existsSync(join(root, RECORD))) throw new Error(`dist/ has not been built. ${remedy}`);
  const { sources, outputs } = JSON.parse(readFileSync(join(root, RECORD), "utf8"));
  if (sources !== sourceFingerprint()) throw new Error(`dist/ was built from other sources. ${remedy}`);
  if (outputs !== digest(OUTPUTS)) throw new Error(`A generated file was changed or is missing. ${remedy}`);
}
