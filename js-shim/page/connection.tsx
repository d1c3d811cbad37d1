import { Button, Input, Pill } from "@deepseek-ai/dsh-client-ui-primitives";
import { type FormEvent, useId, useState } from "react";
import type { PageRequest } from "#glue/core.js";
import { Field, type FormProps, Row } from "./field.tsx";
import { textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import { useRequest } from "./use-request.ts";
import { say } from "./wording.ts";

type Act = (request: PageRequest) => Promise<boolean>;

function Services({ view, t, act }: FormProps & { act: Act }) {
  return (
    <fieldset className="jev-services" disabled={view.locked.includes("service")} aria-label={t("service.label")}>
      {view.services.map(([id, title]) => {
        const isChosen = id === view.status.service;
        return (
          <Pill
            key={id}
            active={isChosen}
            aria-pressed={isChosen}
            onClick={() => isChosen || act({ save: { service: id } })}
          >
            {textOr(t, `service.${id}`, title)}
          </Pill>
        );
      })}
      {view.status.service === "custom" && <Pill active>{t("service.custom")}</Pill>}
    </fieldset>
  );
}

interface KeyProps extends FormProps {
  act: Act;
  isBusy: boolean;
  /** The Base URL on the screen is not the saved one, to which a key would go. */
  isAddressUnsaved: boolean;
}

function KeyField({ view, t, act, isBusy, isAddressUnsaved }: KeyProps) {
  const id = useId();
  const [key, setKey] = useState("");
  const isLocked = view.locked.includes("apiKey");
  const { keyFrom } = view;
  const stored = view.isKeyStored ? t("key.stored") : keyFrom && t("key.elsewhere", { origin: say(keyFrom, t) });
  const help = isAddressUnsaved ? t("key.waits", { url: view.keyUrl }) : stored || t("key.help");

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    if (!key.trim() || isBusy || isAddressUnsaved) return;
    if (!(await act({ login: { key, url: view.keyUrl } }))) return;
    form.reset();
    setKey("");
  }

  return (
    <form onSubmit={submit}>
      <Row id={id} label={t("key.label")} help={isLocked ? t("locked") : help}>
        {view.isKeyStored && !key && !isAddressUnsaved && (
          <Button size="sm" variant="outline" onClick={() => act({ logout: { url: view.keyUrl } })}>
            {t("key.remove")}
          </Button>
        )}
        {key && !isAddressUnsaved && (
          <Button size="sm" variant="primary" type="submit">
            {t("key.save")}
          </Button>
        )}
        {/* Uncontrolled, since React copies a controlled value into the document's markup. */}
        <Input
          id={id}
          className="jev-wide"
          type="password"
          autoComplete="new-password"
          disabled={isLocked}
          aria-describedby={`${id}-help`}
          placeholder={view.isKeyStored ? "••••••••••••" : t("key.paste")}
          onChange={({ target }) => setKey(target.value)}
        />
      </Row>
    </form>
  );
}

export function Connection(form: FormProps) {
  const { view, send, t } = form;
  const { problem } = view;
  const { service, model, notices } = view.status;
  const [{ isBusy = false, reply, failure }, act] = useRequest(send);
  const [isAddressUnsaved, setAddressUnsaved] = useState(false);
  // A test speaks only for the address and model that it was made with.
  const isCurrent = reply?.view.keyUrl === view.keyUrl && reply.view.status.model === model;
  const tested = !problem && isCurrent ? reply.card : null;
  const needsKey = problem?.code === "no-credential";

  function headline(): [tone: string, text: string] {
    if (isBusy) return ["idle", t("state.busy")];
    if (tested) return ["good", t("state.works", { model: tested.model, ms: Math.round(tested.receipt.elapsedMs) })];
    if (needsKey && !failure) return ["warn", t("state.noKey")];
    return problem || failure ? ["bad", t("state.notReady")] : ["idle", t("state.untested")];
  }
  const [tone, text] = headline();

  return (
    <section>
      <div className="jev-state">
        <span className="jev-dot" data-tone={tone} />
        <span role="status">{text}</span>
        <Button size="sm" variant="outline" onClick={() => isBusy || act({ test: {} })}>
          {t("test")}
        </Button>
      </div>
      <Problem failure={failure ?? (needsKey ? undefined : problem)} t={t} />
      {notices.map((notice) => (
        <p key={notice} className="jev-notice" lang="en">
          {notice}
        </p>
      ))}
      <Services {...form} act={act} />
      {view.keyUrl && <Field name="baseUrl" hint={view.keyUrl} onUnsaved={setAddressUnsaved} {...form} />}
      {view.keyUrl && (
        <KeyField key={view.keyUrl} {...form} act={act} isBusy={isBusy} isAddressUnsaved={isAddressUnsaved} />
      )}
      {service === "cloudflare" && <Field name="accountId" {...form} />}
      <Field name="model" hint={model ?? ""} choices={view.models} {...form} />
    </section>
  );
}
