import type { Suggestion } from "@teachline/domain/interview";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";

const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** Why a keyword is on the list: its weight, and the sentences behind it. */
export function KeywordGrounds({ suggestion }: { suggestion: Suggestion | undefined }): ReactNode {
  const t = useTranslations("interviews.rate");
  const { facts, list } = useFormat();
  const formatter = useFormatter();
  if (!suggestion) return <p className="text-muted text-xs">{t("added")}</p>;
  const weight = t("weight", { weight: formatter.number(suggestion.weight, TWO_DECIMALS) });
  return (
    <>
      <p className="text-muted text-xs">{facts(weight, t("found", { phrases: list(suggestion.phrases) }))}</p>
      <div className="mt-2 flex flex-col gap-1 border-line-strong/60 border-l-2 pl-3">
        {suggestion.sentences.map((sentence) => (
          <blockquote key={sentence} className="wrap-anywhere">
            {sentence}
          </blockquote>
        ))}
      </div>
    </>
  );
}
