import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { MovingNumber } from "@/levels/moving-number";
import { TargetName } from "@/levels/target-name";
import { Card } from "@/ui/card";
import { Segmented } from "@/ui/segmented";
import { Th } from "@/ui/table";
import { changeScale, levelScale, type Scale } from "../level-scale";
import type { Distribution, Overview } from "../overview";
import { GroupDownload } from "./group-download";
import { GroupTable } from "./group-table";
import type { Grouping } from "./use-grouping";

const FIGURES = ["mean", "change"] as const;
type Figure = (typeof FIGURES)[number];

// The strongest tint still leaves the text on it a contrast of 4.5 to 1, in both themes.
const TINT_PERCENT = { least: 3, most: 48 };

/** A mean of a smaller share of its group than this says how many stand behind it. */
const WELL_COVERED = 0.8;

function tint(figure: Figure, value: number, { min, max }: Scale): string {
  const strength = figure === "mean" ? (value - min) / (max - min) : Math.abs(value) / max;
  const token = figure === "mean" ? "accent" : value === 0 ? "muted" : value > 0 ? "positive" : "negative";
  const percent = TINT_PERCENT.least + strength * (TINT_PERCENT.most - TINT_PERCENT.least);
  return `color-mix(in srgb, var(--color-${token}) ${percent.toFixed(1)}%, var(--color-surface))`;
}

export function HeatMapCard({ overview, grouping }: { overview: Overview; grouping: Grouping }): ReactNode {
  const t = useTranslations("cohorts.heatMap");
  const common = useTranslations("common");
  const headlines = useTranslations("cohorts.headlines");
  const format = useFormat();
  const [filters, setFilters] = useUrlFilters({ heat: "mean" });
  const figure: Figure = filters.heat === "change" ? "change" : "mean";
  const values = grouping.groups.flatMap(({ dimensions }) => dimensions.map((dimension) => dimension[figure]));
  const scale = figure === "mean" ? levelScale(values) : changeScale(values);
  const write = figure === "mean" ? format.level : format.change;
  const ramp = [scale.min, (scale.min + scale.max) / 2, scale.max].map((value) => tint(figure, value, scale));

  function cell(distribution: Distribution, teachers: number): ReactNode {
    const value = distribution[figure];
    if (value === null) {
      return (
        <div className="grid h-11 place-content-center rounded-md border border-dashed px-1 text-muted text-xs">
          {distribution.count === 0 ? common("notEnoughEvidence") : t("noEarlierLevel")}
        </div>
      );
    }
    return (
      <div
        className="grid h-11 place-content-center rounded-md tabular-nums duration-500 motion-safe:transition-colors"
        title={figure === "mean" ? headlines("meanOf", { count: distribution.count, teachers }) : undefined}
        style={{ backgroundColor: tint(figure, value, scale) }}
      >
        <MovingNumber key={figure} value={value} format={write} className="font-semibold" />
        {figure === "mean" && distribution.count < WELL_COVERED * teachers && (
          <span className="text-[11px] leading-3">{t("some", { count: distribution.count, teachers })}</span>
        )}
      </div>
    );
  }

  return (
    <Card
      title={t("title")}
      description={t(`description.${figure}`, { day: format.day(overview.period.comparedWith) })}
      actions={
        <>
          <Segmented
            label={t("figure")}
            testId="heat"
            options={FIGURES.map((value) => ({ value, label: t(value) }))}
            value={figure}
            onChange={(heat) => setFilters({ heat })}
          />
          <GroupDownload
            title={t("title")}
            overview={overview}
            grouping={grouping}
            columns={(["dimension", "withLevel", "mean", "change"] as const).map((key) => common(`sheet.${key}`))}
            rowsOf={({ dimensions }) =>
              dimensions.map(({ id, count, mean, change }) => [
                format.text(targetName(id)),
                count,
                figureCell(mean),
                figureCell(change),
              ])
            }
          />
        </>
      }
    >
      <GroupTable
        label={t("title")}
        testId="heat-map"
        className="[&_tbody_tr]:border-t-0!"
        grouping={grouping}
        headings={overview.dimensions.map(({ id }) => (
          <Th key={id} className="px-1! text-center" style={{ width: `${76 / overview.dimensions.length}%` }}>
            <TargetName id={id} />
            <span className="mx-auto mt-1 block h-0.75 w-6 rounded-full" style={{ background: dimensionColor(id) }} />
          </Th>
        ))}
        cells={({ dimensions, teachers }) =>
          dimensions.map((distribution) => (
            <td key={distribution.id} className="min-w-16 p-0.5 text-center">
              {cell(distribution, teachers)}
            </td>
          ))
        }
      />
      <div className="mt-3 flex flex-wrap items-center justify-between gap-x-6 gap-y-2 text-muted text-xs">
        <p>{t(grouping.groups.some(({ href }) => href) ? "drillDown" : "nameOrder")}</p>
        <p aria-hidden className="flex items-center gap-2 tabular-nums">
          {write(scale.min)}
          <span className="h-2 w-28 rounded-full" style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />
          {write(scale.max)}
        </p>
      </div>
    </Card>
  );
}
