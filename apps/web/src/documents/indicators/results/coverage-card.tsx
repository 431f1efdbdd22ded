import { gapOf } from "@teachline/domain/indicator-coverage";
import { INDICATOR_DESCRIPTIONS } from "@teachline/domain/indicator-descriptions";
import { GROUP_NAMES } from "@teachline/domain/indicator-names";
import {
  groupOf,
  INDICATOR_GROUPS,
  INDICATORS,
  type Indicator,
  type IndicatorGroup,
} from "@teachline/domain/indicators";
import { figureCell, type Sheet } from "@teachline/domain/sheet";
import { sumBy } from "@teachline/domain/sum-by";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Swatch } from "@/ui/swatch";
import { TableDownload } from "@/ui/table-download";
import { GROUP_COLORS, indicatorsOf, shareOf, useLabelName } from "../labels";
import type { Coverage } from "../use-indicators";
import type { Opened } from "./results";

const COLUMNS = ["group", "indicator", "counted", "different", "share", "uncertain", "gap", "basis"] as const;

export function CoverageCard({
  coverage,
  onOpen,
}: {
  coverage: Coverage;
  onOpen: (opened: Opened) => void;
}): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const nameOf = useLabelName();
  const { indicators, sentences } = coverage;
  const longest = Math.max(...Object.values(indicators).map(({ counted, uncertain }) => counted + uncertain));

  const sheet = (): Sheet => ({
    columns: COLUMNS.map((column) => t(`columns.${column}`)),
    rows: INDICATORS.map((indicator) => {
      const { counted, different, uncertain } = indicators[indicator];
      const gap = coverage.isWhole && gapOf(indicators, indicator);
      const share = figureCell(shareOf(counted, sentences.counted), 3);
      const group = format.text(GROUP_NAMES[groupOf(indicator)]);
      return [
        group,
        nameOf(indicator),
        counted,
        different,
        share,
        uncertain,
        gap ? t(`gaps.${gap}`) : null,
        t("standings.sure"),
      ];
    }),
  });

  return (
    <Card
      title={t("coverage.title")}
      description={t("coverage.description")}
      actions={<TableDownload name="indicator-coverage" table={sheet} data-testid="download-coverage" />}
    >
      <div className="grid gap-x-10 gap-y-6 md:grid-cols-2 print:grid-cols-2">
        {INDICATOR_GROUPS.map((group) => {
          const counted = countedIn(coverage, group);
          return (
            <div key={group} className="min-w-0 break-inside-avoid">
              <h3 className="mb-1 flex items-baseline gap-2 border-b pb-2 font-semibold">
                <Swatch color={GROUP_COLORS[group]} />
                <span className="grow">{`${group} ${format.text(GROUP_NAMES[group])}`}</span>
                <span className="tabular-nums">
                  {format.facts(format.count(counted), format.percent(shareOf(counted, sentences.counted)))}
                </span>
              </h3>
              {indicatorsOf(group).map((indicator) => {
                const { counted, uncertain } = indicators[indicator];
                return (
                  <button
                    key={indicator}
                    type="button"
                    className="-mx-2 block w-[calc(100%+1rem)] rounded-lg px-2 py-2 text-left hover:bg-sunken"
                    data-testid={`coverage-${indicator}`}
                    onClick={() => onOpen({ indicator })}
                  >
                    <span className="flex items-baseline gap-2">
                      <span className="grow font-medium">
                        {nameOf(indicator)} <GapBadge coverage={coverage} indicator={indicator} />
                      </span>
                      {uncertain > 0 && (
                        <span className="shrink-0 text-muted text-xs">
                          {t("coverage.uncertain", { count: uncertain })}
                        </span>
                      )}
                      <span className="font-medium tabular-nums">{format.count(counted)}</span>
                    </span>
                    <span className="my-1 flex h-1.5 overflow-hidden rounded-full bg-line/60">
                      <span style={{ width: `${100 * shareOf(counted, longest)}%`, background: GROUP_COLORS[group] }} />
                      <span
                        className="opacity-30"
                        style={{ width: `${100 * shareOf(uncertain, longest)}%`, background: GROUP_COLORS[group] }}
                      />
                    </span>
                    <span className="block text-muted text-xs">{format.text(INDICATOR_DESCRIPTIONS[indicator])}</span>
                  </button>
                );
              })}
            </div>
          );
        })}
      </div>
    </Card>
  );
}

export function countedIn({ indicators }: Coverage, group: IndicatorGroup): number {
  return sumBy(indicatorsOf(group), (indicator) => indicators[indicator].counted);
}

/** Nothing until the whole document is analysed: a gap in its first pages is none. */
export function GapBadge({ coverage, indicator }: { coverage: Coverage; indicator: Indicator }): ReactNode {
  const t = useTranslations("indicators.gaps");
  const gap = coverage.isWhole && coverage.sentences.read > 0 && gapOf(coverage.indicators, indicator);
  return gap && <Badge tone={gap === "absent" ? "warning" : "neutral"}>{t(gap)}</Badge>;
}
