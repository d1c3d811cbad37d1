import { initSync } from "#glue/core.js";
import { networkPort, type Port, type Send } from "../core/port.ts";
import { loadWith } from "../core/runtime.ts";
import { fs } from "./builtins.ts";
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

export function nodePort(send: Send): Port & { machine: Machine } {
  return {
    ...networkPort(send),
    variable: (name) => process.env[name],
    environment: () => JSON.stringify(Object.entries(process.env)),
    machine: { ...machine, ...packed },
  };
}
