import { type Translate, textOr } from "./locale.ts";
import type { Failure } from "./protocol.ts";
import { say } from "./wording.ts";

/** The kind of failure, and then its cause and the next step. */
export function Problem({ failure, t }: { failure: Failure | null | undefined; t: Translate }) {
  if (!failure) return null;
  return (
    <p className="jev-problem" role="alert">
      <b>{textOr(t, `error.${failure.code}`, t("error.unavailable"))}</b>{" "}
      {failure.code ? say(failure.wording ?? failure.message, t) : t("hostIsGone")}
    </p>
  );
}
