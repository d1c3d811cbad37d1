// Finds or installs the build tools. This runs in a fresh clone, so it imports no package.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { root, run } from "./run.mjs";

/** Holds whatever is slow to install. It is per user, so that every checkout shares it. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "jev-decisions");

const RUST = "1.100.0";
/** OpenClaw, one of the test hosts, does not run on 26.0. */
const NODE = "26.1.0";
export const WASM_TARGET = "wasm32-unknown-unknown";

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
  if (!atLeast(versionOf("node"), NODE)) throw new Error(`Node ${NODE} or later is needed (https://nodejs.org).`);
  if (!atLeast(versionOf("rustc"), RUST)) throw new Error(`Rust ${RUST} or later is needed (https://rustup.rs).`);
  const hasTarget = existsSync(probe("rustc", "--print", "target-libdir", "--target", WASM_TARGET));
  if (!hasTarget) run("rustup", ["target", "add", WASM_TARGET]);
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

/** Makes sure of both browsers, and returns their drivers. */
export function useBrowsers() {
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
