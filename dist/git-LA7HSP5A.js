import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
import {
  fault
} from "./chunk-XEKPUITF.js";
import "./chunk-2CD3WBFQ.js";

// js-shim/cli/git.ts
import { execFile } from "node:child_process";
import { dirname } from "node:path";
function runGit(args, maxBytes, signal) {
  const options = { cwd: dirname(process.execPath), encoding: "buffer", maxBuffer: maxBytes, signal };
  return new Promise((resolve, reject) => {
    const child = execFile("git", ["-C", process.cwd(), ...JSON.parse(args)], options, (error, output, stderr) => {
      const code = error ? error.code ?? -1 : 0;
      if (typeof code === "number") resolve({ code, output, complaint: stderr.toString() });
      else reject(code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER" ? fault("EFBIG") : error);
    });
    child.stdin?.end();
  });
}
export {
  runGit
};
