import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";

const MAX_NAME_LENGTH = 60;

export type ChartTableData = {
  columns: string[];
  /** The first cell of each row is its heading. */
  rows: string[][];
  /** The same figures as numbers, for a download. Without it, a download holds the text of `rows`. */
  sheet?: () => Sheet;
};

export function ChartTable({ label, columns, rows, sheet }: ChartTableData & { label: string }): ReactNode {
  const t = useTranslations("common");
  const [open, setOpen] = useState(false);
  return (
    <details className="mt-2 print:hidden" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit py-1 text-muted text-xs hover:text-ink">{t("showTable")}</summary>
      {open && (
        <div className="flex justify-end">
          <TableDownload name={label.slice(0, MAX_NAME_LENGTH)} table={sheet ?? (() => ({ columns, rows }))} />
        </div>
      )}
      {open && (
        <Table label={label}>
          <thead>
            <tr>
              {[...columns.entries()].map(([position, column]) => (
                <Th key={position} numeric={position > 0}>
                  {column}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody className="whitespace-nowrap">
            {[...rows.entries()].map(([row, [heading, ...cells]]) => (
              <tr key={row}>
                <Th scope="row">{heading}</Th>
                {[...cells.entries()].map(([position, cell]) => (
                  <Td key={position} numeric>
                    {cell}
                  </Td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </details>
  );
}
