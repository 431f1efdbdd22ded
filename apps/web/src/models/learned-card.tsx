import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { signed } from "./numbers";
import type { Stored } from "./use-models";

export function LearnedCard({ stored: { learned, defaults, versions, inUseId } }: { stored: Stored }): ReactNode {
  const t = useTranslations("models.learned");
  const sourceName = useTranslations("common.sources");
  const format = useFormat();
  const isTrained = versions.some(({ id, tracerThrough }) => id === inUseId && tracerThrough);
  const columns = [t("source"), t("error"), t("defaultError"), t("lean")];
  const rows = learned.sources.map(({ source, error, lean }) => ({
    name: sourceName(source),
    error,
    defaultError: defaults.sources.find((one) => one.source === source)?.error ?? error,
    lean,
  }));
  const campaigns = learned.campaignLeans.map(({ day, lean }) =>
    t("campaignLean", { day: format.day(day), lean: signed(lean) }),
  );
  const sheet = () => ({
    columns,
    rows: rows.map(({ name, error, defaultError, lean }) => [
      name,
      ...[error, defaultError, lean].map((value) => figureCell(value)),
    ]),
  });
  return (
    <Card
      title={t(isTrained ? "title" : "assumedTitle")}
      description={t("description")}
      actions={<TableDownload name="source-reliability" table={sheet} />}
      data-testid="learned"
    >
      <div className="grid gap-x-10 gap-y-4 lg:grid-cols-2">
        <ul className="flex list-disc flex-col gap-2 pl-5">
          <li>{t("prior", { level: learned.priorLevel.toFixed(0) })}</li>
          <li>{t("drift", { growth: signed(learned.growthPerYear), drift: learned.driftPerYear.toFixed(1) })}</li>
          <li>{t("severity", { spread: learned.severitySpread.toFixed(1), known: learned.knownObservers })}</li>
          {learned.quizLean !== 0 && <li>{t("quizLean", { lean: signed(learned.quizLean) })}</li>}
          {campaigns.length > 0 && <li>{t("campaignLeans", { campaigns: format.list(campaigns) })}</li>}
          {isTrained && <li>{t(learned.graphCorrects ? "graph" : "noGraph")}</li>}
        </ul>
        <Table label={t("sources")}>
          <thead>
            <tr>
              {columns.map((heading, index) => (
                <Th key={heading} numeric={index > 0}>
                  {heading}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, error, defaultError, lean }) => (
              <tr key={name}>
                <Th scope="row">{name}</Th>
                <Td numeric>±{error.toFixed(1)}</Td>
                <Td numeric>±{defaultError.toFixed(1)}</Td>
                <Td numeric>{signed(lean)}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
    </Card>
  );
}
