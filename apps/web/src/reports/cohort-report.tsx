import { useQuery } from "@tanstack/react-query";
import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { MIN_SPREAD_COUNT, SpreadBar } from "@/cohorts/distribution/spread-bar";
import { useFormat } from "@/i18n/use-format";
import { useFramework } from "@/levels/framework-switch";
import { useLive } from "@/live/use-live";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { FeedbackTable } from "./feedback-table";
import { FigureTable } from "./figure-table";
import { ReportControls, ReportFrame } from "./report-frame";
import type { CohortReportData, ReportTerm } from "./report-types";
import { RestatedMark } from "./restatements-card";
import { SourcesCard } from "./sources-card";
import { TermChart } from "./term-chart";
import { UnitsTable } from "./units-table";
import { useColumns } from "./use-columns";

const LIVE_REST_MS = 10_000;

type CohortReportProps = { unitId: number; term: ReportTerm; termSelect: ReactNode };

export function CohortReport({ unitId, term, termSelect }: CohortReportProps): ReactNode {
  const trpc = useTRPC();
  const [framework] = useFramework();
  const query = useQuery(trpc.report.cohort.queryOptions({ unitId, term: term.start, framework: framework.id }));
  useLive(`unit:${unitId}`, [trpc.report.cohort.pathFilter()], LIVE_REST_MS);
  return (
    <>
      <ReportControls termSelect={termSelect} ready={query.isSuccess} />
      <QueryView query={query} skeleton={<Skeleton className="h-120" />}>
        {(report) => <Sections report={report} dimensionIds={framework.dimensions.map(({ id }) => id)} />}
      </QueryView>
    </>
  );
}

function Sections({ report, dimensionIds }: { report: CohortReportData; dimensionIds: string[] }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const column = useColumns(report);
  const { term, figures } = report;
  const { dimensions, teachers, coverage, sittings } = figures;

  function middleHalf(id: string): string {
    const { count = 0, percentiles } = dimensions[id] ?? {};
    return percentiles && count >= MIN_SPREAD_COUNT
      ? format.interval({ low: percentiles[1], high: percentiles[3] })
      : "–";
  }

  return (
    <ReportFrame
      report={report}
      kind={t("reports.cohort.kind")}
      subtitle={t("reports.cohort.size", { teachers, rated: coverage.rated ?? 0 })}
      modelId={term.closing?.modelId ?? report.currentModelId}
      notes={t("reports.cohort.notes", { count: MIN_SPREAD_COUNT })}
    >
      <FigureTable<string>
        report={report}
        testId="report-levels"
        title={t("reports.levels")}
        description={t("reports.cohort.levels", { day: format.day(term.asOf) })}
        rows={dimensionIds}
        columns={[
          column.dimension,
          {
            heading: t("reports.scale"),
            bar: true,
            show: (id) => dimensions[id] && <SpreadBar distribution={{ id, ...dimensions[id] }} />,
          },
          column.points(t("reports.figures.mean"), (id) => dimensions[id]?.mean),
          { heading: t("reports.cohort.middleHalf"), show: middleHalf },
          ...[25, 50, 75].map((rank, place) => ({
            heading: t("common.sheet.percentile", { rank }),
            cell: (id: string) => figureCell(dimensions[id]?.percentiles?.[place + 1]),
          })),
          column.change((id) => dimensions[id]?.change),
          column.count(t("reports.figures.withLevel"), (id) => dimensions[id]?.count),
        ]}
      />
      <TermChart
        days={term.days}
        description={t("reports.cohort.chart")}
        series={dimensionIds.map((id) => ({
          id,
          points: dimensions[id]?.trend.map((mean) => (mean === null ? null : [mean])) ?? [],
        }))}
      />
      <SourcesCard
        report={report}
        description={
          <>
            {t("reports.cohort.evidence", { teachers, sittings })}
            <RestatedMark report={report} where={({ about, unit }) => !unit && (!about || about === "rated")} />
          </>
        }
        heading={t("reports.figures.coverage")}
        counts={coverage}
      />
      {report.below.length > 0 && <UnitsTable report={report} dimensionIds={dimensionIds} />}
      <FeedbackTable report={report} />
    </ReportFrame>
  );
}
