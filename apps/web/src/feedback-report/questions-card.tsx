import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { type Figures, inPercent } from "./report";

/** The choices and numbers, which take no part in any score. */
export function QuestionsCard({ figures: { choices, numbers } }: { figures: Figures }): ReactNode {
  const t = useTranslations("feedbackReport");
  const format = useFormat();
  const questions = [
    ...choices.map(({ id, text, answered, options }) => ({
      id,
      text,
      rows: options.map(({ id, text, count }) => ({ id, answer: format.text(text), count, share: count / answered })),
    })),
    ...numbers.map(({ id, text, answered, mean, standardDeviation }) => {
      const answer = t("questions.number", { mean: mean.toFixed(1), deviation: standardDeviation.toFixed(1) });
      return { id, text, rows: [{ id, answer, count: answered, share: null }] };
    }),
  ];
  if (questions.length === 0) return null;
  const table = (): Sheet => ({
    columns: [t("columns.question"), t("questions.answer"), t("questions.count"), `${t("columns.share")} %`],
    rows: questions.flatMap(({ text, rows }) =>
      rows.map((row) => [format.text(text), row.answer, row.count, inPercent(row.share)]),
    ),
  });
  return (
    <Card
      title={t("questions.title")}
      actions={<TableDownload name="feedback-questions" table={table} />}
      data-testid="feedback-questions"
    >
      <Table label={t("questions.title")}>
        <thead>
          <tr>
            <Th>{t("questions.answer")}</Th>
            <Th numeric>{t("questions.count")}</Th>
            <Th numeric>{t("columns.share")}</Th>
          </tr>
        </thead>
        {questions.map(({ id, text, rows }) => (
          <tbody key={id}>
            <tr className="break-after-avoid">
              <th scope="rowgroup" colSpan={3} className="pt-4 pb-2 font-semibold">
                {format.text(text)}
              </th>
            </tr>
            {rows.map(({ id, answer, count, share }) => (
              <tr key={id}>
                <Th scope="row" className="font-normal">
                  {answer}
                </Th>
                <Td numeric>{format.count(count)}</Td>
                <Td numeric>{share === null ? "–" : format.percent(share)}</Td>
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
    </Card>
  );
}
