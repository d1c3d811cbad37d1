import { type KeyboardEvent, useState } from "react";
import type { ChartDay, View } from "#glue/core.js";
import { count, percent } from "./format.ts";
import type { Translate } from "./locale.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The first round number at or above `most` whose half is round too. */
function topOfScale(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 10)));
  return unit * ([1, 2, 3, 4, 6, 8].find((multiple) => multiple * unit >= most) ?? 10);
}

function Chart({ days, t }: { days: ChartDay[]; t: Translate }) {
  const last = days.length - 1;
  const [shown, show] = useState(last);
  const top = topOfScale(Math.max(...days.map(({ inputTokens }) => inputTokens)));
  const describe = ({ date, requests, inputTokens, cost }: ChartDay) =>
    t("usage.day", { date, requests: count(requests), tokens: count(inputTokens), cost });
  const day = days[shown];
  const step = ({ key }: KeyboardEvent) => show(Math.min(last, Math.max(0, shown + (STEPS[key] ?? 0))));
  return (
    <figure className="jev-figure jev-help">
      <figcaption>{t("usage.chart")}</figcaption>
      <div className="jev-y-axis">
        {[top, top / 2, 0].map((tick) => (
          <span key={tick}>{count(tick)}</span>
        ))}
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
          <div key={date} data-shown={at === shown} onPointerEnter={() => show(at)}>
            {requests > 0 && <i className="jev-column" style={{ height: percent(inputTokens / top) }} />}
          </div>
        ))}
      </div>
      <div className="jev-heading jev-x-axis">
        <span>{days[0]?.date}</span>
        <span>{days[last]?.date}</span>
      </div>
      <p className="jev-chosen-day">{day && describe(day)}</p>
    </figure>
  );
}

export function Usage({ view: { days, totalCost, status }, t }: { view: View; t: Translate }) {
  const isEmpty = days.every(({ requests }) => requests === 0);
  const { requests = 0, failures = 0 } = status.today ?? {};
  return (
    <section className="jev-usage">
      <div className="jev-heading">
        <h3>{t("usage")}</h3>
        {!isEmpty && <span className="jev-help">{t("usage.total", { days: days.length, total: totalCost })}</span>}
      </div>
      {isEmpty ? (
        <p className="jev-empty">{status.today ? t("usage.none", { days: days.length }) : t("usage.unknown")}</p>
      ) : (
        <Chart days={days} t={t} />
      )}
      <p className="jev-help">
        {!isEmpty && t("usage.today", { requests: count(requests), failures: count(failures) })} {t("usage.counted")}
      </p>
    </section>
  );
}
