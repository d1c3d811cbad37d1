// Finds or installs the build tools. This runs on Node 20 in a fresh clone, so it imports no package.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { capture, root, run } from "./run.mjs";

/** Holds whatever is slow to install. It is per user, so that every checkout shares it. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "jev-decisions");

const RUST = "1.96.0";
export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.14.0";

/**
 * The path of a program on PATH.
 * @param {string} program
 */
export function which(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
function putFirstOnPath(folder) {
  process.env.PATH = [folder, process.env.PATH].join(delimiter);
}

/**
 * What a program prints, or "" if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
function probe(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} program */
const versionOf = (program) => probe(program, "--version").match(/\d+\.\d+\.\d+/)?.[0] ?? "0.0.0";

/**
 * @param {string} version
 * @param {string} floor
 */
const atLeast = (version, floor) => version.localeCompare(floor, "en", { numeric: true }) >= 0;

function rustFits() {
  return (
    atLeast(versionOf("rustc"), RUST) &&
    existsSync(probe("rustc", "--print", "target-libdir", "--target", WASM_TARGET)) &&
    Boolean(probe("cargo", "clippy", "--version") && probe("cargo", "fmt", "--version"))
  );
}

/** The range is OpenClaw's, which is the narrower of the two hosts'. */
function nodeFits() {
  const version = versionOf("node");
  return atLeast(version, "26.1.0") || (version.startsWith("24.") && atLeast(version, "24.16.0"));
}

/**
 * Leaves PATH alone if `fits` holds. Otherwise puts the cached folder first, filling it if need be.
 * @param {string} name a folder in the cache
 * @param {() => boolean} fits
 * @param {(prefix: string) => void} install
 */
function provide(name, fits, install) {
  if (fits()) return;
  const prefix = join(cache, name);
  putFirstOnPath(join(prefix, "bin"));
  if (!fits()) install(prefix);
}

/**
 * An installer for `provide` that does nothing on a machine without micromamba.
 * @param {string[]} packages
 */
const fromCondaForge = (packages) => (/** @type {string} */ prefix) => {
  if (which("micromamba")) run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
};

/**
 * An installer for `provide`.
 * @param {string} crate
 * @param {string} version
 */
const fromCratesIo = (crate, version) => (/** @type {string} */ prefix) => {
  console.error(`Building ${crate} ${version}. This takes a few minutes, once.`);
  run("cargo", ["install", "--locked", "--root", prefix, crate, "--version", version]);
};

function useRustAndNode() {
  const packages = [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`, "wasm-pack", "nodejs=26"];
  provide("toolchain", () => rustFits() && nodeFits(), fromCondaForge(packages));
  if (!nodeFits()) {
    throw new Error(
      `Node ${versionOf("node")} cannot run the test hosts. Install Node 26.1 or later, or 24.16 or a later 24 ` +
        "(https://nodejs.org), or install micromamba (https://mamba.readthedocs.io), and run this again.",
    );
  }
  if (rustFits()) return;
  if (!which("rustup")) {
    throw new Error(
      `Rust ${RUST} or later is needed, with clippy, rustfmt and the ${WASM_TARGET} target. Install rustup ` +
        "(https://rustup.rs) or micromamba (https://mamba.readthedocs.io), and run this again.",
    );
  }
  run("rustup", ["toolchain", "install", RUST, "--profile", "minimal", "-c", "clippy,rustfmt", "-t", WASM_TARGET]);
  putFirstOnPath(join(capture("rustup", ["run", RUST, "rustc", "--print", "sysroot"]), "bin"));
}

/** The wasm-bindgen program reads only modules built with the crate of the very same version. */
function useWasmBindgen() {
  const version = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\nversion = "(.+)"/)?.[1];
  if (!version) throw new Error("Cargo.lock does not list wasm-bindgen.");
  const fits = () => versionOf("wasm-bindgen") === version;
  provide(`wasm-bindgen-${version}`, fits, fromCratesIo("wasm-bindgen-cli", version));
}

function useNodeModules() {
  const lock = readFileSync(join(root, "package-lock.json"), "utf8");
  const installed = join(root, "node_modules", ".installed-lock.json");
  if (!existsSync(installed) || readFileSync(installed, "utf8") !== lock) {
    run("npm", ["ci", "--no-audit", "--no-fund"]);
    writeFileSync(installed, lock);
  }
  putFirstOnPath(join(root, "node_modules", ".bin"));
}

/** Makes sure of Rust for wasm32, wasm-bindgen, Node and node_modules, and puts them first on PATH. */
export async function useToolchain() {
  useRustAndNode();
  useWasmBindgen();
  useNodeModules();
}

/**
 * The path of a Node of this version, such as "22.19" or "26", or nothing if there is no micromamba to install it.
 * @param {string} version
 */
export function nodeOfVersion(version) {
  const prefix = join(cache, `node-${version}`);
  const candidates = [process.execPath, join(prefix, "bin", "node")];
  const find = () => candidates.find((node) => versionOf(node).startsWith(`${version}.`));
  if (!find()) fromCondaForge([`nodejs=${version}`])(prefix);
  return find();
}

/** The path of Chromium, which comes from the system's packages. */
export function chromiumPath() {
  const path = ["chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean);
  if (!path) throw new Error("Chromium is not on PATH. On Debian: apt-get install chromium chromium-driver");
  return path;
}

/** These keep Chromium on loopback. Its sandbox does not start under root, so it is off there alone. */
export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-dev-shm-usage",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Makes sure of wasm-pack and both browsers, and returns their drivers. Call `useToolchain` first. */
export function useBrowsers() {
  provide(`wasm-pack-${WASM_PACK}`, () => Boolean(which("wasm-pack")), fromCratesIo("wasm-pack", WASM_PACK));
  const firefoxPrograms = ["firefox", "geckodriver"];
  provide("firefox", () => firefoxPrograms.every(which), fromCondaForge(firefoxPrograms));
  const [firefox, geckodriver, chromedriver] = [...firefoxPrograms, "chromedriver"].map(which);
  if (!chromedriver) throw new Error("chromedriver is not on PATH. On Debian: apt-get install chromium-driver");
  if (!firefox || !geckodriver) {
    throw new Error(
      "Put firefox and geckodriver (https://github.com/mozilla/geckodriver) on PATH, or install micromamba " +
        "(https://mamba.readthedocs.io), and run this again.",
    );
  }
  return { chromedriver, geckodriver };
}
