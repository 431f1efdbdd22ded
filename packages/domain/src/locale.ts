export const LOCALES = ["en", "zh"] as const;
export type Locale = (typeof LOCALES)[number];

/** One piece of text in every language that the product speaks. */
export type Localized = Record<Locale, string>;
