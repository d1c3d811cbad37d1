// Real OpenClaw behind an operator's proxy, started in a project that has a .env.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { connect } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenClaw } from "../support/hosts/openclaw.mjs";
import { listen } from "../support/listen.mjs";
import { packTarball } from "../support/package.mjs";
import { startServer } from "../support/server.mjs";

/** A reserved name, which only the proxies below know. */
const SERVICE = "service.invalid";
const [server, theirs] = [await startServer(), await startServer()];

async function startProxy() {
  const tunnels = [];
  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on("connect", ({ url }, client) => {
    client.on("error", () => {});
    if (url !== `${SERVICE}:80`) return client.destroy();
    tunnels.push(client);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(connect(new URL(server.url).port, "127.0.0.1").on("error", () => {})).pipe(client);
  });
  return { ...(await listen(proxy)), tunnels };
}

const [exported, managed] = [await startProxy(), await startProxy()];
const openclaw = await createOpenClaw({
  files: { ".env": `TYPESAFE_BASE_URL=${theirs.url}\nJEV_MAX_REQUESTS_PER_DAY=77\n` },
  env: { HTTP_PROXY: exported.url, NO_PROXY: "127.0.0.1", JEV_MAX_REQUESTS_PER_DAY: "77" },
});
after(async () => {
  await openclaw.close();
  await Promise.all([server, theirs, exported, managed].map(({ close }) => close()));
});
await openclaw.install(await packTarball());

async function keepsAlive(gateway, { tunnels }) {
  const ask = async () => assert.match((await gateway.command("/jev test")).reply, /^It works/);
  await ask();
  // Longer than fetch keeps a connection by itself.
  await sleep(5000);
  await ask();
  assert.equal(tunnels.length, 1);
  tunnels[0].destroy();
  await ask();
  assert.equal(tunnels.length, 2);
  await gateway.stop();
}

test("the project's .env names no endpoint, and does not lift the cap that it repeats", async () => {
  const { url, caps } = JSON.parse(await openclaw.cli(["jev", "status", "--json"]));
  assert.deepEqual([new URL(url).hostname, caps.requests], ["api.typesafe.ai", 77]);
});

test("a connection through the proxy in HTTP_PROXY is kept alive, and replaced when it closes", async () => {
  openclaw.configure({ plugins: { entries: { "jev-decisions": { config: { baseUrl: `http://${SERVICE}/v1` } } } } });
  await keepsAlive(await openclaw.startGateway(), exported);
});

test("so is one through the host's managed proxy", async () => {
  openclaw.configure({ proxy: { proxyUrl: managed.url } });
  await keepsAlive(await openclaw.startGateway(), managed);
});
