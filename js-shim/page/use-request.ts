import { useState } from "react";
import type { PageReply, PageRequest } from "#glue/core.js";
import type { Failure } from "./protocol.ts";

export type Send = (request: PageRequest) => Promise<PageReply>;

interface Progress {
  isBusy?: boolean;
  reply?: PageReply;
  failure?: Failure;
}

/** One control's latest request. `run` says whether it succeeded. */
export function useRequest(send: Send): [Progress, (request: PageRequest) => Promise<boolean>] {
  const [progress, setProgress] = useState<Progress>({});
  async function run(request: PageRequest): Promise<boolean> {
    setProgress({ isBusy: true });
    const outcome: Progress = await send(request).then(
      (reply) => ({ reply }),
      (failure) => ({ failure }),
    );
    setProgress(outcome);
    return !outcome.failure;
  }
  return [progress, run];
}
