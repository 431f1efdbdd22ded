import { Scale } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/states";
import { bandOf, coefficient, type Figures } from "./figures";

export function OverallCard({ overall, needed }: { overall: Figures; needed: number }): ReactNode {
  const t = useTranslations("observations.agreement");
  const { percent, sentences } = useFormat();
  const { lessons, icc, linearKappa, quadraticKappa, exact, adjacent } = overall;
  if (lessons < needed) {
    return (
      <Card>
        <EmptyState icon={Scale} title={t("tooFew")} testId="too-few">
          {t("tooFewText", { count: lessons, needed })}
        </EmptyState>
      </Card>
    );
  }
  const share = (value: number | null): string => (value === null ? "–" : percent(value));
  const figures = [
    ["icc", coefficient(icc?.value), icc && t("interval", { low: coefficient(icc.low), high: coefficient(icc.high) })],
    ["kappa", coefficient(quadraticKappa), t("linearIs", { value: coefficient(linearKappa) })],
    ["exact", share(exact), t("exactHint")],
    ["adjacent", share(adjacent), t("adjacentHint")],
  ] as const;
  const [low, high] = [icc?.low ?? 0, icc?.high ?? 0].map((end) => t(`bands.${bandOf(end)}`)) as [string, string];
  return (
    <Card
      title={icc ? t("verdict", { band: t(`bands.${bandOf(icc.value)}`) }) : t("undefined")}
      description={sentences(t("basis", { count: lessons }), low !== high && t("verdictBetween", { low, high }))}
      data-testid="agreement"
    >
      <dl className="grid grid-cols-2 gap-x-4 gap-y-5 md:grid-cols-4">
        {figures.map(([name, value, hint]) => (
          <div key={name}>
            <dt className="font-medium">{t(name)}</dt>
            <dd className="font-semibold text-3xl tabular-nums tracking-tight" data-testid={name}>
              {value}
            </dd>
            <dd className="text-muted text-xs">{hint}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-5 grid gap-3 border-t pt-4 text-muted md:grid-cols-2 md:gap-6">
        <p>{t("aboutIcc")}</p>
        <p>{t("aboutKappa")}</p>
      </div>
    </Card>
  );
}
