import { type KeyboardEvent, useState } from "react";
import type { ChartDay, View } from "#glue/core.js";
import type { Translate } from "./locale.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Usage({ view: { days, totalCost, status }, t }: { view: View; t: Translate }) {
  const last = days.length - 1;
  const [shown, show] = useState(last);
  const most = Math.max(1, ...days.map(({ inputTokens }) => inputTokens));
  const describe = ({ date, requests, inputTokens, cost }: ChartDay) =>
    t("usage.day", { date, requests: requests.toLocaleString(), tokens: inputTokens.toLocaleString(), cost });
  const day = days[shown];
  const step = ({ key }: KeyboardEvent) => show(Math.min(last, Math.max(0, shown + (STEPS[key] ?? 0))));

  return (
    <section>
      <div className="jev-heading">
        <h3>{t("usage")}</h3>
        <span className="jev-help">
          {t("usage.total", {
            today: days[last]?.cost ?? "",
            cap: `$${status.caps.usd}`,
            days: days.length,
            total: totalCost,
          })}
        </span>
      </div>
      <div
        className="jev-chart"
        role="slider"
        tabIndex={0}
        aria-label={t("usage.chart")}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={shown}
        aria-valuetext={day && describe(day)}
        onKeyDown={step}
        onPointerLeave={() => show(last)}
      >
        {days.map(({ date, inputTokens, requests }, at) => (
          <div key={date} data-shown={at === shown} data-used={requests > 0} onPointerEnter={() => show(at)}>
            <i className="jev-column" style={{ height: `${(100 * inputTokens) / most}%` }} />
          </div>
        ))}
      </div>
      <div className="jev-heading jev-help">
        <span>{days[0]?.date}</span>
        <span>{day && describe(day)}</span>
      </div>
    </section>
  );
}
