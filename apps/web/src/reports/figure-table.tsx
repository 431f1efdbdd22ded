import type { Sheet } from "@teachline/domain/sheet";
import type { ReactNode } from "react";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { useFileStem } from "./report-frame";
import type { Report } from "./report-types";

/** A table that is longer than this may run over onto the next sheet. */
const MAX_UNBROKEN_ROWS = 8;

export type Column<Row> = {
  heading: string;
  /** Without it, the column is in the download only. */
  show?: (row: Row) => ReactNode;
  /** Without it, the column is on the page only. */
  cell?: (row: Row) => Sheet["rows"][number][number];
  /** A bar, which takes the spare width and gives way on a phone. */
  bar?: boolean;
};

type FigureTableProps<Row> = {
  report: Report;
  title: string;
  description?: string;
  /** The first heads each row. */
  columns: Column<Row>[];
  rows: Row[];
  testId: string;
};

/** One section of a report, from which both its table and its download are made. */
export function FigureTable<Row>({
  report,
  title,
  description,
  columns,
  rows,
  testId,
}: FigureTableProps<Row>): ReactNode {
  const shown = [...columns.filter(({ show }) => show).entries()];
  const saved = columns.filter(({ cell }) => cell);
  const table = (): Sheet => ({
    columns: saved.map(({ heading }) => heading),
    rows: rows.map((row) => saved.map(({ cell }) => cell?.(row) ?? null)),
  });
  return (
    <Card
      title={title}
      description={description}
      data-testid={testId}
      actions={<TableDownload name={`${useFileStem(report)} ${title}`} table={table} />}
      className={rows.length > MAX_UNBROKEN_ROWS ? "print:box-decoration-clone" : "break-inside-avoid"}
    >
      <Table
        label={title}
        className="max-sm:text-xs max-sm:[&_:is(td,th)]:pr-0 max-sm:[&_td]:pl-2 print:[&_:is(td,th)+*]:pr-0"
      >
        <thead className="align-bottom">
          <tr>
            {shown.map(([place, { heading, bar }]) =>
              bar ? (
                <Th key={place} className="w-[30%] max-sm:hidden">
                  <span className="sr-only">{heading}</span>
                  <span aria-hidden className="flex justify-between font-normal">
                    <span>0</span>
                    <span>100</span>
                  </span>
                </Th>
              ) : (
                <Th key={place} numeric={place > 0}>
                  {heading}
                </Th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([index, row]) => (
            <tr key={index}>
              {shown.map(([place, { show, bar }]) =>
                place === 0 ? (
                  <Th key={place} scope="row" className="wrap-break-word max-w-64">
                    {show?.(row)}
                  </Th>
                ) : (
                  <Td key={place} numeric={!bar} className={bar ? "max-sm:hidden" : undefined}>
                    {show?.(row)}
                  </Td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
