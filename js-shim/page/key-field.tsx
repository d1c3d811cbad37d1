import { Button, Input } from "@deepseek-ai/dsh-client-ui-primitives";
import { type RefObject, useEffect, useId } from "react";
import { type FormProps, Row } from "./field.tsx";
import { Problem } from "./problem.tsx";
import type { Failure } from "./protocol.ts";
import type { State } from "./store.ts";
import { say } from "./wording.ts";

/** The address as the screen has it, whether or not it is saved. */
const shownAddress = ({ drafts, view }: State) => String(drafts.baseUrl ?? view?.values.baseUrl ?? view?.keyUrl).trim();

/** A key would go to the saved address, and not to the one on the screen. */
export const isAddressUnsaved = ({ drafts }: State) => drafts.baseUrl !== undefined;

export const wasPastedElsewhere = (state: State) => state.pastedKey?.address !== shownAddress(state);

interface Props extends FormProps {
  formRef: RefObject<HTMLFormElement>;
  failure: Failure | undefined;
  onSave: () => void;
  onRemove: () => void;
}

function help({ state, view, t }: FormProps): string {
  const url = view.keyUrl;
  if (view.locked.includes("apiKey")) return t("locked");
  if (state.pastedKey && isAddressUnsaved(state)) return t("key.waits", { url });
  if (state.pastedKey) return t(wasPastedElsewhere(state) ? "key.moved" : "key.pasted", { url });
  if (view.isKeyStored) return t("key.stored");
  return view.keyFrom ? t("key.elsewhere", { origin: say(view.keyFrom, t) }) : t("key.help");
}

export function KeyField({ formRef, failure, onSave, onRemove, ...form }: Props) {
  const { state, view, store, t } = form;
  const id = useId();
  const key = state.pastedKey?.text ?? "";
  // The input is uncontrolled, since React copies a controlled value into the document's markup.
  useEffect(() => {
    const field = formRef.current?.querySelector("input");
    if (field && field.value !== key) field.value = key;
  }, [formRef, key]);

  return (
    <form
      ref={formRef}
      onSubmit={(event) => {
        event.preventDefault();
        onSave();
      }}
    >
      <Row
        id={id}
        label={<label htmlFor={id}>{t("key.label")}</label>}
        help={help(form)}
        note={<Problem failure={failure} t={t} />}
      >
        <div className="jev-wide jev-key">
          <Input
            id={id}
            type="password"
            autoComplete="new-password"
            disabled={view.locked.includes("apiKey")}
            aria-describedby={`${id}-help`}
            aria-invalid={Boolean(failure)}
            placeholder={view.isKeyStored ? "••••••••••••" : t("key.paste")}
            onChange={({ target: { value: text } }) =>
              store.update({ pastedKey: text ? { text, address: shownAddress(state) } : undefined })
            }
          />
          {key && (
            <Button size="sm" variant="primary" type="submit">
              {t("key.save")}
            </Button>
          )}
          {view.isKeyStored && !key && !isAddressUnsaved(state) && (
            <Button size="sm" variant="outline" type="button" onClick={onRemove}>
              {t("key.remove")}
            </Button>
          )}
        </div>
      </Row>
    </form>
  );
}
