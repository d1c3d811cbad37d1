// An operator's connection to a running OpenClaw gateway.
import { randomUUID } from "node:crypto";

const PROTOCOL = 4;

export async function connectGateway({ server, url, token, llm, scopes = ["operator.admin"] }) {
  const isReady = () =>
    fetch(`${url}/readyz`).then(
      (response) => response.ok,
      () => false,
    );
  await server.until(isReady, "the gateway was ready");

  const frames = [];
  const socket = new WebSocket(url.replace("http", "ws"));
  socket.onmessage = ({ data }) => frames.push(JSON.parse(data));

  /** The first frame, past or to come, that `matches`. */
  const frame = (matches, what) =>
    server.until(() => {
      const found = frames.find(matches);
      if (!found && socket.readyState === WebSocket.CLOSED) throw new Error(`the socket closed before ${what}`);
      return found;
    }, what);

  const event = async (name, matches = () => true) =>
    (await frame(({ event, payload }) => event === name && matches(payload), `the event ${name}`)).payload;

  async function rpc(method, params = {}) {
    const id = randomUUID();
    socket.send(JSON.stringify({ type: "req", id, method, params }));
    const { ok, payload, error } = await frame((reply) => reply.id === id, `the reply to ${method}`);
    if (!ok) throw new Error(`${method}: ${JSON.stringify(error)}`);
    return payload;
  }

  async function send(message, session = `agent:main:${randomUUID()}`) {
    const { runId } = await rpc("chat.send", { sessionKey: session, message, idempotencyKey: randomUUID() });
    const end = await event("chat", (chat) => chat.runId === runId && /final|error|aborted/.test(chat.state));
    if (end.state !== "final") throw new Error(`the turn failed: ${JSON.stringify(end)}`);
    return { session, reply: (end.message?.content ?? []).map((part) => part.text ?? "").join("") };
  }

  await event("connect.challenge");
  await rpc("connect", {
    minProtocol: PROTOCOL,
    maxProtocol: PROTOCOL,
    role: "operator",
    scopes,
    auth: { token },
    caps: ["plugin-approvals"],
    client: { id: "cli", mode: "cli", version: "1", platform: process.platform },
  });

  return {
    url,
    token,
    server,
    rpc,
    /** The payload of the first event of this name, past or to come, that `matches`. */
    event,
    /** Runs a scripted turn, in a new session unless one is given. */
    async turn(steps, { prompt, session } = {}) {
      const turn = llm.script(steps, prompt);
      return { ...turn, ...(await send(turn.prompt, session)) };
    },
    /** Types a slash command, and gives {reply, session}. */
    command: (line, { session } = {}) => send(line, session),
    /** Merges `patch` into the live configuration. A null removes a key. */
    async patchConfig(patch) {
      const { hash } = await rpc("config.get");
      return rpc("config.patch", { raw: JSON.stringify(patch), baseHash: hash });
    },
    stop: server.stop,
  };
}
