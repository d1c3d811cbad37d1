// An OpenClaw plugin that knows nothing of ours. It passes a batch to the host's decision runtime and returns the outcome.
export default {
  id: "decision-consumer",
  register(api) {
    const evaluate = ({ batch, timeoutMs = 20_000 }, signal = new AbortController().signal) =>
      api.runtime.decisions.evaluate(batch, {
        agentId: "main",
        purpose: "test",
        rubricVersion: "1",
        timeoutMs,
        signal,
      });

    api.registerGatewayMethod(
      "consumer.evaluate",
      async ({ params, respond }) => respond(true, await evaluate(params)),
      {
        scope: "operator.admin",
      },
    );
    api.registerTool({
      name: "consume_decision",
      label: "Consume a decision",
      description: "Evaluates a batch with the configured decision model.",
      catalogMode: "direct-only",
      parameters: { type: "object", properties: { batch: { type: "object" } }, required: ["batch"] },
      execute: async (_id, params, signal) => ({
        content: [{ type: "text", text: JSON.stringify(await evaluate(params, signal)) }],
      }),
    });
  },
};
