// The guard's steps, as both hosts take them. `src/workflows/guard/mod.rs` decides.

import { guardShadowWaitMs, guardStopped } from "#glue/constants.js";
import type { GuardMode, GuardStep, Ruling } from "#glue/core.js";

export type TakeStep = <T>(step: GuardStep, input?: string) => Promise<T>;

export interface GuardedCall {
  tool: string;
  given: unknown;
  canAsk(): boolean;
  /** The setting `guard` in the host's configuration, for when the core cannot be asked. */
  configured: unknown;
}

const noticed = new Set<string>();
/**
 * If the core fails, a guard that was enforcing must still stop calls. The host's configuration is not enough to tell,
 * since the mode can also come from DSH's settings page, which only the core reads.
 */
let hasEnforced = false;

/** Never rejects. Gives nothing if the guard has no objection. */
export async function objection(
  take: TakeStep,
  { tool, given, canAsk, configured }: GuardedCall,
  warn: (message: string) => void,
): Promise<Ruling | undefined> {
  const mode = await take<GuardMode>({ step: "mode", tool }).catch(() => undefined);
  if (!mode) return hasEnforced || !guardStopped.passedBy.includes(String(configured ?? "off")) ? stopped() : undefined;
  hasEnforced ||= mode === "enforce";
  if (mode === "off") return undefined;

  const rule = async () => {
    const ruling = await take<Ruling>({ step: "rule", tool, canAsk: canAsk() }, JSON.stringify(given));
    if (isNewNotice(ruling.notice)) warn(ruling.notice);
    return ruling;
  };
  const ruling = rule().catch(stopped);
  if (mode === "enforce") return (await ruling).action === "allow" ? undefined : ruling;
  await waitInShadow(ruling);
  return undefined;
}

/** A ruling that takes longer goes on in the background. It must not reject. */
export function waitInShadow(ruling: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, guardShadowWaitMs);
    ruling.then(resolve).then(() => clearTimeout(timer));
  });
}

/** True only the first time for each notice. */
export function isNewNotice(notice: string | null | undefined): notice is string {
  if (!notice || noticed.has(notice)) return false;
  noticed.add(notice);
  return true;
}

/** The ruling for a call that the core could not judge. */
export const stopped = () => guardStopped.ruling as Ruling;
