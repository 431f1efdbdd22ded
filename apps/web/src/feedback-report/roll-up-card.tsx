import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { nearestPage, ROLL_UP_PAGE_SIZE } from "@teachline/domain/paging";
import clsx from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import type { SheetAbout } from "@/audit/record-of";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { inPercent, type ROLL_UP_KINDS, type RollUp, reportPath, type ScopeInput, scoreCells } from "./report";
import { ScoreCells, ScoreHeadings, useScoreColumns } from "./score-cells";

const PAGE_SIZE = 12;

type Kind = (typeof ROLL_UP_KINDS)[number];
type Row = RollUp["rows"][number];
type View = { search: string; page: number };
type RollUpCardProps = { kind: Kind; scope: ScopeInput; printing: boolean };

/** The server sends many of the screen's pages at once. All that it has sent are printed. */
export function RollUpCard({ kind, scope, printing }: RollUpCardProps): ReactNode {
  const [view, setView] = useState<View>({ search: "", page: 1 });
  const part = printing
    ? { all: true }
    : { search: view.search, page: Math.ceil((view.page * PAGE_SIZE) / ROLL_UP_PAGE_SIZE) };
  const query = useQuery(
    useTRPC().feedbackReport.rollUp.queryOptions({ ...scope, kind, ...part }, { placeholderData: keepPreviousData }),
  );
  const isEmpty = ({ total }: RollUp): boolean => total === 0 && !view.search && !query.isPlaceholderData;
  return (
    <QueryView query={query} isEmpty={isEmpty}>
      {(list) => (
        <RollUpTable
          kind={kind}
          scope={scope}
          list={list}
          isStale={query.isPlaceholderData}
          view={view}
          onView={setView}
        />
      )}
    </QueryView>
  );
}

type RollUpTableProps = {
  kind: Kind;
  scope: ScopeInput;
  list: RollUp;
  isStale: boolean;
  view: View;
  onView: (view: View) => void;
};

/** The rows stay in name order: a list that sorts by score is a league table. */
function RollUpTable({ kind, scope, list, isStale, view: { search, page }, onView }: RollUpTableProps): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const client = useTRPCClient();
  const scoreColumns = useScoreColumns();
  const { rows, total } = list;
  const rowsBefore = (list.page - 1) * list.pageSize;
  // While the next rows are on their way, the nearest of these stay on the screen.
  const shownPage = nearestPage(page - rowsBefore / PAGE_SIZE, rows.length, PAGE_SIZE);
  const isTeachers = kind === "teachers";
  const hasRate = rows.some(({ rate }) => rate !== null);
  const verdictOf = ({ verdict }: Row): string | null => (verdict ? t(`verdict.${verdict}`) : null);
  const pathOf = ({ id, name }: Row): string =>
    reportPath({ ...scope, ...(id === null ? { course: name } : isTeachers ? { teacherId: id } : { unitId: id }) });
  const table = async (): Promise<SheetAbout> =>
    sheetOf((await client.feedbackReport.rollUp.query({ ...scope, kind, search, all: true })).rows);
  const sheetOf = (matching: Row[]): SheetAbout => ({
    about: isTeachers ? { of: "list.feedback", personIds: matching.flatMap(({ id }) => id ?? []) } : undefined,
    columns: [
      t(`rollUps.name.${kind}`),
      ...(isTeachers ? [t("columns.staffId"), t("rollUps.withUnit")] : []),
      ...scoreColumns,
      t("facts.responses"),
      `${t("facts.rate")} %`,
    ],
    rows: matching.map((row) => [
      row.name,
      ...(isTeachers ? [row.staffId, verdictOf(row)] : []),
      ...scoreCells(row.score),
      row.responses || null,
      inPercent(row.rate),
    ]),
  });

  return (
    <Card
      title={t(`rollUps.${kind}`)}
      description={<span className="print:hidden">{t("rollUps.description")}</span>}
      data-testid={`feedback-${kind}`}
      actions={
        <>
          {(total > PAGE_SIZE || search !== "" || isStale) && (
            <SearchInput
              label={t("rollUps.search")}
              className="print:hidden"
              value={search}
              onChange={(text) => onView({ search: text, page: 1 })}
            />
          )}
          <TableDownload name={`feedback-${kind}`} table={table} />
        </>
      }
    >
      <Table label={t(`rollUps.${kind}`)}>
        <thead>
          <tr>
            <Th>{t(`rollUps.name.${kind}`)}</Th>
            <ScoreHeadings />
            {isTeachers && <Th className="min-w-24">{t("rollUps.withUnit")}</Th>}
            <Th numeric className="whitespace-nowrap">
              {t("facts.responses")}
            </Th>
            {hasRate && (
              <Th numeric className="min-w-16">
                {t("facts.rate")}
              </Th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={row.id ?? row.name}
              className={clsx(Math.floor(index / PAGE_SIZE) + 1 !== shownPage && "not-print:hidden")}
            >
              <Th scope="row" className="wrap-anywhere min-w-32">
                <Link href={pathOf(row)} prefetch={false} className="link">
                  {row.name}
                </Link>
              </Th>
              <ScoreCells score={row.score} />
              {isTeachers && (
                <Td className={clsx("not-print:whitespace-nowrap", row.verdict === "unclear" && "text-muted")}>
                  {verdictOf(row) ?? "–"}
                </Td>
              )}
              <Td numeric>{row.responses ? format.count(row.responses) : "–"}</Td>
              {hasRate && <Td numeric>{row.rate === null ? "–" : format.percent(row.rate)}</Td>}
            </tr>
          ))}
        </tbody>
      </Table>
      {total === 0 && <p className="border-t pt-4 text-muted">{t("rollUps.noMatch")}</p>}
      {rows.length < total && (
        <p className="mt-2 not-print:hidden">{t("rollUps.partPrinted", { shown: rows.length, total })}</p>
      )}
      <div className="print:hidden">
        <Pagination
          list={t(`rollUps.${kind}`)}
          page={page}
          pageSize={PAGE_SIZE}
          total={total}
          onChange={(next) => onView({ search, page: next })}
        />
      </div>
    </Card>
  );
}
