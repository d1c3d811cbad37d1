import type { ReactNode } from "react";
import type { Translate } from "./locale.ts";
import type { Failure } from "./protocol.ts";
import { explain } from "./wording.ts";

/** Draws what stands between backticks as code. */
export function Explanation({ failure, t }: { failure: Failure; t: Translate }) {
  const parts = explain(failure, t).split(/`([^`]+)`/);
  return parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}

export function Problem(props: { failure: Failure | null | undefined; t: Translate; children?: ReactNode }) {
  if (!props.failure) return null;
  return (
    <p className="jev-problem" role="alert">
      <Explanation failure={props.failure} t={props.t} /> {props.children}
    </p>
  );
}
