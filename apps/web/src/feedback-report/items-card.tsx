import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { GradeBar, GradeCells, GradeHeadings, GradeLegend } from "./grades";
import { type Figures, GRADES } from "./report";

const TOTALS = ["mean", "median", "ratings", "notApplicable"] as const;
const FIGURE_COLUMNS = TOTALS.length + GRADES.length;

type Item = Figures["indicators"][number]["items"][number];

function ItemRow({ item: { text, reverse, ratings } }: { item: Item }): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const shares = ratings?.grades.map((count) => count / ratings.count) ?? [];
  return (
    <tr>
      <Th scope="row" className="min-w-52 font-normal">
        {format.text(text)}
        {reverse && <span className="block text-muted text-xs">{t("items.reversed")}</span>}
        {ratings && <GradeBar shares={shares} />}
      </Th>
      {ratings ? (
        <>
          <Td numeric className="font-semibold">
            {ratings.mean.toFixed(2)}
          </Td>
          <Td numeric>{ratings.median}</Td>
          <Td numeric>{format.count(ratings.count)}</Td>
          <Td numeric>{ratings.notApplicable ? format.count(ratings.notApplicable) : "–"}</Td>
          <GradeCells shares={shares} />
        </>
      ) : (
        <Td colSpan={FIGURE_COLUMNS} className="text-muted">
          {t("tooFew")}
        </Td>
      )}
    </tr>
  );
}

export function ItemsCard({ indicators }: Pick<Figures, "indicators">): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const scales = indicators.flatMap(({ items }) =>
    items.filter(({ reverse }) => !reverse).map(({ labels }) => labels.map(format.text)),
  );
  const [labels = []] = scales;
  // One legend can name the grades only if the items share their names.
  const named = scales.every((other) => String(other) === String(labels)) && String(labels) !== String(GRADES);
  const table = (): Sheet => ({
    columns: [
      t("indicators.indicator"),
      t("items.item"),
      t("columns.weight"),
      ...TOTALS.map((name) => t(`columns.${name}`)),
      ...GRADES.map((grade) => t("columns.grade", { grade })),
    ],
    rows: indicators.flatMap(({ title, items }) =>
      items.map(({ text, reverse, weight, ratings }) => [
        format.text(title),
        format.facts(format.text(text), reverse && t("items.reversed")),
        weight,
        ...(ratings
          ? [ratings.mean, ratings.median, ratings.count, ratings.notApplicable, ...ratings.grades]
          : Array(FIGURE_COLUMNS).fill(null)),
      ]),
    ),
  });
  return (
    <Card
      title={t("items.title")}
      description={t("items.description")}
      actions={<TableDownload name="feedback-items" table={table} />}
      data-testid="feedback-items"
    >
      <GradeLegend labels={named ? labels : []} />
      <Table label={t("items.title")}>
        <thead>
          <tr>
            <Th>{t("items.item")}</Th>
            {TOTALS.map((name) => (
              <Th key={name} numeric className="w-0 whitespace-nowrap">
                {t(`columns.${name}`)}
              </Th>
            ))}
            <GradeHeadings />
          </tr>
        </thead>
        {indicators.map(({ id, title, items }) => (
          <tbody key={id}>
            {items.some(({ text }) => format.text(text) !== format.text(title)) && (
              <tr className="break-after-avoid">
                <th scope="rowgroup" colSpan={1 + FIGURE_COLUMNS} className="pt-4 pb-2 font-semibold">
                  {format.text(title)}
                </th>
              </tr>
            )}
            {items.map((item) => (
              <ItemRow key={item.id} item={item} />
            ))}
          </tbody>
        ))}
      </Table>
    </Card>
  );
}
