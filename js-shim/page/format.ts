import type { Translate } from "./locale.ts";

export const count = (number: number) => number.toLocaleString("en");

export const exactDollars = (usd: number) =>
  usd.toLocaleString("en", { style: "currency", currency: "USD", maximumFractionDigits: 9 });

export const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;

/** Joins the facts that are there. */
export const listed = (facts: unknown[]) => facts.filter(Boolean).join(" · ");

/** The time alone if it is today's. */
export function moment(unixMs: number, t: Translate): string {
  const when = new Date(unixMs);
  const isToday = when.toDateString() === new Date().toDateString();
  return when.toLocaleString(t("language"), { timeStyle: "short", ...(!isToday && { dateStyle: "medium" }) });
}
