// A decision, drawn. React writes every label as text.

import type { Card, CardAnswer } from "#glue/core.js";
import { count, listed, percent } from "./format.ts";
import type { Translate } from "./locale.ts";

export interface Bar {
  label: string;
  /** From 0 to 1. */
  length: number;
  figure: string;
  leads?: boolean;
}

interface BarsProps {
  bars: Bar[];
  /** The labels of the scale, evenly spaced. */
  ticks: (string | number)[];
  /** Where to draw a threshold. */
  mark?: number;
}

export const CHANCE_TICKS = [0, 0.5, 1];

export const chanceBar = (label: string, chance: number, leads: boolean): Bar => ({
  label,
  length: chance,
  figure: chance.toFixed(2),
  leads,
});

function Scale({ ticks }: Pick<BarsProps, "ticks">) {
  return (
    <div className="jev-bar" aria-hidden>
      <span className="jev-scale">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </span>
    </div>
  );
}

export function Bars({ bars, ticks, mark }: BarsProps) {
  if (bars.length === 0) return null;
  return (
    <>
      {bars.map(({ label, length, figure, leads }) => (
        <div key={label} className="jev-bar" data-leads={leads}>
          <bdi>{label}</bdi>
          <span className="jev-track">
            <i className="jev-fill" style={{ width: percent(length) }} />
            {mark !== undefined && <i className="jev-mark" style={{ left: percent(mark) }} />}
          </span>
          <span>{figure}</span>
        </div>
      ))}
      <Scale ticks={ticks} />
    </>
  );
}

function verdict({ kind, leader, value, isNearTie }: CardAnswer, t: Translate): string {
  if (kind !== "noul") return leader;
  return t(isNearTie ? "undecided" : (value ?? 0) > 0.5 ? "yes" : "no");
}

function Rubric({ score, levels, t }: { score: number; levels: number; t: Translate }) {
  return (
    <>
      <div className="jev-bar" data-leads>
        <span>{t("score")}</span>
        <span className="jev-rubric">
          <b style={{ left: percent(score / (levels - 1)) }} />
        </span>
        <span>{score.toFixed(2)}</span>
      </div>
      <Scale ticks={[...Array(levels).keys()]} />
    </>
  );
}

function Answer({ answer, t }: { answer: CardAnswer; t: Translate }) {
  const { id, question, kind, leader, value, bars, hidden, isNearTie } = answer;
  const drawn = bars.map(([label, chance]) =>
    kind === "noul" ? chanceBar(t("chanceOfYes"), chance, true) : chanceBar(label, chance, label === leader),
  );
  return (
    <div className="jev-answer" data-doubtful={isNearTie}>
      <div className="jev-heading">
        <bdi title={id}>{question || id}</bdi>
        <span className="jev-verdict">
          {isNearTie && <span className="jev-tag">{t("nearTie")}</span>}
          <bdi>{verdict(answer, t)}</bdi>
        </span>
      </div>
      {kind === "score" && <Rubric score={value ?? 0} levels={bars.length} t={t} />}
      <Bars bars={drawn} ticks={CHANCE_TICKS} />
      {hidden > 0 && <p className="jev-help">{t("lessLikely", { count: hidden })}</p>}
    </div>
  );
}

export function Receipt({ card: { model, inputTokens, cost, receipt }, t }: { card: Card; t: Translate }) {
  const time = t("milliseconds", { count: count(Math.round(receipt.elapsedMs)) });
  const spent = [time, t("tokens", { count: count(inputTokens) }), cost ?? t("costUnknown")];
  const facts = [
    model,
    ...(receipt.cached ? [t("cached")] : spent),
    receipt.uncalibrated && t("uncalibrated"),
    receipt.redactions > 0 && t("redacted", { count: receipt.redactions }),
  ];
  return <p className="jev-help jev-receipt">{listed(facts)}</p>;
}

export function Answers({ card, t }: { card: Card; t: Translate }) {
  return (
    <>
      {card.answers.map((answer) => (
        <Answer key={answer.id} answer={answer} t={t} />
      ))}
      <Receipt card={card} t={t} />
    </>
  );
}
