// Bundles of the installed package. Each runs from a folder of its own, out of reach of node_modules.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { build } from "esbuild";
import { launchChromium } from "../support/browser.mjs";
import { bin, installedProject, nativeBin, requireTool, toolEnv } from "../support/environments.mjs";
import { listen } from "../support/listen.mjs";
import { execOk, start } from "../support/process.mjs";
import { KEY, serverFor, ticket } from "../support/requests.mjs";
import { scratch, writeFiles } from "../support/scratch.mjs";

const project = await installedProject();
const TICKET = JSON.stringify(ticket);
const COMMON = `import { createClient } from "jev-decisions";
  const outcome = (asked) => asked.then(({ answers }) => answers.team.choice, (error) => error.code + ": " + error.message);
  const { questions } = ${TICKET};`;
writeFiles(project, {
  "server.mjs": `${COMMON}
    Promise.all([
      outcome(createClient({ store: true }).ask(${TICKET})),
      outcome(createClient({ baseUrl: "http://behind-proxy.invalid" }).ask(${TICKET})),
      outcome(createClient({ service: "embedded" }).ask(${TICKET})),
      outcome(createClient().map({ rows: ["one"], questions, out: "answers.xlsx" })),
    ]).then((all) => console.log(JSON.stringify(all)));`,
  "page.mjs": `${COMMON}
    const jev = createClient({ baseUrl: "/relay/v1" });
    globalThis.outcomes = Promise.all([jev.ask(${TICKET}), jev.map({ input: "rows.csv", questions })].map(outcome));`,
  "index.html": '<script type="module" src="./page.mjs"></script>',
  "worker.mjs": `${COMMON}
    const jev = createClient({ cache: false });
    // It has room for one such call in flight, and for several that have been answered.
    const capped = createClient({ cache: false, maxInputTokensPerDay: 55_000 });
    const calls = {
      "/": () => jev.ask(${TICKET}),
      "/file": () => jev.map({ input: "rows.csv", questions }),
      "/capped": () => capped.ask({ state: "word ".repeat(6000), questions }),
    };
    export default { fetch: async ({ url }) => new Response(await outcome(calls[new URL(url).pathname]())) };`,
});
const NO_FILES = /^configuration: This needs files, which a browser or an edge runtime lacks/;

async function webpack(entry, target, path) {
  const config = { mode: "production", context: project, entry, target, output: { path } };
  const stats = await promisify(requireTool("webpack"))({ ...config, optimization: { minimize: false } });
  // webpack remarks on the size of anything over 244 KiB.
  const { errors, warnings } = stats.compilation;
  const faults = [...errors, ...warnings.filter(({ name }) => !/SizeLimit|NoAsyncChunks/.test(name))];
  assert.deepEqual(faults.map(String), []);
}

const esbuild = (outfile, options) =>
  build({ entryPoints: [join(project, "server.mjs")], bundle: true, platform: "node", outfile, ...options });

const bun = (...flags) =>
  execOk(nativeBin("@oven/bun-*/bin/bun"), ["build", "server.mjs", ...flags], { cwd: project, env: toolEnv() });

async function runOnServer(t, file, bundle) {
  const [server, cwd] = [await serverFor(t), scratch()];
  await bundle(join(cwd, file), cwd);
  const proxy = await listen(createServer((_, response) => response.writeHead(407).end()));
  t.after(proxy.close);
  const env = toolEnv({ ...server.env, HF_ENDPOINT: server.url, http_proxy: proxy.url });
  return JSON.parse(await execOk(process.execPath, [file], { cwd, env }));
}

for (const [name, file, bundle] of [
  ["esbuild's CommonJS", "main.cjs", (path) => esbuild(path, { format: "cjs" })],
  ["esbuild's ES module", "main.mjs", (path) => esbuild(path, { format: "esm", minify: true })],
  ["Bun's bundle", "main.mjs", (path) => bun("--target", "node", "--conditions", "module", "--outfile", path)],
  ["webpack's bundle for Node", "main.js", (_, folder) => webpack("./server.mjs", "node", folder)],
]) {
  test(`${name} gets an answer, uses a proxy, and says what needs the workers that it lacks`, async (t) => {
    const [team, proxied, ...refusals] = await runOnServer(t, file, bundle);
    assert.equal(team, "billing");
    assert.match(proxied, /The proxy wants credentials/);
    for (const refusal of refusals) assert.match(refusal, /^configuration: .* mark jev-decisions as external\.$/);
  });
}

