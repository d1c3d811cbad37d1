// Puts one of the core's messages together in the reader's language.

import type { Wording } from "#glue/core.js";
import { type Translate, textOr } from "./locale.ts";
import chinese from "./messages.zh.json" with { type: "json" };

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
