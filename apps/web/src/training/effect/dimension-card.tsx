import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { DimensionLabel } from "@/levels/target-name";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { type DimensionReport, OutcomeChart } from "./outcome-chart";

const TONES = {
  gain: "positive",
  loss: "negative",
  unclear: "neutral",
  "too-early": "accent",
  "too-few": "warning",
  "not-comparable": "warning",
} as const;

/** The gain and its interval on a line from −`reach` to +`reach` points. The text beside it gives the same figures. */
function IntervalBar({
  effect,
  color,
  reach,
}: {
  effect: NonNullable<DimensionReport["effect"]>;
  color: string;
  reach: number;
}): ReactNode {
  const at = (points: number): number => 50 + (50 * points) / reach;
  return (
    <div aria-hidden className="mt-2">
      <div className="relative flex h-5 items-center">
        <span className="h-px w-full bg-line-strong" />
        <span className="absolute left-1/2 h-full w-px bg-ink" />
        <span
          className="absolute h-2.5 rounded-full opacity-35"
          style={{ left: `${at(effect.low)}%`, right: `${100 - at(effect.high)}%`, background: color }}
        />
        <span
          className="absolute size-3 -translate-x-1/2 rounded-full"
          style={{ left: `${at(effect.gain)}%`, background: color }}
        />
      </div>
      <div className="flex justify-between text-muted text-xs tabular-nums">
        <span>−{reach}</span>
        <span>0</span>
        <span>+{reach}</span>
      </div>
    </div>
  );
}

export function DimensionCard({
  report,
  reach,
  minPerSide,
}: {
  report: DimensionReport;
  reach: number;
  minPerSide: number;
}): ReactNode {
  const t = useTranslations("trainingEffect");
  const format = useFormat();
  const signed = new Intl.NumberFormat(useLocale(), { style: "percent", signDisplay: "exceptZero" });
  const percent = (rate?: number | null): string | null =>
    typeof rate === "number" ? signed.format(rate).replace("-", "−") : null;
  const { id, verdict, effect, participants, others } = report;
  const { improvement, measured, compared } = participants;
  const othersRate = percent(others.improvement?.rate);
  return (
    <Card
      title={<DimensionLabel id={id} />}
      actions={
        <Badge tone={TONES[verdict]} data-testid={`verdict-${verdict}`}>
          {t(`verdicts.${verdict}`)}
        </Badge>
      }
      data-testid={`effect-${id}`}
    >
      <div className="grid gap-6 md:grid-cols-[2fr_3fr]">
        <div className="flex flex-col gap-3">
          {effect && (
            <div>
              <h3 className="text-muted">{t("gain")}</h3>
              <p className="font-semibold text-2xl tabular-nums">
                {t("points", { change: format.change(effect.gain) })}
              </p>
              <p className="text-muted">
                {t("interval", { low: format.change(effect.low), high: format.change(effect.high) })}
              </p>
              <IntervalBar effect={effect} color={dimensionColor(id)} reach={reach} />
            </div>
          )}
          <p>{t(`meanings.${verdict}`, { min: minPerSide })}</p>
          <p className="text-muted text-xs">
            {effect
              ? t("counts", { compared, measured, others: others.compared })
              : t("observed", { measured, others: others.measured })}
          </p>
          {improvement && (
            <div className="border-t pt-3">
              <h3 className="flex justify-between gap-3 font-semibold">
                {t("rate")}
                <span className="tabular-nums">{percent(improvement.rate)}</span>
              </h3>
              <p className="mt-1 text-muted text-xs">
                {format.sentences(
                  t("beforeAfter", {
                    before: format.level(improvement.before),
                    after: format.level(improvement.after),
                    count: improvement.teachers,
                  }),
                  othersRate && t("othersRate", { rate: othersRate }),
                  t("rateNote"),
                )}
              </p>
            </div>
          )}
        </div>
        {participants.points.length > 0 && <OutcomeChart report={report} />}
      </div>
    </Card>
  );
}
