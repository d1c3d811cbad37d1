import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import { useEffect, useState } from "react";
import { sampleRequest } from "#glue/constants.js";
import type { Quote } from "#glue/core.js";
import { Answers } from "./answers.tsx";
import type { Channel } from "./channel.ts";
import type { FormProps } from "./field.tsx";
import { Problem } from "./problem.tsx";
import type { Failure } from "./protocol.ts";
import { useRequest } from "./use-request.ts";
import { say } from "./wording.ts";

export function Playground({ view, send, t, channel }: FormProps & { channel: Channel }) {
  const [text, setText] = useState(sampleRequest.trimEnd());
  const [checked, setChecked] = useState<{ quote?: Quote; flaw?: Failure }>({});
  const [{ isBusy, reply, failure }, run] = useRequest(send);
  const [asked, setAsked] = useState<string>();
  const { service, model } = view.status;

  useEffect(() => {
    let isLatest = true;
    channel.quote(service, model ?? "", text).then(
      (quote) => isLatest && setChecked({ quote }),
      (flaw) => isLatest && setChecked({ flaw }),
    );
    return () => {
      isLatest = false;
    };
  }, [channel, service, model, text]);

  const { quote, flaw } = checked;
  // If the core could not be loaded here, the host still checks the request.
  const isRefused = Boolean(flaw?.code);
  function ask() {
    if (isBusy || isRefused) return;
    setAsked(text);
    run({ ask: text });
  }
  return (
    <section>
      <h3>{t("playground")}</h3>
      <p className="jev-help">{t("playground.help")}</p>
      <textarea
        aria-label={t("playground.request")}
        aria-invalid={isRefused}
        rows={16}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && ask()}
      />
      <div className="jev-heading">
        <span className={flaw ? "jev-problem" : "jev-help"} role="status">
          {flaw?.wording && say(flaw.wording, t)}
          {quote &&
            t("playground.quote", {
              questions: quote.questions,
              tokens: quote.inputTokens.toLocaleString(),
              cost: quote.cost ?? t("costUnknown"),
            })}
        </span>
        <Button variant="primary" size="sm" disabled={isRefused} onClick={ask}>
          {t(isBusy ? "playground.asking" : "playground.ask")}
        </Button>
      </div>
      <Problem failure={failure} t={t} />
      {reply?.card && asked === text && (
        <div className="jev-card">
          <Answers card={reply.card} t={t} />
        </div>
      )}
    </section>
  );
}
