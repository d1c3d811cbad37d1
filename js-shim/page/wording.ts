// Puts one of the core's messages together in the reader's language.

import type { Wording } from "#glue/core.js";
import { type Translate, textOr } from "./locale.ts";
import chinese from "./messages.zh.json" with { type: "json" };
import type { Failure } from "./protocol.ts";

const translations: Record<string, Record<string, string> | undefined> = { zh: chinese };

export function say(wording: Wording, t: Translate): string {
  if (typeof wording === "string") return wording;
  if ("setting" in wording) {
    const label = textOr(t, `${wording.setting}.label`, "");
    return label ? t("field", { label }) : say(wording.form, t);
  }
  const text = translations[t("language")]?.[wording.id] ?? wording.english;
  return text.replace(/\{([a-z_]+)\}/g, (braces, name) => say(wording.arguments[name] ?? braces, t));
}

/** A message that has no translation follows its kind of failure, which has one. */
export function explain({ code, message, wording = message }: Failure, t: Translate): string {
  if (!code) return t("hostIsGone");
  const isForeign = typeof wording === "string" && t("language") !== "en";
  return isForeign ? `${t(`error.${code}`)} ${wording}` : say(wording, t);
}
