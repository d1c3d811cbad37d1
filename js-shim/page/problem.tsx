import { type Translate, textOr } from "./locale.ts";
import type { Failure } from "./protocol.ts";

/** The kind of failure in the reader's language, and then the core's own words. */
export function Problem({ failure, t }: { failure: Failure | undefined; t: Translate }) {
  if (!failure) return null;
  return (
    <p className="jev-problem" role="alert">
      <b>{textOr(t, `error.${failure.code}`, t("error.unavailable"))}</b> <span lang="en">{failure.message}</span>
    </p>
  );
}
