import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import type { ToolCard as Card, PageFailure } from "#glue/core.js";
import { Answers } from "./answers.tsx";
import type { Tone } from "./banner.tsx";
import { Finding } from "./finder-card.tsx";
import { type Translate, textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import { Run } from "./run-card.tsx";

interface Props {
  t: Translate;
  toolName: string;
  /** Until the call has ended it has no `kind`, and from DSH 0.1.7 it may have no arguments yet. */
  block?: {
    kind?: string;
    isError?: boolean;
    content?: { text?: string }[];
    meta?: { card?: Card | null; failure?: PageFailure };
  };
  inspect?: () => void;
}

const TONES = {
  running: "idle",
  unknown: "idle",
  listing: "idle",
  estimate: "idle",
  none: "idle",
  sure: "good",
  complete: "good",
  doubtful: "warn",
  uncalibrated: "warn",
  similarity: "warn",
  lexical: "warn",
  partial: "warn",
  failed: "bad",
} satisfies Record<string, Tone>;

function outcomeOf(card: Card): keyof typeof TONES {
  if ("rows" in card) return card.outcome;
  if ("task" in card) {
    return card.outcome === "sure" && card.decision?.receipt.uncalibrated ? "uncalibrated" : card.outcome;
  }
  if (card.answers.some(({ isNearTie }) => isNearTie)) return "doubtful";
  return card.receipt.uncalibrated ? "uncalibrated" : "sure";
}

/** A call from Code Mode has no card, and shows what the model read. */
export function ToolCard({ t, toolName, block, inspect }: Props) {
  const card = block?.meta?.card?.version === 1 ? block.meta.card : undefined;
  const text = block?.content?.map((part) => part.text).join("\n") ?? "";
  const isDone = block?.kind === "tool-result";
  const outcome = !isDone ? "running" : block.isError ? "failed" : card ? outcomeOf(card) : "unknown";
  const tag = textOr(t, `outcome.${outcome}`, "");

  function body() {
    if (block?.meta?.failure) return <Problem failure={block.meta.failure} t={t} />;
    if (!card) return text && <pre>{text}</pre>;
    if ("rows" in card) return <Run card={card} report={text} t={t} />;
    return "task" in card ? <Finding card={card} t={t} /> : <Answers card={card} t={t} />;
  }
  return (
    <div className="jev jev-card" lang={t("language")} data-tool={toolName} data-tone={TONES[outcome]}>
      <div className="jev-state">
        <span className="jev-dot" data-tone={TONES[outcome]} />
        <span>
          Jev <code>{toolName}</code>{" "}
          {tag && (
            <span className="jev-tag" data-tone={TONES[outcome]}>
              {tag}
            </span>
          )}
        </span>
        {inspect && (
          <Button size="sm" onClick={inspect}>
            {t("details")}
          </Button>
        )}
      </div>
      {body()}
    </div>
  );
}
