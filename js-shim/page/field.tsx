// One setting, drawn from the core's definition of it. It saves itself when it is left or toggled.

import { Input } from "@deepseek-ai/dsh-client-ui-primitives";
import { type ReactNode, useId, useState } from "react";
import { pageForm } from "#glue/constants.js";
import type { View } from "#glue/core.js";
import { type Translate, textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import type { State, Store } from "./store.ts";

export interface FormProps {
  state: State;
  view: View;
  store: Store;
  t: Translate;
}

interface FieldProps extends FormProps {
  name: string;
  hint?: string;
  choices?: string[];
  /** It does not apply just now. It still shows while it holds a draft. */
  isHidden?: boolean;
}

interface Definition {
  placeholder?: string;
  schema: { type: string; default?: unknown; enum?: string[] };
}

const definitions: Record<string, Definition | undefined> = pageForm.fields;

export function Row(props: { id: string; label: ReactNode; help: string; note?: ReactNode; children: ReactNode }) {
  return (
    <div className="jev-row">
      <div className="jev-row-text">
        {props.label}
        <p className="jev-help" id={`${props.id}-help`}>
          {props.help}
        </p>
      </div>
      {props.children}
      {props.note}
    </div>
  );
}

export function Field({ name, state, view, store, t, hint, choices, isHidden }: FieldProps) {
  const id = useId();
  const [saves, setSaves] = useState(0);
  const [definition, draft, refusal] = [definitions[name], state.drafts[name], state.refusals[name]];
  if (!definition || (isHidden && draft === undefined)) return null;

  const { schema, placeholder } = definition;
  const value = view.values[name];
  const isLocked = view.locked.includes(name);
  const common = { id, name, disabled: isLocked, "aria-describedby": `${id}-help` };
  const acknowledge = async (saving: Promise<boolean> | undefined) =>
    (await saving) && setSaves((before) => before + 1);
  const save = (changed: string | boolean) => acknowledge(store.save(name, changed));
  const saveDraft = () => acknowledge(store.saveDraft(name));
  function edit(text?: string) {
    setSaves(0);
    store.edit(name, text);
  }

  function control() {
    if (schema.type === "boolean") {
      const isOn = (value ?? schema.default) === true;
      return (
        <button
          {...common}
          type="button"
          role="switch"
          className="jev-switch"
          aria-checked={isOn}
          onClick={() => save(!isOn)}
        />
      );
    }
    if (schema.enum) {
      return (
        <select {...common} value={String(value ?? schema.enum[0])} onChange={({ target }) => save(target.value)}>
          {schema.enum.map((choice) => (
            <option key={choice} value={choice}>
              {textOr(t, `choice.${choice}`, choice)}
            </option>
          ))}
        </select>
      );
    }
    const isText = schema.type === "string";
    return (
      <Input
        {...common}
        className={isText ? "jev-wide" : "jev-narrow"}
        value={draft ?? String(value ?? "")}
        placeholder={hint ?? (isText ? undefined : placeholder) ?? t("notSet")}
        inputMode={isText ? "text" : "decimal"}
        list={choices && `${id}-choices`}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={Boolean(refusal)}
        onChange={({ target }) => edit(target.value)}
        onBlur={saveDraft}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && saveDraft()}
      />
    );
  }

  return (
    <Row
      id={id}
      label={
        <>
          <label htmlFor={id}>{textOr(t, `${name}.label`, name)}</label>
          <span className="jev-saved" role="status">
            {saves > 0 && !refusal && <span key={saves}>{t("saved")}</span>}
          </span>
        </>
      }
      help={isLocked ? t("locked") : textOr(t, `${name}.help`, "", { default: placeholder ?? "" })}
      note={
        <Problem failure={refusal} t={t}>
          <button type="button" className="jev-link" onClick={() => edit()}>
            {t("discard")}
          </button>
        </Problem>
      }
    >
      {control()}
      {choices && (
        <datalist id={`${id}-choices`}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </Row>
  );
}
