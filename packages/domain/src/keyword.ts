import type { Locale, Localized } from "./locale";

export type Keyword = {
  id: string;
  /** Its dimension in the default framework. */
  dimension: string;
  name: Localized;
  description: Localized;
  synonyms: Record<Locale, string[]>;
  tools: string[];
  /** From 0 to 1. */
  importance: number;
};
