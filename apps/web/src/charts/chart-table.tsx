import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Table, Td, Th } from "@/ui/table";

/** The first cell of each row is its heading. */
export type ChartTableData = { columns: string[]; rows: string[][] };

export function ChartTable({ label, columns, rows }: ChartTableData & { label: string }): ReactNode {
  const t = useTranslations("common");
  const [open, setOpen] = useState(false);
  return (
    <details className="mt-2" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit py-1 text-muted text-xs hover:text-ink">{t("showTable")}</summary>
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
