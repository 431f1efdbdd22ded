"use client";

import type { Locale } from "@teachline/domain/locale";
import { NextIntlClientProvider } from "next-intl";
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { LANGUAGE_TAGS } from "@/i18n/choose-locale";
import { messagesIn } from "@/messages/areas";
import type { Theme } from "./theme";

type Preferences = { locale: Locale; theme: Theme };
type PreferenceControls = Preferences & { prefer: (changes: Partial<Preferences>) => void };

const SECONDS_PER_YEAR = 31_536_000;
const PreferencesContext = createContext<PreferenceControls | null>(null);

/** The document in the reader's language and theme. Cookies carry both, so that the first paint is already right. */
export function PreferredDocument({ initial, children }: { initial: Preferences; children: ReactNode }): ReactNode {
  const [preferences, setPreferences] = useState(initial);
  const messages = useMemo(() => messagesIn(preferences.locale), [preferences.locale]);

  function prefer(changes: Partial<Preferences>): void {
    for (const [name, value] of Object.entries(changes)) {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain-HTTP campus networks.
      document.cookie = `${name}=${value}; path=/; max-age=${SECONDS_PER_YEAR}; samesite=lax`;
    }
    setPreferences({ ...preferences, ...changes });
  }

  return (
    <html lang={LANGUAGE_TAGS[preferences.locale]} data-theme={preferences.theme}>
      <body>
        <PreferencesContext value={{ ...preferences, prefer }}>
          <NextIntlClientProvider locale={preferences.locale} messages={messages} timeZone="UTC">
            {children}
          </NextIntlClientProvider>
        </PreferencesContext>
      </body>
    </html>
  );
}

export function usePreferences(): PreferenceControls {
  const controls = use(PreferencesContext);
  if (!controls) throw new Error("usePreferences needs a PreferredDocument above it");
  return controls;
}
