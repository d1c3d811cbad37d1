// Builds the wasm module that reads and writes workbooks.

import { boundDir, buildSimdCrate, copyModule } from "./embedded.mjs";

/** @param {{ glueDir: string, distDir: string }} folders */
export function buildWorkbook(folders) {
  buildSimdCrate("workbook", "workbook");
  copyModule(boundDir, "workbook", folders);
}
