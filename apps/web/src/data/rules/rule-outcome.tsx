import { KEYWORDS } from "@teachline/domain/keywords";
import type { LogRule } from "@teachline/domain/log-rules/log-rule";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { Badge } from "@/ui/badge";
import { Swatch } from "@/ui/swatch";

export function KeywordName({ id }: { id: string }): ReactNode {
  const format = useFormat();
  const keyword = KEYWORDS.find((one) => one.id === id);
  return (
    <span className="inline-flex items-center gap-1.5">
      {keyword && <Swatch color={dimensionColor(keyword.dimension)} />}
      {keyword ? format.text(keyword.name) : id}
    </span>
  );
}

/** The keywords and the stage that a rule gives. */
export function RuleOutcome({ rule }: { rule: LogRule }): ReactNode {
  const t = useTranslations("logRules");
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {rule.keywords.length === 0 && <span className="text-muted">{t("nothing")}</span>}
      {rule.keywords.map((id) => (
        <KeywordName key={id} id={id} />
      ))}
      {rule.stage && <Badge>{t(`stages.${rule.stage}`)}</Badge>}
    </span>
  );
}
