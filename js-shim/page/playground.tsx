import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import { useEffect, useState } from "react";
import type { Card, Quote } from "#glue/core.js";
import { Answers } from "./answers.tsx";
import type { FormProps } from "./field.tsx";
import { count } from "./format.ts";
import { Explanation, Problem } from "./problem.tsx";
import type { Failure } from "./protocol.ts";
import { useRequest } from "./use-request.ts";

export function Playground({ state: { playground: text }, view, store, t }: FormProps) {
  const [checked, setChecked] = useState<{ quote?: Quote; flaw?: Failure }>({});
  const [{ isBusy, failure }, run] = useRequest(store);
  const [asked, setAsked] = useState<{ text: string; card: Card | null | undefined }>();
  const { service, model } = view.status;

  useEffect(() => {
    let isLatest = true;
    store.quote(service, model ?? "", text).then(
      (quote) => isLatest && setChecked({ quote }),
      // If the core could not be loaded here, the host still checks the request.
      (flaw) => isLatest && setChecked(flaw.code ? { flaw } : {}),
    );
    return () => {
      isLatest = false;
    };
  }, [store, service, model, text]);

  const { quote, flaw } = checked;
  async function ask() {
    if (!isBusy && !flaw) setAsked({ text, card: (await run({ ask: text })).card });
  }
  const isCurrent = !isBusy && asked?.text === text;
  return (
    <section className="jev-playground">
      <h3>{t("playground")}</h3>
      <p className="jev-help">{t("playground.help")}</p>
      <textarea
        aria-label={t("playground.request")}
        aria-invalid={Boolean(flaw)}
        rows={16}
        spellCheck={false}
        value={text}
        onChange={({ target }) => store.update({ playground: target.value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && ask()}
      />
      <div className="jev-heading">
        <span className={flaw ? "jev-problem" : "jev-help"} role="status">
          {flaw && <Explanation failure={flaw} t={t} />}
          {quote &&
            t("playground.quote", {
              questions: quote.questions,
              tokens: count(quote.inputTokens),
              cost: quote.cost ?? t("costUnknown"),
            })}
        </span>
        <Button variant="primary" size="sm" disabled={Boolean(flaw)} onClick={ask}>
          {t(isBusy ? "playground.asking" : "playground.ask")}
        </Button>
      </div>
      {isCurrent && <Problem failure={failure} t={t} />}
      {isCurrent && asked.card && (
        <div className="jev-card">
          <Answers card={asked.card} t={t} />
        </div>
      )}
    </section>
  );
}
