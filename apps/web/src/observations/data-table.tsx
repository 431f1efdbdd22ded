import clsx from "clsx";
import type { ReactNode } from "react";
import { Table, Td, Th } from "@/ui/table";
import type { Sheet } from "@/ui/table-download";

/** `value` goes into a download, and onto the page unless there is a `cell`. */
export type Column<Row> = {
  heading: string;
  value?: (row: Row) => string | number | null;
  cell?: (row: Row) => ReactNode;
  numeric?: boolean;
  /** A `wide` column is left out on a phone. */
  only?: "download" | "wide";
};

export function sheetOf<Row>(columns: Column<Row>[], rows: Row[]): Sheet {
  const valued = columns.filter(({ value }) => value);
  return {
    columns: valued.map(({ heading }) => heading),
    rows: rows.map((row) => valued.map(({ value }) => value?.(row) ?? null)),
  };
}

type DataTableProps<Row> = {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string | number;
  testId: string;
};

/** The first column heads its row. */
export function DataTable<Row>({ label, columns, rows, keyOf, testId }: DataTableProps<Row>): ReactNode {
  const shown = columns.filter(({ only }) => only !== "download");
  return (
    <Table label={label} data-testid={testId}>
      <thead>
        <tr>
          {shown.map(({ heading, numeric, only }) => (
            <Th key={heading} numeric={numeric} className={clsx("whitespace-nowrap", only && "max-sm:hidden")}>
              {heading}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {shown.map(({ heading, value, cell = value, numeric, only }, index) =>
              index === 0 ? (
                <Th key={heading} scope="row" className="min-w-40">
                  {cell?.(row)}
                </Th>
              ) : (
                <Td
                  key={heading}
                  numeric={numeric}
                  className={clsx(numeric ? "whitespace-nowrap" : "min-w-32", only && "max-sm:hidden")}
                >
                  {cell?.(row)}
                </Td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
