import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { download } from "../../js-shim/embedded/download.ts";
import { listen } from "../support/listen.mjs";
import { staged } from "../support/package.mjs";
import { scratch } from "../support/scratch.mjs";

const CONTENT = Buffer.from(Uint32Array.from({ length: 100_000 }, (_, index) => index).buffer);
const HALF = CONTENT.length / 2;
const ignore = () => {};

/** A hub with one file. The nth request gets the nth of `replies`, and later ones the whole file. */
async function hub(t, ...replies) {
  const paths = [];
  const server = createServer((request, response) => {
    const reply = replies[paths.length] ?? (() => response.end(CONTENT));
    paths.push(request.url);
    reply(response);
  });
  const { url, close } = await listen(server);
  t.after(close);
  const folder = scratch();
  const sha256 = createHash("sha256").update(CONTENT).digest("hex");
  const file = { url: `${url}/weights`, path: join(folder, "weights"), bytes: CONTENT.length, sha256 };
  return { file, paths, saved: () => readdirSync(folder) };
}

const sendHalf = (response, then) =>
  response.writeHead(200, { "content-length": CONTENT.length }).write(CONTENT.subarray(0, HALF), then);

/** Resolves once another process has part of the file. */
async function downloadElsewhere(t, file) {
  const module = new URL("../../js-shim/embedded/download.ts", import.meta.url);
  const code = `import { download } from "${module}"; await download([${JSON.stringify(file)}], console.log);`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", code], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const exit = once(child, "exit");
  await once(child.stdout, "data");
  return { child, exit };
}

function assertWhole({ file, saved }) {
  assert.deepEqual(saved(), ["weights"]);
  assert.ok(readFileSync(file.path).equals(CONTENT));
}

test("a file is fetched once, through a redirect, with progress over all the files", async (t) => {
  const first = await hub(t, (response) => response.writeHead(302, { location: "/mirror" }).end());
  const second = await hub(t);
  const progress = [];
  await download([first.file, second.file], (received) => progress.push(received));
  assert.ok(progress.every((received, index) => received > (progress[index - 1] ?? 0)));
  assert.equal(progress.at(-1), 2 * CONTENT.length);

  await download([first.file, second.file], assert.fail);
  assert.deepEqual(first.paths, ["/weights", "/mirror"]);
  assertWhole(first);
  assertWhole(second);
});

for (const [name, code, reply] of [
  ["a dropped connection", "ECONNRESET", (response) => sendHalf(response, () => response.destroy())],
  ["other bytes of the same length", "checksum", (response) => response.end(Buffer.alloc(CONTENT.length))],
  ["too few bytes", "checksum", (response) => response.end(CONTENT.subarray(1))],
  ["too many bytes", "checksum", (response) => response.write(Buffer.concat([CONTENT, CONTENT]))],
  ["a refusal", "HTTP_403", (response) => response.writeHead(403).end()],
]) {
  test(`${name} leaves nothing behind, and the next try works`, async (t) => {
    const source = await hub(t, reply);
    await assert.rejects(download([source.file], ignore), { code });
    assert.deepEqual(source.saved(), []);
    await download([source.file], ignore);
    assertWhole(source);
  });
}

test("a file that was cut short on disk is fetched again", async (t) => {
  const source = await hub(t);
  writeFileSync(source.file.path, CONTENT.subarray(0, HALF));
  await download([source.file], ignore);
  assertWhole(source);
});

test("a file of the right size that was damaged on disk is fetched again", async (t) => {
  const source = await hub(t);
  await download([source.file], ignore);
  await download([source.file], assert.fail);
  writeFileSync(source.file.path, Buffer.from(CONTENT).fill(0, HALF));
  await download([source.file], ignore);
  assertWhole(source);
});

test("a proxy carries the download and its redirect", async (t) => {
  const proxy = await hub(t, (response) => response.writeHead(302, { location: "http://storage.invalid/a" }).end());
  await download([{ ...proxy.file, url: "http://hub.invalid/a", proxy: new URL(proxy.file.url).origin }], ignore);
  assert.deepEqual(proxy.paths, ["http://hub.invalid/a", "http://storage.invalid/a"]);
  assertWhole(proxy);
});

test("a killed download leaves no file under the real name, and the next one clears its part", async (t) => {
  const source = await hub(t, sendHalf);
  const { child, exit } = await downloadElsewhere(t, source.file);
  child.kill("SIGKILL");
  await exit;
  assert.match(source.saved().join(" "), /^weights\.\S+\.part$/);
  await download([source.file], ignore);
  assertWhole(source);
});

test("calls in one process share a transfer, and each sees its progress", async (t) => {
  const source = await hub(t);
  const received = [0, 0, 0];
  await Promise.all(
    received.map((_, index) => download([source.file], (bytes) => received.fill(bytes, index, index + 1))),
  );
  assert.deepEqual(received, Array(3).fill(CONTENT.length));
  assert.equal(source.paths.length, 1);
  assertWhole(source);
});

test("a process that another overtakes still succeeds", async (t) => {
  const slow = Promise.withResolvers();
  const source = await hub(t, (response) => sendHalf(response, () => slow.resolve(response)));
  const { exit } = await downloadElsewhere(t, source.file);
  await download([source.file], ignore);
  (await slow.promise).end(CONTENT.subarray(HALF));
  assert.deepEqual(await exit, [0, null]);
  assertWhole(source);
});

test("a download that nobody waits for goes on to the last file, and a later call joins it", async (t) => {
  const slow = Promise.withResolvers();
  const first = await hub(t, (response) => sendHalf(response, () => slow.resolve(response)));
  const second = await hub(t);
  const caller = new AbortController();
  const abandoned = download([first.file, second.file], () => caller.abort(), caller.signal);
  await once(caller.signal, "abort");
  const joined = download([first.file], ignore);
  (await slow.promise).end(CONTENT.subarray(HALF));
  await Promise.all([abandoned, joined]);
  assert.equal(first.paths.length, 1);
  assertWhole(first);
  assertWhole(second);
});

test("giving up on a silent hub does not fail the next call", async (t) => {
  const caller = new AbortController();
  const source = await hub(t, () => caller.abort());
  await assert.rejects(download([source.file], ignore, caller.signal), { name: "AbortError" });
  await download([source.file], ignore);
  assertWhole(source);
});

for (const [name, reply] of [
  ["has not answered", (_response, then) => then()],
  ["has sent part of a file", (response, then) => response.write("{", () => setTimeout(then, 100))],
]) {
  test(`a program ends after its call is cancelled, when the hub ${name}`, { timeout: 20_000 }, async (t) => {
    const source = await hub(t, (response) => reply(response, () => child.stdin.end()));
    const code = `
      import { createClient } from "${pathToFileURL(staged("dist", "index.js"))}";
      const caller = new AbortController();
      process.stdin.resume().on("end", () => caller.abort());
      const request = { state: "Hello", questions: { greets: { type: "noul", instructions: "It is a greeting." } } };
      await createClient({ service: "embedded" }).ask(request, { signal: caller.signal }).catch(({ code }) => console.log(code));`;
    const env = { HF_ENDPOINT: new URL(source.file.url).origin, JEV_MODEL_DIR: scratch() };
    const child = spawn(process.execPath, ["--input-type=module", "-e", code], { env });
    t.after(() => child.kill());
    assert.deepEqual(await Promise.all([text(child.stdout), once(child, "exit")]), ["cancelled\n", [0, null]]);
  });
}
