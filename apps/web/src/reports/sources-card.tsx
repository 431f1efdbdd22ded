import { SOURCES, type Source } from "@teachline/domain/evidence";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { TableDownload } from "@/ui/table-download";
import { useFileStem } from "./report-frame";
import type { Report } from "./report-types";
import { RestatedMark } from "./restatements-card";

type SourcesCardProps = {
  report: Report;
  description: ReactNode;
  /** What is counted. */
  heading: string;
  counts: Partial<Record<Source, number>>;
};

export function SourcesCard({ report, description, heading, counts }: SourcesCardProps): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const title = t("reports.evidence.title");
  const download = (
    <TableDownload
      name={`${useFileStem(report)} ${title}`}
      table={() => ({
        columns: [t("reports.evidence.source"), heading],
        rows: SOURCES.map((source) => [t(`common.sources.${source}`), counts[source] ?? 0]),
      })}
    />
  );
  return (
    <Card
      actions={download}
      title={title}
      description={description}
      className="break-inside-avoid"
      data-testid="report-evidence"
    >
      <dl className="grid grid-cols-3 gap-3 sm:grid-cols-6">
        {SOURCES.map((source) => (
          <div key={source} className="flex flex-col justify-between">
            <dt className="text-muted text-xs">{t(`common.sources.${source}`)}</dt>
            <dd className="font-semibold text-lg tabular-nums">
              {format.count(counts[source] ?? 0)}
              <RestatedMark report={report} where={({ about }) => about === source} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
