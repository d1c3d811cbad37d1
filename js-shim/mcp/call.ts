import type { ServerContext } from "@modelcontextprotocol/server";
import type { GuardMode, Operation, ServerSetup } from "#glue/core.js";
import type { Port } from "../core/port.ts";
import { runOnce } from "../core/runtime.ts";
import { sendOverHttp } from "../node/http.ts";
import { nodePort } from "../node/port.ts";

export type Request = ServerContext["mcpReq"];

/** What the core made of the command line. */
export interface Launched {
  setup: ServerSetup;
  guard: GuardMode;
}

export const port: Port = { ...nodePort(sendOverHttp), roster: async () => undefined };
/** Codex names its session in each request. For other clients a session is one run of the server. */
const thisRun = `${process.pid} ${performance.timeOrigin}`;

/** Each call gets a new client, so that a login applies at once. */
export function call<T>({ setup }: Launched, operation: Operation, input: string, request: Request): Promise<T> {
  const { progressToken, sessionId } = request._meta ?? {};
  const reportProgress = (progress: number, total: number) => {
    if (progressToken === undefined) return;
    request.notify({ method: "notifications/progress", params: { progressToken, progress, total } }).catch(() => {});
  };
  const session = typeof sessionId === "string" ? sessionId : thisRun;
  return runOnce({ ...port, reportProgress }, { ...setup, session }, operation, input, request.signal);
}
