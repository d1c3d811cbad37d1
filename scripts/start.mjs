// npm start: answers examples/ticket.json with the committed build. It needs only Node.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./lib/run.mjs";

const jev = join(root, "dist", "jev.js");
const status = JSON.parse(spawnSync(process.execPath, [jev, "status", "--json"], { encoding: "utf8" }).stdout);
const isKeyless = status.problem?.code === "no-credential";
const flags = isKeyless ? ["--service", "embedded"] : [];

if (isKeyless) console.error("No key is set, so this uses the small embedded model. Set TYPESAFE_API_KEY to use Jev.");
else if (status.service)
  console.error(`Using ${status.model} (service ${status.service}, chosen by ${status.endpointFrom}).`);
console.error(`$ jev ${["ask", "examples/ticket.json", ...flags].join(" ")}\n`);
const ask = [jev, "ask", join(root, "examples", "ticket.json"), ...flags];
process.exitCode = spawnSync(process.execPath, ask, { stdio: "inherit" }).status ?? 2;
