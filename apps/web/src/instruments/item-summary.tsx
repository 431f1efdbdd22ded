import { type Form, type Item, itemsOf } from "@teachline/domain/form/form";
import { targetName } from "@teachline/domain/targets";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { useNames } from "./use-names";

type ItemSummaryProps = { form: Form; item: Item; number: string; language: string; children?: ReactNode };

/** An item's wording, and what those who answer it do not see. Made of spans, so that it can be a button's content. */
export function ItemSummary({ form, item, number, language, children }: ItemSummaryProps): ReactNode {
  const t = useTranslations("instruments");
  const format = useFormat();
  const names = useNames(language);
  const either = new Intl.ListFormat(useLocale(), { type: "disjunction" });
  const rating = item.type === "rating" ? item : undefined;
  const choice = "options" in item ? item : undefined;
  const source = item.showIf && itemsOf(form).find(({ id }) => id === item.showIf?.item);
  const quoted = (of: Item, values: (string | number)[] = []): string[] =>
    values.map((value) => `“${names.answer(of, value)}”`);

  return (
    <span className="flex min-w-0 gap-2.5 text-left">
      <span className="w-7 shrink-0 text-muted tabular-nums">{number}</span>
      <span className="wrap-anywhere flex min-w-0 flex-col gap-1">
        <span className="font-medium">{names.wording(item.text)}</span>
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          {format.facts(
            t(rating?.descriptors ? "types.rubric" : `types.${item.type}`),
            rating && `${rating.scale.min}–${rating.scale.max}`,
            item.required && t("summary.required"),
            rating?.reverse && t("summary.reverse"),
            rating?.notApplicable && t("summary.notApplicable"),
            (rating?.weight ?? 1) !== 1 && t("summary.weight", { weight: rating?.weight ?? 1 }),
            choice?.group && t("summary.group"),
            choice?.correct && t("summary.correct", { answers: format.list(quoted(item, choice.correct)) }),
          )}
          {(rating ?? choice)?.tags?.map(({ keyword, weight }) => (
            <Badge key={keyword} tone="accent">
              {format.text(targetName(keyword))}
              {weight !== 1 && ` ×${weight}`}
            </Badge>
          ))}
          {children}
        </span>
        {source && (
          <span className="text-muted text-xs">
            {t("summary.showIf", {
              item: names.wording(source.text),
              answers: either.format(quoted(source, item.showIf?.anyOf)) || "…",
            })}
          </span>
        )}
      </span>
    </span>
  );
}
