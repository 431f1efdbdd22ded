import { SOURCES } from "@teachline/domain/evidence";
import { figureCell } from "@teachline/domain/sheet";
import { targetName } from "@teachline/domain/targets";
import { History } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import type { Report, Restatement } from "./report-types";

const IN_POINTS: Restatement["figure"][] = ["level", "mean", "median", "feedback"];

export function RestatedBadge(): ReactNode {
  const t = useTranslations("reports.restated");
  return (
    <Badge tone="warning" data-testid="restated">
      <History />
      {t("badge")}
    </Badge>
  );
}

/** Follows a figure's name where a recomputation differs. It is a sign and not a colour, so that any printer shows it. */
export function RestatedMark({ report, where }: { report: Report; where: (one: Restatement) => boolean }): ReactNode {
  const t = useTranslations("reports.restated");
  if (!report.restatements.some(where)) return null;
  return (
    <span role="img" aria-label={t("badge")} title={t("badge")} className="ml-1 font-semibold text-warning">
      †
    </span>
  );
}

export function RestatementsCard({ report, name }: { report: Report; name: string }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const { restatements, term, currentModelId } = report;

  function label({ figure, about, day, unit }: Restatement): string {
    const source = oneOf(about, SOURCES);
    const subject =
      figure === "feedback" || figure === "responses"
        ? about
        : about === "rated"
          ? t("reports.evidence.anyRating")
          : source
            ? t(`common.sources.${source}`)
            : about && format.text(targetName(about));
    return format.facts(unit, subject, t(`reports.figures.${figure}`), day && format.day(day));
  }

  function write({ figure }: Restatement, value: number[] | null): string {
    const [main, low, high] = value ?? [];
    if (main === undefined)
      return figure === "responses" || figure === "feedback" ? "–" : t("common.notEnoughEvidence");
    if (figure === "change") return format.change(main);
    if (!IN_POINTS.includes(figure)) return format.count(main);
    return low === undefined ? main.toFixed(1) : `${main.toFixed(1)} (${low.toFixed(1)}–${high?.toFixed(1)})`;
  }

  const headings = [t("reports.restated.frozen"), t("reports.restated.current")];
  const download = (
    <TableDownload
      name={`${name} ${t("reports.restated.badge")}`}
      table={() => ({
        columns: [
          t("reports.restated.figure"),
          ...headings.flatMap((one) => [
            one,
            format.facts(one, t("reports.restated.from")),
            format.facts(one, t("reports.restated.to")),
          ]),
        ],
        rows: restatements.map((one) => [
          label(one),
          ...[one.frozen, one.current].flatMap((value) => [0, 1, 2].map((place) => figureCell(value?.[place]))),
        ]),
      })}
    />
  );
  return (
    <Card
      id="restated"
      data-testid="restatements"
      title={t("reports.restated.title")}
      description={format.sentences(
        t("reports.restated.description"),
        currentModelId !== term.closing?.modelId && t("reports.restated.newModel", { id: currentModelId }),
      )}
      actions={download}
      className="border-warning/50 print:box-decoration-clone"
    >
      <Table label={t("reports.restated.title")}>
        <thead>
          <tr>
            <Th>{t("reports.restated.figure")}</Th>
            {headings.map((heading) => (
              <Th key={heading} numeric>
                {heading}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...restatements.entries()].map(([place, one]) => (
            <tr key={place}>
              <Th scope="row" className="font-normal">
                {label(one)}
              </Th>
              <Td numeric>{write(one, one.frozen)}</Td>
              <Td numeric className="font-semibold">
                {write(one, one.current)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
