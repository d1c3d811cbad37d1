import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/core/port.ts
function networkPort(send) {
  return {
    send,
    variable: () => void 0,
    environment: () => "[]",
    credential: async () => void 0,
    maySend: () => true
  };
}
function abortable(work) {
  const controller = new AbortController();
  return { done: work(controller.signal), cancel: () => controller.abort() };
}
function fault(code) {
  return Object.assign(new Error(code), { code });
}

export {
  networkPort,
  abortable,
  fault
};
