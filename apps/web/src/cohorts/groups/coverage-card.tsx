import { SOURCES } from "@teachline/domain/evidence";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { MovingNumber } from "@/levels/moving-number";
import { Card } from "@/ui/card";
import { Th } from "@/ui/table";
import type { Overview } from "../overview";
import { ShareBar } from "../share-bar";
import { GroupDownload } from "./group-download";
import { GroupTable } from "./group-table";
import type { Grouping } from "./use-grouping";

type CoverageCardProps = { overview: Overview; grouping: Grouping; className?: string };

export function CoverageCard({ overview, grouping, className }: CoverageCardProps): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const columns = ["rated" as const, ...SOURCES.filter((source) => overview.coverage[source] > 0)];
  const silent = SOURCES.filter((source) => overview.coverage[source] === 0);
  const headingOf = (column: (typeof columns)[number]): string =>
    column === "rated" ? t("cohorts.coverage.rated") : t(`common.sources.${column}`);
  return (
    <Card
      actions={
        <GroupDownload
          title={t("cohorts.coverage.title")}
          overview={overview}
          grouping={grouping}
          columns={columns.map(headingOf)}
          rowsOf={({ coverage }) => [columns.map((column) => coverage[column])]}
        />
      }
      className={className}
      title={t("cohorts.coverage.title")}
      description={t("cohorts.coverage.description", { day: format.day(overview.period.to) })}
    >
      <GroupTable
        label={t("cohorts.coverage.title")}
        testId="coverage-table"
        grouping={grouping}
        headings={columns.map((column) => (
          <Th key={column} className="px-1.5!" style={{ width: `${76 / columns.length}%` }}>
            {headingOf(column)}
          </Th>
        ))}
        cells={({ coverage, teachers }) =>
          columns.map((column) => (
            <td
              key={column}
              title={t("cohorts.headlines.ofTeachers", { count: coverage[column], teachers })}
              className={clsx(
                "min-w-20 px-1.5 tabular-nums",
                column === "rated" && "font-semibold",
                coverage[column] === 0 && "text-muted",
              )}
            >
              {teachers === 0 ? (
                "–"
              ) : (
                <>
                  <MovingNumber value={coverage[column] / teachers} format={format.percent} />
                  <ShareBar share={coverage[column] / teachers} className="mt-1" />
                </>
              )}
            </td>
          ))
        }
      />
      <p className="mt-3 text-muted text-xs">
        {format.sentences(
          silent.length > 0 &&
            t("cohorts.coverage.silent", { sources: format.list(silent.map((one) => t(`common.sources.${one}`))) }),
          overview.coverage.log > 0 && t("cohorts.coverage.logs"),
        )}
      </p>
    </Card>
  );
}