test('a bundle made without the condition "module" says so', async (t) => {
  const [outcome] = await runOnServer(t, "main.mjs", (path) => esbuild(path, { format: "esm", conditions: [] }));
  assert.match(outcome, /^configuration: .*core\.wasm could not be loaded.* "module"/);
});

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves a folder, and passes /relay on to the service with the key, as a site's own relay would. */
function site(folder, service) {
  return createServer((incoming, response) => {
    const { url, method } = incoming;
    if (url.startsWith("/relay/")) {
      const headers = { "content-type": "application/json", authorization: `Bearer ${KEY}` };
      const relayed = request(service.url + url.slice("/relay".length), { method, headers });
      return incoming.pipe(relayed).on("response", (reply) => reply.pipe(response.writeHead(reply.statusCode)));
    }
    const path = join(folder, url);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(path)]).end(readFileSync(path));
  });
}

const vite = (folder) => execOk(bin("vite"), ["build", "--outDir", folder], { cwd: project, env: toolEnv() });
async function webpackPage(folder) {
  writeFiles(folder, { "index.html": '<script src="main.js"></script>' });
  await webpack("./page.mjs", "web", folder);
}

for (const [name, bundle] of [
  ["Vite", vite],
  ["webpack", webpackPage],
]) {
  test(`a page built by ${name} gets an answer from a relay on its own site`, async (t) => {
    const folder = scratch();
    await bundle(folder);
    const { url, close } = await listen(site(folder, await serverFor(t)));
    const browser = await launchChromium();
    t.after(() => browser.close().then(close));
    const page = await browser.newPage();
    await page.goto(`${url}/index.html`);
    const [team, refusal] = await page.evaluate(() => globalThis.outcomes);
    assert.equal(team, "billing");
    assert.match(refusal, NO_FILES);
  });
}

const COMPATIBILITY_DATE = "2026-12-01";

/** Runs what `wrangler deploy` would upload. Whatever it fetches goes to `service`. */
async function startWorker(t, service) {
  const folder = scratch();
  const flags = ["--dry-run", "--name", "test", "--compatibility-date", COMPATIBILITY_DATE, "--outdir", folder];
  await execOk(bin("wrangler"), ["deploy", "worker.mjs", ...flags], { cwd: project, env: toolEnv() });
  const wasm = readdirSync(folder).find((name) => name.endsWith(".wasm"));
  const bindings = Object.entries(service.env).map(([name, text]) => `(name = "${name}", text = "${text}")`);
  writeFiles(folder, {
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
        services = [
          (name = "internet", external = (address = "${new URL(service.url).host}", http = ())),
          (name = "main", worker = (
            compatibilityDate = "${COMPATIBILITY_DATE}",
            bindings = [${bindings}],
            modules = [(name = "worker.js", esModule = embed "worker.js"), (name = "${wasm}", wasm = embed "${wasm}")],
          )),
        ],
      );`,
  });
  const args = ["serve", "config.capnp", "--control-fd", "1"];
  const workerd = start(nativeBin("@cloudflare/workerd-*/bin/workerd"), args, { cwd: folder });
  t.after(workerd.stop);
  const [, port] = await workerd.until(() => /"port":(\d+)/.exec(workerd.stdout), "it listened");
  return { ...workerd, url: `http://127.0.0.1:${port}` };
}

test("a worker built by wrangler gets answers in workerd, each request apart from the others", async (t) => {
  const server = await serverFor(t, { latencyMs: 50 });
  const worker = await startWorker(t, server);
  const get = async (path) => (await fetch(worker.url + path, { signal: AbortSignal.timeout(20_000) })).text();
  assert.deepEqual(await Promise.all(["/", "/", "/"].map(get)), ["billing", "billing", "billing"]);
  assert.match(await get("/file"), NO_FILES);

  // A request that its client drops takes its fetch with it, and the same call in a later one must not wait for that.
  const before = server.requests.length;
  server.enqueue({ fault: "stall" });
  const dropped = request(worker.url).end();
  await worker.until(() => server.requests[before]?.reply, "the call was sent");
  await once(dropped.destroy(), "error");
  assert.equal(await get("/"), "billing");

  // Nor must it keep its place in the queue for room under a cap.
  server.enqueue({ latencyMs: 1000 });
  const first = get("/capped");
  await sleep(300);
  const waiting = request(`${worker.url}/capped`).end();
  await sleep(300);
  await once(waiting.destroy(), "error");
  assert.deepEqual([await first, await get("/capped")], ["billing", "billing"]);
});
