// The core's status, as the page says it.

import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import type { LastCall, Status, View } from "#glue/core.js";
import type { FormProps } from "./field.tsx";
import { count, exactDollars, listed, moment } from "./format.ts";
import { type Translate, textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import type { Progress } from "./use-request.ts";

export type Tone = "good" | "warn" | "bad" | "idle";

const needsKey = ({ problem, keyFrom }: View) => problem?.code === "no-credential" && !keyFrom;

function headline(view: View, { isBusy, card, failure }: Progress, t: Translate): [Tone, string] {
  const { state, lastCall } = view.status;
  if (isBusy) return ["idle", t("state.busy")];
  if (needsKey(view)) return ["warn", t("state.noKey")];
  if (state === "not-ready") return ["bad", t("state.notReady")];
  if (lastCall?.failure) {
    const wantsKey = lastCall.failure === "authentication" && !view.keyFrom;
    return ["bad", t("state.failing", { cause: t(`error.${wantsKey ? "no-credential" : lastCall.failure}`) })];
  }
  if (failure) return ["bad", t("state.testFailed")];
  if (card) return ["good", t("state.works", { model: card.model, ms: Math.round(card.receipt.elapsedMs) })];
  if (state === "ready") return ["good", t("state.ready")];
  return ["idle", t(view.values.baseUrl && !view.keyFrom ? "state.keyless" : "state.untested")];
}

function describeCall(call: LastCall | null, t: Translate): string {
  if (!call) return t("lastCall.none");
  const outcome = t(call.failure ? "lastCall.failed" : "lastCall.answered", { time: moment(call.unixMs, t) });
  return listed([outcome, call.status && `HTTP ${call.status}`]);
}

function describeLeft({ status: { caps, left }, usdLeft }: View, t: Translate): string {
  const under = (cap: "requests" | "inputTokens") =>
    caps[cap] !== null && t(`left.${cap}`, { left: count(left?.[cap] ?? 0), cap: count(caps[cap]) });
  if (!left) return t("left.unknown");
  return listed([
    t("left.usd", { left: usdLeft, cap: exactDollars(caps.usd) }),
    under("requests"),
    under("inputTokens"),
  ]);
}

const describeGuard = ({ guard }: Status, t: Translate) =>
  t(`inForce.${guard?.weakenedBy ?? guard?.unjudgedCalls ?? guard?.mode ?? "off"}`);

export function Banner({ state, view, t, test, onTest }: FormProps & { test: Progress; onTest: () => void }) {
  const { status } = view;
  const [tone, text] = headline(view, test, t);
  const facts = [
    [t("lastCall"), describeCall(status.lastCall, t)],
    [t("left"), describeLeft(view, t)],
    [t("inForce"), describeGuard(status, t)],
  ];
  const refused = Object.keys(state.refusals).filter((name) => state.refusals[name]);
  const labels = refused.map((name) => t("field", { label: textOr(t, `${name}.label`, name) }));
  return (
    <div className="jev-banner">
      <div className="jev-state">
        <span className="jev-dot" data-tone={tone} />
        <span role="status">{text}</span>
        <Button size="sm" variant="outline" onClick={onTest}>
          {t("test")}
        </Button>
      </div>
      <Problem failure={state.viewFailure ?? test.failure ?? (needsKey(view) ? undefined : view.problem)} t={t} />
      <dl className="jev-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {labels.length > 0 && <p className="jev-notice">{t("unsaved", { fields: labels.join(" ") })}</p>}
      {status.notices.map((notice) => (
        <p key={notice} className="jev-notice" lang="en">
          {notice}
        </p>
      ))}
    </div>
  );
}
