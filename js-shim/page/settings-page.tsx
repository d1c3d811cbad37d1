import { useEffect, useState, useSyncExternalStore } from "react";
import { pageForm } from "#glue/constants.js";
import { Connection } from "./connection.tsx";
import { Field, type FormProps } from "./field.tsx";
import type { Translate } from "./locale.ts";
import { Playground } from "./playground.tsx";
import { Problem } from "./problem.tsx";
import type { Store } from "./store.ts";
import { Usage } from "./usage.tsx";

/** Agents and other tabs change the status too. Reading it sends nothing to the service. */
const REFRESH_MS = 3_000;

const namesIn = (group: string) => pageForm.groups.find(({ id }) => id === group)?.properties ?? [];

function Form(form: FormProps) {
  const { state, view, t } = form;
  const [opensAdvanced] = useState(() => namesIn("advanced").some((name) => state.drafts[name] !== undefined));
  const isGuardOff = (view.values.guard ?? "off") === "off";
  const isHidden = (group: string, name: string) => group === "guard" && name !== "guard" && isGuardOff;
  const fields = (group: string) =>
    namesIn(group).map((name) => <Field key={name} name={name} isHidden={isHidden(group, name)} {...form} />);
  return (
    <>
      <Connection {...form} />
      <Usage view={view} t={t} />
      {(["caps", "features", "guard"] as const).map((group) => (
        <section key={group}>
          <h3>{t(`group.${group}`)}</h3>
          {fields(group)}
        </section>
      ))}
      <Playground {...form} />
      <details open={opensAdvanced}>
        <summary>{t("group.advanced")}</summary>
        {fields("advanced")}
      </details>
    </>
  );
}

export function SettingsPage({ t, store }: { t: Translate; store: Store }) {
  const state = useSyncExternalStore(store.subscribe, store.current);
  const { view, viewFailure } = state;

  useEffect(() => {
    let isOpen = true;
    async function keepFresh() {
      if (!isOpen) return;
      if (!document.hidden) await store.refresh();
      setTimeout(keepFresh, REFRESH_MS);
    }
    keepFresh();
    return () => {
      isOpen = false;
      // When Escape closes the dialog, a field goes without having lost the focus.
      for (const name of Object.keys(store.current().drafts)) store.saveDraft(name);
    };
  }, [store]);

  return (
    <div className="jev jev-page" lang={t("language")}>
      <header>
        <h2>TypeSafe / Jev</h2>
        <p className="jev-help">{t("intro")}</p>
      </header>
      {view && <Form state={state} view={view} store={store} t={t} />}
      {!view && (viewFailure ? <Problem failure={viewFailure} t={t} /> : <p className="jev-help">{t("loading")}</p>)}
    </div>
  );
}
