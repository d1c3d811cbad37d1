// The streaming protocols of language models, by the end of their path. In each, `results` lists the [call id, content]
// pairs of a request, and `events` spells a reply, which is {text} or {calls: [{id, name, arguments}]}.

const openAiChat = {
  results: ({ messages }) => messages.map(({ tool_call_id, content }) => [tool_call_id, content]),
  events({ text, calls }, model) {
    const head = { id: "scripted", object: "chat.completion.chunk", created: 0, model };
    const tool_calls = calls?.map(({ id, ...call }, index) => ({ index, id, type: "function", function: call }));
    return [
      { ...head, choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls } }] },
      {
        ...head,
        choices: [{ index: 0, delta: {}, finish_reason: calls ? "tool_calls" : "stop" }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      },
      "[DONE]",
    ];
  },
};

const openAiResponses = {
  results: ({ input }) => input.map(({ call_id, output }) => [call_id, output]),
  events({ text, calls }) {
    const items = calls?.map(({ id, ...call }) => ({ type: "function_call", call_id: id, ...call })) ?? [
      { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
    ];
    return [
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id: "scripted" } },
    ];
  },
};

const anthropic = {
  results: ({ messages }) =>
    messages.flatMap(({ content }) => content).map(({ tool_use_id, content }) => [tool_use_id, content]),
  events({ text, calls }, model) {
    const blocks = calls?.map(({ id, name, arguments: partial_json }) => [
      { type: "tool_use", id, name, input: {} },
      { type: "input_json_delta", partial_json },
    ]) ?? [
      [
        { type: "text", text: "" },
        { type: "text_delta", text },
      ],
    ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const id = `msg_${crypto.randomUUID()}`;
    return [
      { type: "message_start", message: { id, type: "message", role: "assistant", model, content: [], usage } },
      ...blocks.flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const PROTOCOLS = { completions: openAiChat, responses: openAiResponses, messages: anthropic };
