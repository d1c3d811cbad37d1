// Importing one of Node's modules runs all its lazy getters, which load dozens more and, for node:http, the whole of
// fetch. Requiring it does not.

import { createRequire } from "node:module";

export const load = createRequire(import.meta.url);
export const fs: typeof import("node:fs") = load("node:fs");
