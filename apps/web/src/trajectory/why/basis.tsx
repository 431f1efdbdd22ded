import type { Outlook } from "@teachline/domain/explanation";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import type { Story } from "./moves";
import { Part } from "./part";

/** A smaller gain would not show at a tenth of a point. */
const WORTHWHILE_POINTS = 0.1;

export function Narrowing({ margin, steps: [best, ...others] }: Outlook): ReactNode {
  const t = useTranslations("why.basis");
  const format = useFormat();
  const formatter = useFormatter();
  const tenths = (points: number): string =>
    formatter.number(points, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  if (!best || margin - best.margin < WORTHWHILE_POINTS) return <p>{t("settled", { margin: tenths(margin) })}</p>;
  const alternatives = others.map((one) =>
    t("alternative", { step: t(`steps.${one.step}`), after: tenths(one.margin) }),
  );
  return (
    <>
      <p data-testid="why-narrowing">
        {t("narrowing", { margin: tenths(margin), step: t(`best.${best.step}`), after: tenths(best.margin) })}
      </p>
      <p className="text-muted text-xs">{t("alternatives", { steps: format.facts(...alternatives) })}</p>
    </>
  );
}

export function Basis({ basis, children }: Pick<Story, "basis"> & { children: ReactNode }): ReactNode {
  const t = useTranslations("why.basis");
  const format = useFormat();
  const sittings = format.list(basis.sittings.map(({ source, count }) => t(`sources.${source}`, { count })));
  return (
    <Part title={t("title")} testId="why-basis">
      <p>{t("sentence", { sittings, raters: basis.raters })}</p>
      {children}
    </Part>
  );
}
