import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);

// js-shim/node/process-wide.ts
function processWideMap(name) {
  const slots = globalThis;
  const slot = /* @__PURE__ */ Symbol.for(`jev-decisions.${name}`);
  slots[slot] ??= /* @__PURE__ */ new Map();
  return slots[slot];
}

export {
  processWideMap
};
