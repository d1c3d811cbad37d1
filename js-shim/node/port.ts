import { initSync } from "#glue/core.js";
import { networkPort, type Port, type Send } from "../core/port.ts";
import { loadWith } from "../core/runtime.ts";
import { fs } from "./builtins.ts";
import { machine } from "./machine.ts";

loadWith(() => initSync({ module: fs.readFileSync(new URL("./core.wasm", import.meta.url)) }));

export function nodePort(send: Send): Port {
  return {
    ...networkPort(send),
    variable: (name) => process.env[name],
    environment: () => JSON.stringify(Object.entries(process.env)),
    machine,
  };
}
