// The browser's half of the DSH plugin. A missing service would replace the host's whole interface with an error.

import type { ComponentType } from "react";
import { packageName, tools } from "#glue/constants.js";
import cardStyles from "./cards.css";
import { type Connection, openChannel } from "./channel.ts";
import { en, type Translate, zh } from "./locale.ts";
import { SettingsPage } from "./settings-page.tsx";
import { createStore } from "./store.ts";
import styles from "./styles.css";
import { toast } from "./toast.ts";
import { ToolCard } from "./tool-card.tsx";
import { explain } from "./wording.ts";

interface Context {
  connection: Connection;
  effect(start: () => unknown): void;
  locale: { register(space: string, texts: object): unknown; bind(space: string): Translate };
  slots: {
    inject(name: string, fill: () => unknown): void;
    register<Props>(slot: object, component: ComponentType<Props>): unknown;
  };
}

export const inject = ["slots", "locale", "connection"];

export function apply(context: Context): void {
  const { slots, locale } = context;
  context.effect(() => locale.register(packageName, { en, zh }));
  context.effect(() => {
    const sheet = document.head.appendChild(
      Object.assign(document.createElement("style"), { textContent: styles + cardStyles }),
    );
    return () => sheet.remove();
  });

  const fill = <Props,>(name: string, slot: object, component: ComponentType<Props>) =>
    slots.inject(name, () => {
      try {
        return slots.register({ name, locale: packageName, ...slot }, component);
      } catch {
        // Another Jev plugin draws this tool.
        return () => {};
      }
    });
  const store = createStore(openChannel(context.connection), (failure) => {
    const t = locale.bind(packageName);
    toast(t("unsaved.toast", { reason: explain(failure, t) }));
  });
  fill("settings.section", { id: packageName, order: 60, label: () => "TypeSafe / Jev" }, ({ t }: { t: Translate }) => (
    <SettingsPage t={t} store={store} />
  ));
  for (const { name } of tools) fill("tool.call.toolview", { key: name }, ToolCard);
}
