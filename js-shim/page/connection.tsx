import { Pill } from "@deepseek-ai/dsh-client-ui-primitives";
import { useRef, useState } from "react";
import { Banner } from "./banner.tsx";
import { Field, type FormProps } from "./field.tsx";
import { isAddressUnsaved, KeyField, wasPastedElsewhere } from "./key-field.tsx";
import { textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import type { State } from "./store.ts";
import { useRequest } from "./use-request.ts";

function Services({ state, view, store, t }: FormProps) {
  return (
    <>
      <fieldset className="jev-services" disabled={view.locked.includes("service")} aria-label={t("service.label")}>
        {view.services.map(([id, title]) => {
          const isChosen = id === view.status.service;
          return (
            <Pill
              key={id}
              active={isChosen}
              aria-pressed={isChosen}
              onClick={() => isChosen || store.save("service", id)}
            >
              {textOr(t, `service.${id}`, title)}
            </Pill>
          );
        })}
      </fieldset>
      <Problem failure={state.refusals.service} t={t} />
    </>
  );
}

export function Connection(form: FormProps) {
  const { state, view, store } = form;
  const { service, model } = view.status;
  const keyForm = useRef<HTMLFormElement>(null);
  const [progress, run] = useRequest(store);
  /** What the latest request was about. A key's refusal is shown while that key is in its field. */
  const [subject, setSubject] = useState<"connection" | { key: State["pastedKey"] }>("connection");

  async function saveKey() {
    const { pastedKey } = store.current();
    const wasAddressUnsaved = isAddressUnsaved(store.current());
    await store.settled();
    const latest = store.current();
    if (!pastedKey || progress.isBusy || isAddressUnsaved(latest)) return;
    // An address that was being saved is the user's own. Any other change came from another tab, and is refused.
    const url = (wasAddressUnsaved ? latest.view : view)?.keyUrl ?? "";
    setSubject({ key: pastedKey });
    const { failure } = await run({ login: { key: pastedKey.text, url } });
    if (!failure && store.current().pastedKey === pastedKey) store.update({ pastedKey: undefined });
  }

  function removeKey() {
    setSubject({ key: undefined });
    run({ logout: { url: view.keyUrl } });
  }

  async function test() {
    const hasPastedKey = state.pastedKey && view.keyUrl;
    // Only the key's own field sends it to an address that it was not pasted for.
    if (hasPastedKey && wasPastedElsewhere(state)) return keyForm.current?.querySelector("input")?.focus();
    if (hasPastedKey) return saveKey();
    await store.settled();
    if (progress.isBusy) return;
    const refused = ["baseUrl", "model", "accountId"].find((name) => store.current().refusals[name]);
    if (refused) return document.querySelector<HTMLElement>(`.jev-page [name="${refused}"]`)?.focus();
    setSubject("connection");
    await run({ test: {} });
  }

  // A key that is refused was never in use, and says nothing of the connection.
  const { failure, ...withoutFailure } = progress;
  const isAboutKey = subject !== "connection";
  return (
    <section>
      <Banner {...form} test={isAboutKey ? withoutFailure : progress} onTest={test} />
      <Services {...form} />
      <Field name="baseUrl" hint={view.keyUrl} isHidden={!view.keyUrl} {...form} />
      {view.keyUrl && (
        <KeyField
          {...form}
          formRef={keyForm}
          failure={isAboutKey && subject.key === state.pastedKey ? failure : undefined}
          onSave={saveKey}
          onRemove={removeKey}
        />
      )}
      <Field name="accountId" isHidden={service !== "cloudflare"} {...form} />
      <Field name="model" hint={model ?? ""} choices={view.models} {...form} />
    </section>
  );
}
