import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { QUIET_LINK } from "@/cohorts/teacher-link";
import { useFormat } from "@/i18n/use-format";
import { type Column, FigureTable } from "./figure-table";
import { useReportHref } from "./report-link";
import type { CohortReportData } from "./report-types";
import { RestatedMark } from "./restatements-card";
import { useColumns } from "./use-columns";

type Unit = CohortReportData["below"][number];

export function UnitsTable({ report, dimensionIds }: { report: CohortReportData; dimensionIds: string[] }): ReactNode {
  const t = useTranslations("reports");
  const format = useFormat();
  const column = useColumns(report);
  const hrefOf = useReportHref();

  function columnsOf(id: string): Column<Unit>[] {
    const name = format.text(targetName(id));
    const mean = column.points<Unit>(name, ({ figures }) => figures.dimensions[id]?.mean);
    function show(unit: Unit): ReactNode {
      const { change = null, count = 0 } = unit.figures.dimensions[id] ?? {};
      return (
        <>
          {mean.show?.(unit)}
          {change !== null && <span className="ml-1.5 text-muted text-xs">{format.change(change)}</span>}
          {count > 0 && <span className="block text-muted text-xs">{t("units.of", { count })}</span>}
        </>
      );
    }
    return [
      { ...mean, show },
      {
        heading: format.facts(name, t("figures.change")),
        cell: ({ figures }) => figureCell(figures.dimensions[id]?.change),
      },
      {
        heading: format.facts(name, t("figures.withLevel")),
        cell: ({ figures }) => figures.dimensions[id]?.count ?? 0,
      },
    ];
  }

  return (
    <FigureTable<Unit>
      report={report}
      testId="report-units"
      title={t("units.title")}
      description={t("units.description")}
      rows={report.below}
      columns={[
        {
          heading: t("unit"),
          show: ({ id, name, figures }) => (
            <>
              <Link href={hrefOf("cohort", id, report.term.start)} prefetch={false} className={QUIET_LINK}>
                {name}
              </Link>
              <RestatedMark report={report} where={({ unit }) => unit === name} />
              <span className="block whitespace-nowrap font-normal text-muted text-xs">
                {t("units.size", { teachers: figures.teachers, rated: figures.coverage.rated ?? 0 })}
              </span>
            </>
          ),
          cell: ({ name }) => name,
        },
        { heading: t("figures.teachers"), cell: ({ figures }) => figures.teachers },
        { heading: t("units.rated"), cell: ({ figures }) => figures.coverage.rated ?? 0 },
        ...dimensionIds.flatMap(columnsOf),
      ]}
    />
  );
}
