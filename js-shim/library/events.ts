import { failures } from "#glue/constants.js";
import { JevError } from "../core/error.ts";
import type { DecisionEvent, Feature, OnDecision } from "./decision-event.ts";

/** Tells `onDecision` about one call. */
export class CallEvents {
  readonly #onDecision: OnDecision;
  readonly #call: { feature: Feature; metadata: object | undefined };
  readonly #started = performance.now();

  constructor(onDecision: OnDecision, feature: Feature, metadata: object | undefined) {
    this.#onDecision = onDecision;
    this.#call = { feature, metadata };
  }

  /** Takes JSON, so that the listener gets a copy of its own and cannot change what the caller gets. */
  decided(json: string): void {
    const outcome = JSON.parse(json);
    this.#tell({ elapsedMs: outcome.receipt?.elapsedMs, ...outcome });
  }

  failed(thrown: unknown): void {
    // Anything else came from a getter or a `toJSON` in the request, and its message could quote the state.
    const { code, message } = thrown instanceof JevError ? thrown : failures.unreadableRequest;
    this.#tell({ elapsedMs: performance.now() - this.#started, error: { code, message } });
  }

  /**
   * Gives a function for the core to report to. The core runs in the async context of whichever call last woke it,
   * whereas a promise's handler runs in the context that attached it, which is the one that calls this.
   */
  fromCore(): (json: string) => void {
    const waiting: string[] = [];
    let wake = () => {};
    const listen = () =>
      void new Promise<void>((resolve) => {
        wake = resolve;
      }).then(() => {
        listen();
        for (const json of waiting.splice(0)) this.decided(json);
      });
    listen();
    return (json) => {
      waiting.push(json);
      wake();
    };
  }

  #tell(outcome: Omit<DecisionEvent, "feature" | "metadata">): void {
    const onDecision = this.#onDecision;
    const notify = async () => onDecision({ ...this.#call, ...outcome } as DecisionEvent);
    notify().catch(() => {});
  }
}
