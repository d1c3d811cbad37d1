// What the settings page knows, and what has been typed into it. DSH drops the page's components whenever its section
// is left, so this lives outside them. It is kept in memory only, since it can hold a key.

import { sampleRequest } from "#glue/constants.js";
import type { Card, PageReply, PageRequest, View } from "#glue/core.js";
import type { Channel } from "./channel.ts";
import type { Failure } from "./protocol.ts";

export interface State {
  view?: View;
  /** Why the view could not be had, or is no longer current. */
  viewFailure?: Failure | undefined;
  /** By setting, the text that is not saved yet. */
  drafts: Record<string, string | undefined>;
  /** By setting, why its latest change was not saved. */
  refusals: Record<string, Failure | undefined>;
  /** `address` is the one that was on the screen when it was pasted. */
  pastedKey?: { text: string; address: string } | undefined;
  playground: string;
}

export interface Outcome {
  card?: Card | null;
  failure?: Failure;
}

/** `onUnseenRefusal` is for a change that is refused after the page has closed. */
export function createStore(channel: Channel, onUnseenRefusal: (failure: Failure) => void) {
  let state: State = { drafts: {}, refusals: {}, playground: sampleRequest.trimEnd() };
  const listeners = new Set<() => void>();
  let queue: Promise<unknown> = Promise.resolve();

  function update(changes: Partial<State>): void {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  /** Saves and views take turns, so that an older view never replaces a newer one. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.then(work);
    queue = done;
    return done;
  }

  async function send(request: PageRequest): Promise<Outcome> {
    try {
      const { view, card } = await channel.send<PageReply>(request);
      update({ view, viewFailure: undefined });
      return { card };
    } catch (thrown) {
      const failure = thrown as Failure;
      // A call that fails still changes the status and the usage.
      if ("view" in request) update({ viewFailure: failure });
      else await send({ view: {} });
      return { failure };
    }
  }

  /** Without a text, it drops the draft. */
  function edit(name: string, text?: string): void {
    update({ drafts: { ...state.drafts, [name]: text }, refusals: { ...state.refusals, [name]: undefined } });
  }

  /** Says whether what the field now shows is saved. */
  function save(name: string, value: string | boolean): Promise<boolean> {
    const draft = state.drafts[name];
    return inTurn(async () => {
      const { failure } = await send({ save: { [name]: value } });
      const wasEditedMeanwhile = state.drafts[name] !== draft;
      if (wasEditedMeanwhile) return false;
      if (failure) update({ refusals: { ...state.refusals, [name]: failure } });
      else edit(name);
      if (failure && listeners.size === 0) onUnseenRefusal(failure);
      return !failure;
    });
  }

  return {
    current: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    update,
    edit,
    save,
    saveDraft(name: string) {
      const draft = state.drafts[name];
      return draft === undefined ? undefined : save(name, draft.trim());
    },
    refresh: () => inTurn(() => send({ view: {} })),
    /** A field saves as the focus leaves it, so the button that took the focus must wait for this. */
    settled: () => queue,
    send,
    quote: channel.quote,
  };
}

export type Store = ReturnType<typeof createStore>;
