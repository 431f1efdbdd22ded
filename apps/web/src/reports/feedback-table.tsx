import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FigureTable } from "./figure-table";
import type { Report } from "./report-types";
import { RestatedMark } from "./restatements-card";
import { useColumns } from "./use-columns";

type Row = Report["figures"]["feedback"][number];

export function FeedbackTable({ report }: { report: Report }): ReactNode {
  const t = useTranslations("reports");
  const column = useColumns(report);
  if (report.figures.feedback.length === 0) return null;
  return (
    <FigureTable<Row>
      report={report}
      testId="report-feedback"
      title={t("feedback.title")}
      description={t("feedback.description")}
      rows={report.figures.feedback}
      columns={[
        {
          heading: t("feedback.campaign"),
          show: ({ title }) => (
            <>
              {title}
              <RestatedMark report={report} where={({ about }) => about === title} />
            </>
          ),
          cell: ({ title }) => title,
        },
        ...column.estimate<Row>(t("feedback.score"), ({ score }) => score),
        column.count(t("figures.responses"), ({ responses }) => responses),
      ]}
    />
  );
}
