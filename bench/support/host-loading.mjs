// The time to load and register the plugin inside each real host, in a new process each time.

import { cpSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createDsh } from "../../tests/support/hosts/dsh.mjs";
import { createOpenClaw } from "../../tests/support/hosts/openclaw.mjs";
import { packTarball, staged } from "../../tests/support/package.mjs";
import { scratch, writeFiles } from "../../tests/support/scratch.mjs";

/** DSH loads its plugins all at once, so another plugin loads ours once the rest have settled. */
export async function loadsInDsh(runs) {
  const dsh = await createDsh();
  await dsh.install(await packTarball(), "web");
  const entry = realpathSync(join(dsh.home, "profiles", "web", "node_modules", "jev-decisions", "dist", "index.js"));
  const timer = `export const inject = ["tools"];
    export function apply(context) {
      setTimeout(async () => {
        const started = performance.now();
        await context.plugin(await import(${JSON.stringify(pathToFileURL(entry))}));
        while (!context.tools.schemas().some(({ name }) => name === "jev_decide")) await new Promise(setImmediate);
        console.log("loaded in", performance.now() - started);
      }, 5000);
    }`;
  const name = join(scratch({ "timer.mjs": timer }), "timer.mjs");
  const patch = [{ id: "jev-decisions", disabled: true }, { insert: [{ id: "load-timer", name }] }];
  const times = [];
  while (times.length < runs) {
    const { server, stop } = await dsh.startWeb({ patch });
    times.push(Number(await server.until(() => /loaded in (\S+)\n/.exec(server.stdout)?.[1], "the plugin loaded")));
    await stop();
  }
  await dsh.close();
  return times;
}

/** Gives the host's own figure, which includes copying and hashing the package, and that of our code within it. */
export async function loadsInOpenClaw(runs) {
  const folder = scratch();
  cpSync(staged(), folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(staged("package.json"), "utf8"));
  writeFiles(folder, {
    "package.json": { ...manifest, openclaw: { ...manifest.openclaw, extensions: ["./dist/timed.js"] } },
    "dist/timed.js": `import { createRequire } from "node:module";
      const started = performance.now();
      const plugin = createRequire(import.meta.url)("./openclaw.js").default;
      const loadMs = performance.now() - started;
      export default { ...plugin, register(api) {
        const started = performance.now();
        plugin.register(api);
        console.log("loaded in", loadMs + performance.now() - started);
      } };`,
  });
  const openclaw = await createOpenClaw({ env: { OPENCLAW_GATEWAY_STARTUP_TRACE: "1" } });
  await openclaw.install(await packTarball(folder));
  const times = { whole: [], ours: [] };
  while (times.whole.length < runs) {
    const { server, stop } = await openclaw.startGateway();
    const printed = server.stdout + server.stderr;
    times.whole.push(Number(/plugin\.jev-decisions .*loadAndRegisterMs=(\S+)/.exec(printed)[1]));
    times.ours.push(Number(/loaded in ([\d.]+)/.exec(printed)[1]));
    await stop();
  }
  await openclaw.close();
  return times;
}
