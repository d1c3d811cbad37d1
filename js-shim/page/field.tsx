// One setting, drawn from the core's definition of it. It saves itself when it is left or toggled.

import { Input } from "@deepseek-ai/dsh-client-ui-primitives";
import { type ReactNode, useEffect, useId, useState } from "react";
import { pageForm } from "#glue/constants.js";
import type { View } from "#glue/core.js";
import { type Translate, textOr } from "./locale.ts";
import { Problem } from "./problem.tsx";
import { type Send, useRequest } from "./use-request.ts";

export interface FormProps {
  view: View;
  send: Send;
  t: Translate;
}

interface Definition {
  label: string;
  help: string;
  placeholder?: string;
  schema: { type: string; default?: boolean; enum?: string[] };
}

const definitions: Record<string, Definition | undefined> = pageForm.fields;

export function Row(props: { id: string; label: string; help: string; note?: ReactNode; children: ReactNode }) {
  return (
    <div className="jev-row">
      <div className="jev-row-text">
        <label htmlFor={props.id}>{props.label}</label>
        <p className="jev-help" id={`${props.id}-help`}>
          {props.help}
        </p>
      </div>
      {props.children}
      {props.note}
    </div>
  );
}

export function Field({
  name,
  view,
  send,
  t,
  onUnsaved,
  ...props
}: FormProps & { name: string; hint?: string; choices?: string[]; onUnsaved?: (isUnsaved: boolean) => void }) {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [{ failure, reply }, run] = useRequest(send);
  useEffect(() => onUnsaved?.(draft !== undefined), [draft, onUnsaved]);
  const definition = definitions[name];
  if (!definition) return null;

  const { schema } = definition;
  const value = view.values[name];
  const isLocked = view.locked.includes(name);
  const common = { id, name, disabled: isLocked, "aria-describedby": `${id}-help` };
  const save = (changed: unknown) => run({ save: { [name]: changed } });
  async function commit() {
    if (draft === undefined) return;
    const text = draft.trim();
    const isNumber = schema.type !== "string" && /^\d+(\.\d+)?$/.test(text);
    if (await save(isNumber ? Number(text) : text)) setDraft((latest) => (latest === draft ? undefined : latest));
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
        placeholder={props.hint ?? definition?.placeholder ?? t("notSet")}
        inputMode={isText ? "text" : "decimal"}
        list={props.choices && `${id}-choices`}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={Boolean(failure)}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={commit}
        // Escape closes the host's dialog, and the field is then gone without having lost the focus.
        onKeyDown={({ key, nativeEvent }) => ["Enter", "Escape"].includes(key) && !nativeEvent.isComposing && commit()}
      />
    );
  }

  return (
    <Row
      id={id}
      label={textOr(t, `${name}.label`, definition.label)}
      help={
        isLocked ? t("locked") : textOr(t, `${name}.help`, definition.help, { default: definition.placeholder ?? "" })
      }
      note={<Problem failure={failure} t={t} />}
    >
      <span className="jev-saved" role="status">
        {reply && draft === undefined && <span>{t("saved")}</span>}
      </span>
      {control()}
      {props.choices && (
        <datalist id={`${id}-choices`}>
          {props.choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </Row>
  );
}
