import { initSync } from "#glue/core.js";
import { networkPort, type Port, type Send } from "../core/port.ts";
import { loadWith } from "../core/runtime.ts";
import { fs, load } from "./builtins.ts";
import { type Machine, machine } from "./machine.ts";
import { packed } from "./packed.ts";

const wasmFile = () => new URL("./core.wasm", import.meta.url);
let compiled: WebAssembly.Module | undefined;
let compiling: Promise<void> | undefined;

loadWith(() => initSync({ module: compiled ?? fs.readFileSync(wasmFile()) }));

/** Spares a host's event loop the compiling. A failure is left for the first call to meet and report. */
export function compileInBackground(): Promise<void> {
  const compile = async () => {
    compiled = await WebAssembly.compile(await fs.promises.readFile(wasmFile()));
  };
  compiling ??= compile().catch(() => {});
  return compiling;
}

/**
 * Has V8 check each function when it is first called, which saves a tenth of a short command's CPU. The flag is the whole
 * process's, so this is only for one that is ours. It is put back at once, since Node's code cache depends on the flags.
 */
export function compileLazily(): void {
  const { setFlagsFromString }: typeof import("node:v8") = load("node:v8");
  setFlagsFromString("--wasm-lazy-validation");
  compiled = new WebAssembly.Module(fs.readFileSync(wasmFile()));
  setFlagsFromString("--no-wasm-lazy-validation");
}

export function nodePort(send: Send): Port & { machine: Machine } {
  return {
    ...networkPort(send),
    variable: (name) => process.env[name],
    environment: () => JSON.stringify(Object.entries(process.env)),
    machine: { ...machine, ...packed },
  };
}
