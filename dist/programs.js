import NodeModule from "node:module";
const require = NodeModule.createRequire(process.execPath);

// js-shim/cli/programs.ts
import { execFile } from "node:child_process";
import { dirname } from "node:path";

// js-shim/core/port.ts
function fault(code) {
  return Object.assign(new Error(code), { code });
}

// js-shim/cli/programs.ts
function runProgram(program, args, input, maxBytes, signal) {
  const options = { cwd: dirname(process.execPath), encoding: "buffer", maxBuffer: maxBytes, signal };
  return new Promise((resolve, reject) => {
    const child = execFile(program, JSON.parse(args), options, (error, output, stderr) => {
      const code = error ? error.code ?? -1 : 0;
      if (typeof code === "number") resolve({ code, output, complaint: stderr.toString() });
      else reject(code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER" ? fault("EFBIG") : error);
    });
    child.stdin?.on("error", () => {
    }).end(input);
  });
}
export {
  runProgram
};
