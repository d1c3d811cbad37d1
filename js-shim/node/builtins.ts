// Importing one of Node's modules runs all its lazy getters, which load dozens more and, for node:http, the whole of
// fetch. Requiring it does not.

import Module from "node:module";

// Any path will do. A bundle in CommonJS has no `import.meta.url`, and webpack rewrites a named import of this function.
export const load = Module.createRequire(process.execPath);
export const fs: typeof import("node:fs") = load("node:fs");
