// A scripted language model, for the hosts and the coding agents.
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { listen } from "./listen.mjs";
import { PROTOCOLS } from "./llm-protocols.mjs";

const MARKER = /\[turn ([0-9a-f]{12})\]/g;
const CLOSING_TEXT = "The script has ended.";

/** A step in which the model calls a tool. A string for `args` goes out as it is, so it may be broken JSON. */
export const call = (name, args) => ({ name, arguments: typeof args === "string" ? args : JSON.stringify(args) });

const textOf = (content) => (Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : content);

/** Hosts wrap the prompt and add messages of their own, so a turn is known by the last marker in the conversation. */
const markerIn = (messages) => [...JSON.stringify(messages).matchAll(MARKER)].at(-1)?.[1];

async function nextReply(turn, request, protocol) {
  turn.requests.push(request);
  for (const [id, content] of protocol.results(request)) {
    const index = turn.callIds.indexOf(id);
    if (index >= 0) turn.results[index] ??= textOf(content);
  }
  const next = turn.steps.shift() ?? CLOSING_TEXT;
  const step = typeof next === "function" ? await next(turn.results) : next;
  if (typeof step === "string") return { text: step };
  const calls = [step].flat().map((toolCall) => ({ id: `call${randomBytes(8).toString("hex")}`, ...toolCall }));
  turn.callIds.push(...calls.map(({ id }) => id));
  return { calls };
}

function serverSentEvent(event) {
  const name = event.type ? `event: ${event.type}\n` : "";
  return `${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;
}

export async function startLlm() {
  const turns = new Map();
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const protocol = PROTOCOLS[incoming.url.split("?")[0].split("/").at(-1)];
    if (!protocol || incoming.method !== "POST") return response.writeHead(404).end();
    const request = await json(incoming);
    requests.push(request);
    // Side requests, such as for a session's title, quote the prompt but offer no tools.
    const turn = request.tools?.length > 0 && turns.get(markerIn(request.messages ?? request.input));
    const reply = turn ? await nextReply(turn, request, protocol) : { text: "Untitled" };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(protocol.events(reply, request.model).map(serverSentEvent).join(""));
  });

  return {
    ...(await listen(server)),
    /** Every request, in any turn. */
    requests,
    /**
     * Scripts one turn, which starts when a host is given its `prompt`. A step is a `call`, a list of parallel calls,
     * the final text, or a function from the results so far to one of those. As the turn runs, `results` collects the
     * text that the model got back for each call, and `requests` what the host sent.
     */
    script(steps, text = "Follow the script.") {
      const marker = randomBytes(6).toString("hex");
      const turn = { prompt: `${text} [turn ${marker}]`, steps: [...steps], callIds: [], results: [], requests: [] };
      turns.set(marker, turn);
      return turn;
    },
  };
}

/** The tools that a host offered the model in a turn, as a map from name to {description, parameters}. */
export const offeredTools = (turn) =>
  new Map(turn.requests[0].tools.map((tool) => [tool.function.name, tool.function]));
