// An OpenClaw plugin that times, inside the gateway, the host's guarded fetch and its decision runtime.

import { scratch } from "../../tests/support/scratch.mjs";

const plugin = {
  id: "timer",
  register(api) {
    const timed = (name, work) =>
      api.registerGatewayMethod(
        name,
        async ({ params, respond }) => {
          const started = performance.now();
          const isOk = await work(params);
          respond(isOk, performance.now() - started);
        },
        { scope: "operator.admin" },
      );
    timed("timer.guarded", async ({ url, body }) => {
      const { fetchWithSsrFGuard } = await import("openclaw/plugin-sdk/ssrf-runtime");
      const policy = { allowedOrigins: [new URL(url).origin] };
      const { response, release } = await fetchWithSsrFGuard({ url, init: { method: "POST", body }, policy });
      await response.json().finally(release);
      return response.ok;
    });
    timed("timer.provider", async ({ batch }) => {
      const options = { agentId: "main", purpose: "bench", rubricVersion: "1", timeoutMs: 30_000 };
      const { status } = await api.runtime.decisions.evaluate(batch, {
        ...options,
        signal: AbortSignal.timeout(30_000),
      });
      return status === "ok";
    });
  },
};

export const timerPlugin = () =>
  scratch({
    "package.json": { name: "timer", version: "1.0.0", type: "module", openclaw: { extensions: ["./index.js"] } },
    "openclaw.plugin.json": { id: "timer", activation: { onStartup: true }, configSchema: { type: "object" } },
    "index.js": `export default { id: "timer", ${plugin.register} };`,
  });
