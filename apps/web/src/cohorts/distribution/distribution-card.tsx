import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { MovingNumber } from "@/levels/moving-number";
import { Card } from "@/ui/card";
import { Td, Th } from "@/ui/table";
import { DimensionFocus, useFocusIndex } from "../dimension-focus";
import { GroupDownload } from "../groups/group-download";
import { GroupTable } from "../groups/group-table";
import type { Grouping } from "../groups/use-grouping";
import type { Distribution, Overview } from "../overview";
import { NoLevels } from "../states";
import { Histogram } from "./histogram";
import { MIN_SPREAD_COUNT, SpreadBar } from "./spread-bar";

const PERCENTILE_RANKS = [10, 25, 50, 75, 90];

function SpreadCells({ distribution }: { distribution: Distribution | undefined }): ReactNode {
  const t = useTranslations("common");
  const format = useFormat();
  if (!distribution?.percentiles) {
    return (
      <Td colSpan={3} className="text-muted">
        {t("notEnoughEvidence")}
      </Td>
    );
  }
  const [, low, median, high] = distribution.percentiles;
  return (
    <>
      <Td>
        <SpreadBar distribution={distribution} />
      </Td>
      <Td numeric className="font-semibold">
        <MovingNumber value={median} />
      </Td>
      <Td numeric className="whitespace-nowrap text-muted max-sm:hidden">
        {distribution.count >= MIN_SPREAD_COUNT ? format.interval({ low, high }) : "–"}
      </Td>
    </>
  );
}

type DistributionCardProps = { overview: Overview; grouping: Grouping; tall: boolean };

export function DistributionCard({ overview, grouping, tall }: DistributionCardProps): ReactNode {
  const t = useTranslations("cohorts.distribution");
  const index = useFocusIndex(overview);
  const distribution = overview.dimensions[index];
  const sheet = useTranslations("common.sheet");
  const format = useFormat();
  const download = (
    <GroupDownload
      title={t("title")}
      overview={overview}
      grouping={grouping}
      columns={[
        sheet("dimension"),
        sheet("withLevel"),
        ...PERCENTILE_RANKS.map((rank) => sheet("percentile", { rank })),
      ]}
      rowsOf={({ dimensions }) =>
        dimensions.map(({ id, count, percentiles }) => [
          format.text(targetName(id)),
          count,
          ...PERCENTILE_RANKS.map((_, place) => figureCell(percentiles?.[place])),
        ])
      }
    />
  );
  return (
    <Card title={t("title")} description={t("description")} actions={download}>
      <div className="flex flex-col gap-3">
        <DimensionFocus overview={overview} testId="distribution-focus" />
        {distribution?.count ? (
          <div className="grid gap-x-10 gap-y-4 lg:grid-cols-[2fr_3fr]">
            <Histogram distribution={distribution} tall={tall} />
            <div className="min-w-0">
              <GroupTable
                label={t("byGroup")}
                testId="spread"
                grouping={grouping}
                headings={
                  <>
                    <Th>
                      <span className="sr-only">{t("byGroup")}</span>
                      <span aria-hidden className="grid grid-cols-3 font-normal">
                        <span>0</span>
                        <span className="text-center">50</span>
                        <span className="text-right">100</span>
                      </span>
                    </Th>
                    <Th numeric className="w-px whitespace-nowrap">
                      {t("median")}
                    </Th>
                    <Th numeric className="w-px whitespace-nowrap max-sm:hidden">
                      {t("middleHalf")}
                    </Th>
                  </>
                }
                cells={({ dimensions }) => <SpreadCells distribution={dimensions[index]} />}
              />
              <p className="mt-3 text-muted text-xs">{t("key", { count: MIN_SPREAD_COUNT })}</p>
            </div>
          </div>
        ) : (
          <NoLevels />
        )}
      </div>
    </Card>
  );
}
