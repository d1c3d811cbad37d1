// The licences of other people's code in dist/.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { capture, root } from "./run.mjs";
import { WASM_TARGET } from "./toolchain.mjs";

/** @typedef {{name: string, version: string, license: string, folder: string, authors: string[]}} Component */

const LICENCE_FILE = /^(licen[sc]e|unlicense|copying|copyright|notice)/i;
const COPYRIGHT_LINE = /^[ \t]*Copyright (\(c\)|©|\d).*$/gim;

/**
 * `cargo tree` knows what is linked, without macros and build tools; `cargo metadata` knows where it lies.
 * @param {string} cwd a crate's folder
 * @returns {Component[]}
 */
function linkedCrates(cwd) {
  /** @param {string[]} args */
  const cargo = (...args) => capture("cargo", [...args, "--locked"], { cwd });
  const tree = cargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ \S+/gm));
  /** @type {{packages: (Component & {source: string | null, manifest_path: string})[]}} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Component[]} */
function bundledPackages() {
  const { inputs } = JSON.parse(readFileSync(join(root, "build", "metafile.json"), "utf8"));
  const folders = Object.keys(inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].map((path) => {
    const folder = resolve(root, path);
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, license, folder, authors: author ? [author.name ?? author] : [] };
  });
}

/**
 * Where a component offers MIT as one choice, that is the one taken.
 * @param {Component} component
 */
function licenceTexts({ folder, license }) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => entry.name)
    .sort();
  const mit = files.filter((name) => /mit/i.test(name));
  const taken = mit.length > 0 && !license.includes(" AND ") ? mit : files;
  return taken.map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", ""));
}

/**
 * Texts that differ only in their copyright lines or layout are printed once, under all of those lines.
 * @param {Component[]} components
 */
function licenceSections(components) {
  /** @type {Map<string, {body: string, users: Set<string>, copyrights: Set<string>}>} */
  const sections = new Map();
  for (const component of components) {
    for (const text of licenceTexts(component)) {
      const body = text
        .replace(COPYRIGHT_LINE, "")
        .replace(/^\s*\n/, "")
        .trimEnd();
      const key = body.replace(/\W+/g, "");
      const section = sections.get(key) ?? { body, users: new Set(), copyrights: new Set() };
      sections.set(key, section);
      section.users.add(component.name);
      for (const line of text.match(COPYRIGHT_LINE) ?? []) section.copyrights.add(line.trim());
    }
  }
  return [...sections.values()].map(({ body, users, copyrights }, index) => {
    const text = [[...copyrights].join("\n"), body].filter(Boolean).join("\n\n");
    return `## Text ${index + 1}\n\nFor ${[...users].join(", ")}.\n\n~~~~text\n${text}\n~~~~\n`;
  });
}

/** @param {Component} component */
function tableRow(component) {
  const { name, version, license, authors } = component;
  const names = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
  const note =
    licenceTexts(component).length > 0 ? "" : ` (published without a licence file${names && `; by ${names}`})`;
  return `| ${name} | ${version} | ${license}${note} |`;
}

/** The text of THIRD-PARTY-NOTICES.md. Call it after staging. */
export function thirdPartyNotices() {
  const crates = [".", "embedded", "workbook"].flatMap((folder) => linkedCrates(join(root, folder)));
  const found = [...crates, ...bundledPackages()];
  const components = [...new Map(found.map((component) => [component.folder, component])).values()];
  components.sort((a, b) => `${a.name} ${a.version}`.localeCompare(`${b.name} ${b.version}`, "en"));
  const undeclared = components.find(({ license }) => !license);
  if (undeclared) throw new Error(`${undeclared.name} declares no licence, so it cannot be shipped.`);
  return [
    "# Third-party notices\n",
    "The files in `dist/` contain the components below, and parts of the Rust standard library (MIT OR Apache-2.0,",
    "copyright The Rust Project Contributors). Each component's source is the crate or npm package of that name and",
    "version. `npm run release` writes this page.\n",
    "| Component | Version | Licence |\n|---|---|---|",
    ...components.map(tableRow),
    "",
    ...licenceSections(components),
  ].join("\n");
}
