import type { FinderCard } from "#glue/core.js";
import { Bars, CHANCE_TICKS, chanceBar, Receipt } from "./answers.tsx";
import type { Translate } from "./locale.ts";
import { Problem } from "./problem.tsx";

export function Finding({ card, t }: { card: FinderCard; t: Translate }) {
  const { task, outcome, picks, threshold, decision, noneLabel, judged, rosterSize } = card;
  const isPicked = (label: string) => picks.some(([name]) => name === label);
  const bars = (decision?.answers[0]?.bars ?? []).map(([label, chance]) =>
    label === noneLabel
      ? chanceBar(t("finder.noneOfThem"), chance, outcome === "none")
      : chanceBar(label, chance, isPicked(label)),
  );
  const conclusion = outcome === "lexical" && picks.length === 0 ? "noWords" : outcome;
  return (
    <>
      <div className="jev-answer" data-doubtful={outcome === "doubtful"}>
        {task && (
          <p>
            <span className="jev-quiet">{t("finder.task")}</span> <bdi>{task}</bdi>
          </p>
        )}
        <p className="jev-conclusion">{t(`finder.${conclusion}`, { threshold, count: rosterSize })}</p>
        <ul className="jev-picks">
          {picks.map(([name, description]) => (
            <li key={name}>
              <bdi>{name}</bdi> <bdi className="jev-help">{description}</bdi>
            </li>
          ))}
        </ul>
        <Bars bars={bars.toSorted((a, b) => b.length - a.length)} ticks={CHANCE_TICKS} mark={threshold} />
        {decision && <p className="jev-help">{t("finder.mark", { threshold })}</p>}
        {judged < rosterSize && <p className="jev-help">{t("finder.shortlisted", { judged, count: rosterSize })}</p>}
      </div>
      <Problem failure={card.failure} t={t} />
      {decision && <Receipt card={decision} t={t} />}
    </>
  );
}
