import { LOCALES, type Locale } from "@teachline/domain/locale";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { Desk } from "./desk";
import { Frame } from "./frame";
import { KeyEntry } from "./key-entry";
import { useRoute } from "./route";
import { readStored, writeStored } from "./storage";
import type { Phone } from "./tasks";
import { LocaleContext, WORDS } from "./words";

const CHOSEN_LOCALE = "teachline.student.locale";

function firstLocale(): Locale {
  const wanted = [readStored(CHOSEN_LOCALE), ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
  return wanted.find((tag): tag is Locale => LOCALES.some((locale) => locale === tag)) ?? "en";
}

export function App({ drafts, outbox }: Phone): ReactNode {
  const { key, taskId, unreadable } = useRoute();
  const [locale, setLocale] = useState(firstLocale);
  const [, setChanges] = useState(0);
  const other = locale === "en" ? "zh" : "en";

  useLayoutEffect(() => outbox.listen(() => setChanges((count) => count + 1)), [outbox]);
  useEffect(() => {
    document.documentElement.lang = locale === "zh" ? "zh-CN" : locale;
  }, [locale]);

  function switchLocale(): void {
    setLocale(other);
    writeStored(CHOSEN_LOCALE, other);
  }

  const localeSwitch = (
    <button type="button" className="plain" lang={other} data-testid="locale" onClick={switchLocale}>
      {WORDS[locale].otherLanguage}
    </button>
  );
  return (
    <LocaleContext.Provider value={locale}>
      {key ? (
        // Someone else's code may be opened in the same tab, and must inherit nothing.
        <Desk key={key} studentKey={key} taskId={taskId} phone={{ drafts, outbox }} localeSwitch={localeSwitch} />
      ) : (
        <Frame localeSwitch={localeSwitch}>
          <KeyEntry key={String(unreadable)} unreadable={unreadable} />
        </Frame>
      )}
    </LocaleContext.Provider>
  );
}
