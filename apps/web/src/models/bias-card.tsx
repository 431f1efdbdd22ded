import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { Segmented } from "@/ui/segmented";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { withInterval } from "./numbers";
import type { Run } from "./use-models";

export function BiasCard({ report }: { report: NonNullable<Run["report"]> }): ReactNode {
  const t = useTranslations("models.bias");
  const partName = useTranslations("models.parts");
  const format = useFormat();
  const [filters, setFilters] = useUrlFilters({ part: "", by: "" });
  const tested = (["tracer", "forecaster"] as const).flatMap((part) =>
    "groupings" in report[part] ? [{ part, ...report[part] }] : [],
  );
  const shown = tested.find(({ part }) => part === filters.part) ?? tested[0];
  const grouping = shown?.groupings.find(({ attribute }) => attribute === filters.by) ?? shown?.groupings[0];
  if (!shown || !grouping) return null;

  const { attribute, hiddenGroups } = grouping;
  const groups = [...(shown.everyone ? [{ ...shown.everyone, name: t("everyone") }] : []), ...grouping.groups];
  const figures = [t("teachers"), t("error"), t("coverage"), t("signed")];
  const sheet = () => ({
    columns: [attribute ?? t("unit"), ...figures, t("low"), t("high")],
    rows: groups.map(({ name, teachers, rmse, coverage, signedError: { mean, low, high } }) => [
      name,
      teachers,
      ...[rmse, coverage, mean, low, high].map((value) => figureCell(value)),
    ]),
  });
  return (
    <Card
      title={t("title")}
      description={t("description")}
      data-testid="bias"
      actions={
        <>
          <Segmented
            label={t("model")}
            testId="bias-part"
            value={shown.part}
            options={tested.map(({ part }) => ({ value: part, label: partName(part) }))}
            onChange={(part) => setFilters({ part })}
          />
          <Select
            aria-label={t("groupBy")}
            data-testid="bias-by"
            value={attribute ?? ""}
            onChange={(event) => setFilters({ by: event.target.value })}
          >
            {shown.groupings.map((one) => (
              <option key={one.attribute ?? ""} value={one.attribute ?? ""}>
                {one.attribute ?? t("unit")}
              </option>
            ))}
          </Select>
          <TableDownload name={`errors-${shown.part}`} table={sheet} />
        </>
      }
    >
      {grouping.groups.length === 0 ? (
        <EmptyState title={t("tooFew")} />
      ) : (
        <Table label={t("title")} className="min-w-xl">
          <thead>
            <tr>
              <Th>{attribute ?? t("unit")}</Th>
              {figures.map((heading) => (
                <Th key={heading} numeric>
                  {heading}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(({ name, teachers, rmse, coverage, signedError }) => (
              <tr key={name}>
                <Th scope="row">{name}</Th>
                <Td numeric>{format.count(teachers)}</Td>
                <Td numeric>{rmse.toFixed(1)}</Td>
                <Td numeric>{format.percent(coverage)}</Td>
                <Td numeric className="whitespace-nowrap">
                  {(signedError.low > 0 || signedError.high < 0) && (
                    <Badge tone="warning" className="mr-2">
                      {t(signedError.low > 0 ? "tooHigh" : "tooLow")}
                    </Badge>
                  )}
                  {withInterval(signedError)}
                </Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <p className="mt-3 text-muted text-xs">{t("note", { hidden: hiddenGroups })}</p>
    </Card>
  );
}
