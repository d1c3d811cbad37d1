import { Button } from "@deepseek-ai/dsh-client-ui-primitives";
import { useCallback, useEffect, useRef, useState } from "react";
import { pageForm } from "#glue/constants.js";
import type { PageReply, View } from "#glue/core.js";
import type { Channel } from "./channel.ts";
import { Connection } from "./connection.tsx";
import { Field, type FormProps } from "./field.tsx";
import { type Translate, textOr } from "./locale.ts";
import { Playground } from "./playground.tsx";
import { Problem } from "./problem.tsx";
import type { Failure } from "./protocol.ts";
import { Usage } from "./usage.tsx";
import type { Send } from "./use-request.ts";

/** Draws the first `count` of a group's fields, or all of them. */
function Fields({ group, count, ...form }: FormProps & { group: string; count?: number | undefined }) {
  const names = pageForm.groups.find(({ id }) => id === group)?.properties;
  return names?.slice(0, count).map((name) => <Field key={name} name={name} {...form} />);
}

function Form({ channel, ...form }: FormProps & { channel: Channel }) {
  const { t } = form;
  return (
    <>
      <Connection {...form} />
      <Usage view={form.view} t={t} />
      {["caps", "features"].map((group) => (
        <section key={group}>
          <h3>{textOr(t, `group.${group}`, group)}</h3>
          <Fields group={group} {...form} />
        </section>
      ))}
      <section>
        <h3>{t("group.guard")}</h3>
        <Fields group="guard" count={(form.view.values.guard ?? "off") === "off" ? 1 : undefined} {...form} />
      </section>
      <Playground channel={channel} {...form} />
      <details>
        <summary>{t("group.advanced")}</summary>
        <Fields group="advanced" {...form} />
      </details>
    </>
  );
}

export function SettingsPage({ t, channel }: { t: Translate; channel: Channel }) {
  const [view, setView] = useState<View>();
  const [failure, setFailure] = useState<Failure>();
  const saving = useRef<Promise<unknown>>(Promise.resolve());

  // A field saves as the focus leaves it, so the button that took the focus must wait for that.
  const send: Send = useCallback(
    async (request) => {
      const sent = saving.current.then(() => channel.send<PageReply>(request));
      if ("save" in request) saving.current = sent.catch(() => {});
      const reply = await sent;
      setView(reply.view);
      return reply;
    },
    [channel],
  );
  const load = useCallback(() => void send({ view: {} }).catch(setFailure), [send]);
  useEffect(load, [load]);

  return (
    <div className="jev jev-page">
      <header>
        <h2>TypeSafe / Jev</h2>
        <p className="jev-help">{t("intro")}</p>
      </header>
      {view && <Form view={view} send={send} t={t} channel={channel} />}
      {!view && !failure && <p className="jev-help">{t("loading")}</p>}
      {!view && failure && (
        <section>
          <Problem failure={failure} t={t} />
          <Button variant="outline" size="sm" onClick={load}>
            {t("retry")}
          </Button>
        </section>
      )}
    </div>
  );
}
