import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import type { Card } from "#glue/core.js";
import { Answers } from "./answers.tsx";
import type { Translate } from "./locale.ts";

interface Props {
  t: Translate;
  toolName: string;
  /** Until the call has ended it has no `kind`, and from DSH 0.1.7 it may have no arguments yet. */
  block?: { kind?: string; isError?: boolean; content?: { text?: string }[]; meta?: { card?: Card | null } };
  inspect?: () => void;
}

/** A failure, a lexical ranking and a call from Code Mode have no card, and show what the model read. */
export function ToolCard({ t, toolName, block, inspect }: Props) {
  const isDone = block?.kind === "tool-result";
  const card = block?.meta?.card;
  const text = block?.content?.map((part) => part.text).join("\n");
  return (
    <div className="jev jev-card" data-tool={toolName}>
      <div className="jev-state">
        <span className="jev-dot" data-tone={isDone ? (block.isError ? "bad" : "good") : "idle"} />
        <span>
          Jev <code>{toolName}</code> {!isDone && t("playground.asking")}
        </span>
        {inspect && (
          <Button size="sm" onClick={inspect}>
            {t("details")}
          </Button>
        )}
      </div>
      {card?.version === 1 ? (
        <Answers card={card} t={t} />
      ) : (
        text && <pre className={block?.isError ? "jev-problem" : undefined}>{text}</pre>
      )}
    </div>
  );
}
