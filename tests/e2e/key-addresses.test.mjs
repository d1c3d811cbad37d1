// Whom a key is for, and whom a refusal blames. Every request goes to an injected fetch or to loopback.
import assert from "node:assert/strict";
import { test } from "node:test";
import { jev } from "../support/cli.mjs";
import { importStaged } from "../support/package.mjs";
import { KEY, oneNoul, serverFor } from "../support/requests.mjs";
import { scratch } from "../support/scratch.mjs";

const { createClient } = await importStaged();
const GATEWAY = "https://gateway.example";

async function addressOf(options, variables) {
  let address;
  const fetch = async (url) => {
    address = url;
    const usage = { input_tokens: 1, output_tokens: 0 };
    return Response.json({ model: "m", answers: { q: { type: "noul", noul: 1 } }, usage });
  };
  Object.assign(process.env, variables);
  try {
    await createClient({ ...options, fetch }).ask(oneNoul());
    return address;
  } catch (error) {
    assert.equal(address, undefined);
    throw error;
  } finally {
    for (const name in variables) delete process.env[name];
  }
}

test("a key with no address is refused when the environment names another than TypeSafe", async () => {
  for (const [options, variables, message] of [
    [{ apiKey: KEY }, { TYPESAFE_BASE_URL: GATEWAY }, /TypeSafe or for https:\/\/gateway\.example.*TYPESAFE_BASE_URL/],
    [{ apiKeyRef: "MINE" }, { MINE: KEY, TYPESAFE_BASE_URL: GATEWAY }, /MINE.*TypeSafe or for https:\/\/gateway/],
    [{ apiKey: KEY }, { JEV_SERVICE: "openrouter" }, /TypeSafe or for OpenRouter, which JEV_SERVICE/],
    [{ apiKey: KEY }, { TYPESAFE_BASE_URL: "gateway.example" }, /^TYPESAFE_BASE_URL: The base URL/],
  ]) {
    await assert.rejects(addressOf(options, variables), { code: "configuration", message });
  }
});

test("naming the address beside the key settles it", async () => {
  for (const [options, TYPESAFE_BASE_URL, origin] of [
    [{ service: "typesafe" }, GATEWAY, "https://api.typesafe.ai"],
    [{ baseUrl: GATEWAY }, GATEWAY, GATEWAY],
    [{}, "https://api.typesafe.ai", "https://api.typesafe.ai"],
  ]) {
    assert.equal(await addressOf({ apiKey: KEY, ...options }, { TYPESAFE_BASE_URL }), `${origin}/v1/systemone`);
  }
});

test("the command line finds the same doubt in --api-key-ref and --env-file", async () => {
  const cwd = scratch({ "key.env": `TYPESAFE_API_KEY=${KEY}\n` });
  const env = { TYPESAFE_BASE_URL: GATEWAY, MINE: KEY };
  for (const flag of ["--api-key-ref=MINE", "--env-file=key.env"]) {
    const { stdout } = await jev(["status", flag], { cwd, env });
    assert.match(stdout, /could be for TypeSafe or for https:\/\/gateway\.example/);
  }
});

test("a refusal blames the model or vouches for the key only if the service did", async (t) => {
  const server = await serverFor(t);
  const client = createClient({ baseUrl: server.url, apiKey: KEY });
  for (const [status, body, code, message] of [
    [404, { error: { message: "The resource does not exist" } }, "configuration", /Check the base URL/],
    [400, { error: { message: "Model x does not exist" } }, "invalid-input", /does not offer the model/],
    [403, "<html><title>Sign in</title></html>", "content-blocked", /check the address, the proxy and the key/],
  ]) {
    server.enqueue({ status, body });
    await assert.rejects(client.ask(oneNoul()), { code, message });
  }
});
