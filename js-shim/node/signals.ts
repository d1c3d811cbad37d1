// Ctrl-C and SIGTERM. `src/host/machine.rs` has the contract of each method.

import type { Effect } from "../core/port.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** Under `npx` or `npm run`, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 50;

const waiting = new Set<() => void>();
let state: "uncaught" | "catching" | "interrupted" = "uncaught";

function onSignal(): void {
  state = "interrupted";
  // With no listener, the system ends the process at the next signal, however busy it is.
  setTimeout(() => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }, ECHO_MS);
  for (const wake of waiting) wake();
  waiting.clear();
}

export const signals = {
  catchFirstSignal(): void {
    if (state !== "uncaught") return;
    state = "catching";
    for (const signal of SIGNALS) process.on(signal, onSignal);
  },

  hasCaughtSignal: () => state === "interrupted",

  signalCaught(): Effect<void> {
    let wake = () => {};
    const done = new Promise<void>((resolve) => {
      wake = resolve;
    });
    if (state === "interrupted") wake();
    else waiting.add(wake);
    return { done, cancel: () => void waiting.delete(wake) };
  },
};
