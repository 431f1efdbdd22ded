import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";

/** Scores run from 0 to 1. `support` is how many held-out examples have the label. */
type ClassRow = { name: string } & Record<"support" | "precision" | "recall" | "f1" | "f1Before", number>;

const SCORES = ["precision", "recall", "f1", "f1Before"] as const;

export const points = (share: number): string => (100 * share).toFixed(1);

export function ClassTable({ title, heading, rows }: { title: string; heading: string; rows: ClassRow[] }): ReactNode {
  const t = useTranslations("textModels.report");
  const columns = [heading, t("support"), ...SCORES.map((score) => t(score))];
  // A class with no example has no score, which is not a score of zero.
  const tested = rows.filter(({ support }) => support > 0);
  const sheet = () => ({
    columns,
    rows: tested.map((row) => [row.name, row.support, ...SCORES.map((score) => Number(points(row[score])))]),
  });
  return (
    <section data-testid="class-scores">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">{title}</h3>
        <TableDownload name="retraining-scores" table={sheet} />
      </div>
      <Table label={title} className="whitespace-nowrap">
        <thead>
          <tr>
            {columns.map((column, index) => (
              <Th key={column} numeric={index > 0}>
                {column}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tested.map((row) => (
            <tr key={row.name}>
              <Th scope="row">{row.name}</Th>
              <Td numeric>{row.support}</Td>
              {SCORES.map((score) => (
                <Td key={score} numeric className={score === "f1Before" ? "text-muted" : undefined}>
                  {points(row[score])}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {tested.length < rows.length && (
        <p className="mt-2 text-muted text-xs">{t("untested", { count: rows.length - tested.length })}</p>
      )}
    </section>
  );
}
