import { LOCALES, type Locale } from "@teachline/domain/locale";

/** The language that a person chose, else the first of their browser's that we speak, else English. */
export function chooseLocale(cookie: string | undefined, acceptLanguage: string | null): Locale {
  // Browsers list languages best first, so the weights add nothing.
  const accepted = (acceptLanguage ?? "").split(",").map((range) => range.trim().toLowerCase().split(/[-;]/)[0]);
  return [cookie, ...accepted].find((tag): tag is Locale => LOCALES.some((locale) => locale === tag)) ?? "en";
}

export const LANGUAGE_TAGS: Record<Locale, string> = { en: "en-GB", zh: "zh-CN" };
