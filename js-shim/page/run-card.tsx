import type { RunCard } from "#glue/core.js";
import { Bars } from "./answers.tsx";
import { count, listed } from "./format.ts";
import type { Translate } from "./locale.ts";
import { Problem } from "./problem.tsx";

/** `report` is what the model read, which names the first rows that failed and the least certain ones. */
export function Run({ card, report, t }: { card: RunCard; report: string; t: Translate }) {
  const { outcome, rows, answered, failed, pending, blank, uncertain, out } = card;
  const figures = { rows: count(rows), answered: count(answered) };
  const others = [
    failed > 0 && t("run.failed", { count: count(failed) }),
    pending > 0 && outcome !== "estimate" && t("run.pending", { count: count(pending) }),
    blank > 0 && t("run.blank", { count: count(blank) }),
    uncertain > 0 && t("run.uncertain", { count: count(uncertain) }),
    out && t("run.out", { path: out }),
  ];
  const spent = [t("tokens", { count: count(card.inputTokens) }), card.cost ?? t("costUnknown")];
  return (
    <>
      <div className="jev-answer">
        <p className="jev-conclusion">{t(outcome === "estimate" ? "run.estimate" : "run.answered", figures)}</p>
        <p className="jev-help">{listed(others)}</p>
        <Problem failure={card.failure} t={t} />
      </div>
      {card.tallies.map(([id, tally]) => (
        <div key={id} className="jev-answer">
          <bdi>{id}</bdi>
          <Bars
            bars={tally.map(([label, got], at) => ({
              label,
              length: got / answered,
              figure: count(got),
              leads: at === 0,
            }))}
            ticks={[0, figures.answered]}
          />
        </div>
      ))}
      <p className="jev-help jev-receipt">
        {listed([outcome === "estimate" && t("run.estimated"), ...card.models, ...spent])}
      </p>
      <details>
        <summary className="jev-help">{t("report")}</summary>
        <pre lang="en">{report}</pre>
      </details>
    </>
  );
}
