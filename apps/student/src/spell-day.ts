import type { Locale } from "@teachline/domain/locale";

/** A day parses as midnight UTC, so only a UTC clock shows that same day everywhere. */
export function spellDay(day: string, locale: Locale): string {
  const style = { day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(locale === "en" ? "en-GB" : locale, style);
}
