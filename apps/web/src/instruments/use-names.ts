import { type Item, NOT_APPLICABLE, type Text, textIn } from "@teachline/domain/form/form";
import { useLocale, useTranslations } from "next-intl";

type Names = {
  /** Some wording, or a placeholder while it has none. */
  wording: (text: Text) => string;
  language: (tag: string) => string;
  /** One of the answers that skip logic can depend on. */
  answer: (item: Item, value: number | string) => string;
};

/** Wording is in `language`, by default the reader's. */
export function useNames(language?: string): Names {
  const t = useTranslations("instruments");
  const locale = useLocale();
  const wording = (text: Text = {}): string => textIn(text, language ?? locale).trim() || t("untitled");
  return {
    wording,
    language: (tag) => new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag,
    answer(item, value) {
      if (value === NOT_APPLICABLE) return t("notApplicable");
      if (item.type === "rating") return `${value} ${wording(item.scale.labels[Number(value) - item.scale.min])}`;
      return wording("options" in item ? item.options.find(({ id }) => id === value)?.text : undefined);
    },
  };
}
