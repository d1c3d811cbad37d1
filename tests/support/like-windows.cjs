// Makes this process see the machine as Windows shows it: the root is C:\, paths follow node:path's win32, and the
// names of files match in any case. As on macOS, they also match in any Unicode form, and git
// prints them composed. Preload it with --import. Absolute POSIX paths pass through, for Node's own loaders.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const sqlite = require("node:sqlite");

const { win32 } = path;
const { existsSync, readdirSync, renameSync } = fs;
const isWindows = (name) => /^[a-z]:/i.test(name);
const toWindows = (name) => `C:${name.replaceAll("/", "\\")}`;
const folded = (name) => name.normalize().toLowerCase();

function onDisk(name) {
  if (typeof name !== "string" || name.startsWith("/")) return name;
  const [drive, ...steps] = win32.resolve(name).split("\\");
  let found = folded(drive) === "c:" ? "" : "/no such drive";
  for (const step of steps) {
    const names = existsSync(`${found}/`) ? readdirSync(`${found}/`) : [];
    found += `/${names.find((known) => folded(known) === folded(step)) ?? step}`;
  }
  return found;
}

function wrap(owner, name, around) {
  const original = owner[name];
  owner[name] = (...args) => around(original, ...args);
}

// Node's loader turns the current folder into a URL, which on this system needs the POSIX form.
wrap(process, "cwd", (cwd) => (new Error().stack.includes("getCWDURL") ? cwd() : toWindows(cwd())));
wrap(process, "chdir", (chdir, folder) => chdir(onDisk(folder)));
wrap(os, "homedir", (homedir) => toWindows(homedir()));
for (const name of ["resolve", "dirname"]) {
  wrap(path, name, (posix, ...args) => (isWindows(args[0]) ? win32[name](...args) : posix(...args)));
}
for (const name of ["open", "stat", "lstat", "unlink", "mkdir", "readdir", "readFile", "writeFile", "rm"]) {
  wrap(fs, `${name}Sync`, (act, file, ...rest) => act(onDisk(file), ...rest));
}
wrap(fs, "linkSync", (link, from, to) => link(onDisk(from), onDisk(to)));
wrap(fs.realpathSync, "native", (realPath, file) => toWindows(realPath(onDisk(file))));

// Excel puts "~$name" beside a workbook that it has open. Here that marks any file as open.
fs.renameSync = (from, to) => {
  const isOpen = existsSync(onDisk(to).replace(/[^/]*$/, (name) => `~$${name}`));
  if (isOpen) throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  renameSync(onDisk(from), onDisk(to));
};

sqlite.DatabaseSync = class extends sqlite.DatabaseSync {
  constructor(file, ...rest) {
    super(onDisk(file), ...rest);
  }
};

// Git for Windows prints its root as C:/folder.
wrap(childProcess, "execFile", (execFile, program, args, options, done) => {
  const shown = (output) => {
    if (args.includes("--show-toplevel") && output.length > 0) return Buffer.from(`C:${output}`);
    return args.includes("ls-files") ? Buffer.from(output.toString().normalize()) : output;
  };
  const local = args.map((arg, at) => (args[at - 1] === "-C" ? onDisk(arg) : arg));
  return execFile(program, local, options, (error, output, stderr) => done(error, shown(output), stderr));
});

require("node:module").syncBuiltinESMExports();

module.exports = { toWindows };
