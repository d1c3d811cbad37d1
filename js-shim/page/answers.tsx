// A decision, drawn. React writes every label as text.

import type { Card, CardAnswer } from "#glue/core.js";
import type { Translate } from "./locale.ts";

const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;

function verdict({ kind, leader, value, isNearTie }: CardAnswer, t: Translate): string {
  if (kind !== "noul") return leader;
  return t(isNearTie ? "undecided" : (value ?? 0) > 0.5 ? "yes" : "no");
}

function Rubric({ score, levels, t }: { score: number; levels: string[]; t: Translate }) {
  const top = levels.length - 1;
  return (
    <div className="jev-bar">
      <span>{t("score", { top })}</span>
      <span className="jev-rubric">
        {levels.map((level, at) => (
          <i key={level} title={level} style={{ left: percent(at / top) }} />
        ))}
        <b style={{ left: percent(score / top) }} />
      </span>
      <span>{score.toFixed(2)}</span>
    </div>
  );
}

function Answer({ answer, t }: { answer: CardAnswer; t: Translate }) {
  const { id, question, kind, leader, value, bars, hidden, isNearTie } = answer;
  return (
    <div className="jev-answer" data-tie={isNearTie}>
      <div className="jev-heading">
        <bdi title={id}>{question || id}</bdi>
        <span className="jev-verdict">
          {isNearTie && <span className="jev-tag">{t("nearTie")}</span>}
          <bdi>{verdict(answer, t)}</bdi>
        </span>
      </div>
      {kind === "score" && <Rubric score={value ?? 0} levels={bars.map(([level]) => level)} t={t} />}
      {bars.map(([label, chance]) => (
        <div key={label} className="jev-bar" data-leads={kind === "noul" || label === leader}>
          <bdi title={label}>{kind === "noul" ? t("chanceOfYes") : label}</bdi>
          <span className="jev-track">
            <i className="jev-fill" style={{ width: percent(chance) }} />
          </span>
          <span>{chance.toFixed(2)}</span>
        </div>
      ))}
      {hidden > 0 && <p className="jev-help">{t("lessLikely", { count: hidden })}</p>}
    </div>
  );
}

export function Answers({ card: { answers, model, inputTokens, cost, receipt }, t }: { card: Card; t: Translate }) {
  const spent = [`${Math.round(receipt.elapsedMs)} ms`, t("tokens", { count: inputTokens }), cost ?? t("costUnknown")];
  const facts = [
    model,
    ...(receipt.cached ? [t("cached")] : spent),
    receipt.uncalibrated && t("uncalibrated"),
    receipt.redactions > 0 && t("redacted", { count: receipt.redactions }),
  ];
  return (
    <>
      {answers.map((answer) => (
        <Answer key={answer.id} answer={answer} t={t} />
      ))}
      <p className="jev-help jev-receipt">{facts.filter(Boolean).join(" · ")}</p>
    </>
  );
}
