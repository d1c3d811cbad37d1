import { useState } from "react";
import type { PageRequest, View } from "#glue/core.js";
import type { Outcome, Store } from "./store.ts";

export type Progress = Outcome & { isBusy?: boolean };

/** Everything that an outcome could depend on. Once any of it changes, the outcome is out of date. */
const situationIn = (view: View | undefined) =>
  JSON.stringify(view && [view.values, view.keyUrl, view.keyFrom, view.problem, view.status.lastCall]);

/** One control's latest request, for as long as its outcome speaks of the present. */
export function useRequest(store: Store): [Progress, (request: PageRequest) => Promise<Outcome>] {
  const [progress, setProgress] = useState<Progress & { situation?: string }>({});
  const situation = () => situationIn(store.current().view);
  async function run(request: PageRequest): Promise<Outcome> {
    setProgress({ isBusy: true });
    await store.settled();
    const outcome = await store.send(request);
    setProgress({ ...outcome, situation: situation() });
    return outcome;
  }
  return [progress.isBusy || progress.situation === situation() ? progress : {}, run];
}
