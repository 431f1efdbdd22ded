import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { GradeBar, GradeCells, GradeHeadings } from "./grades";
import { type Figures, GRADES, inPercent } from "./report";

export function GroupsCard({ groups }: Pick<Figures, "groups">): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const shown = groups.filter(({ rows }) => rows.length > 0);
  const table = (): Sheet => ({
    columns: [
      t("columns.question"),
      t("groups.group"),
      t("groups.students"),
      `${t("columns.weight")} %`,
      ...GRADES.map((grade) => `${t("columns.grade", { grade })} %`),
    ],
    rows: shown.flatMap(({ text, rows }) =>
      rows.map((row) => [
        format.text(text),
        format.text(row.text),
        row.students,
        ...[row.weight, ...row.shares].map(inPercent),
      ]),
    ),
  });
  return (
    <Card
      title={t("groups.title")}
      description={t("groups.description")}
      actions={shown.length > 0 && <TableDownload name="feedback-groups" table={table} />}
      className="break-inside-avoid"
      data-testid="feedback-groups"
    >
      {shown.length === 0 ? (
        <p className="text-muted">{t("groups.none")}</p>
      ) : (
        <Table label={t("groups.title")}>
          <thead>
            <tr>
              <Th>{t("groups.group")}</Th>
              <Th numeric className="w-0 whitespace-nowrap">
                {t("groups.students")}
              </Th>
              <Th numeric className="w-0 whitespace-nowrap">
                {t("columns.weight")}
              </Th>
              <GradeHeadings />
            </tr>
          </thead>
          {shown.map(({ id, text, rows }) => (
            <tbody key={id}>
              <tr>
                <th scope="rowgroup" colSpan={3 + GRADES.length} className="pt-4 pb-2 font-semibold">
                  {format.text(text)}
                </th>
              </tr>
              {rows.map((row) => (
                <tr key={row.id}>
                  <Th scope="row" className="min-w-40 font-normal">
                    {format.text(row.text)}
                    <GradeBar shares={row.shares} />
                  </Th>
                  <Td numeric>{format.count(row.students)}</Td>
                  <Td numeric>{format.percent(row.weight)}</Td>
                  <GradeCells shares={row.shares} />
                </tr>
              ))}
            </tbody>
          ))}
        </Table>
      )}
    </Card>
  );
}
