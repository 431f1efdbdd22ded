import { DRIVER_GROUPS, type Driver, type ForecastParts } from "@teachline/domain/explanation";
import { figureCell } from "@teachline/domain/sheet";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isFlat } from "@/levels/movement";
import type { why } from "@/messages/why";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { Ledger, type Step } from "./ledger";

type Feature = keyof (typeof why)["en"]["forecast"]["features"];

const GROUPS_NAMED = 4;

const bySize = (a: { points: number }, b: { points: number }): number => Math.abs(b.points) - Math.abs(a.points);
const total = (parts: { points: number }[]): number => parts.reduce((sum, { points }) => sum + points, 0);

function FeatureTable({ drivers }: { drivers: Driver[] }): ReactNode {
  const t = useTranslations("why.forecast");
  const formatter = useFormatter();
  const title = t("all", { count: drivers.length });
  const columns = [t("feature"), t("value"), t("average"), t("points")];
  const rows = drivers
    .toSorted(bySize)
    .map((driver) => ({ ...driver, name: t(`features.${driver.feature as Feature}`) }));
  const figure = (value: number): string =>
    formatter.number(value, { maximumFractionDigits: Math.abs(value) < 1 ? 2 : 1 });
  return (
    <details className="print:hidden">
      <summary className="link cursor-pointer" data-testid="why-features">
        {title}
      </summary>
      <Table label={title}>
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
          {rows.map(({ name, value, typical, points }) => (
            <tr key={name}>
              <Td>{name}</Td>
              <Td numeric>{value === null ? t("unknown") : figure(value)}</Td>
              <Td numeric>{figure(typical)}</Td>
              <Td numeric>
                {formatter.number(points, {
                  signDisplay: "exceptZero",
                  minimumFractionDigits: 2,
                  maximumFractionDigits: 2,
                })}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <TableDownload
        name="forecast-features"
        table={() => ({
          columns,
          rows: rows.map(({ name, value, typical, points }) => [
            name,
            ...[value, typical, points].map((one) => one && figureCell(one)),
          ]),
        })}
      />
    </details>
  );
}

/** From today's level to the network's forecast, by groups of features. Each group names its weightiest. */
export function Drivers({ parts, level, term }: { parts: ForecastParts; level: number; term: string }): ReactNode {
  const t = useTranslations("why.forecast");
  const { typical, drivers, withheld, cutOff } = parts;
  const groups = DRIVER_GROUPS.flatMap((group): Step[] => {
    const members = drivers.filter((driver) => driver.group === group);
    const points = total(members);
    const [lead] = members.toSorted((a, b) => Math.sign(points) * (b.points - a.points));
    if (!lead) return [];
    const side = lead.value === null ? "unknown" : lead.value > lead.typical ? "above" : "below";
    const hint = t("hint", { feature: t(`features.${lead.feature as Feature}`), side });
    return [{ id: group, label: t(`groups.${group}`), hint, points }];
  }).sort(bySize);
  // Without the private self-assessments it may seem that there were none, so their features join them.
  const apart = groups.filter(({ id }) => withheld === null || id !== "self");
  const named = apart.filter(({ points }) => !isFlat(points)).slice(0, GROUPS_NAMED);
  const rest = apart.slice(named.length);

  const steps: Step[] = [];
  if (drivers.length > 0) steps.push({ id: "typical", label: t("typical"), hint: t("typicalHint"), points: typical });
  steps.push(...named);
  if (rest.length > 0) steps.push({ id: "rest", label: t("rest"), points: total(rest) });
  if (withheld !== null) {
    const points = withheld + total(groups) - total(apart);
    steps.push({ id: "withheld", label: t("withheld"), hint: t("withheldHint"), points });
  }
  if (!isFlat(cutOff)) steps.push({ id: "cut-off", label: t("cutOff"), points: cutOff });
  const listed = drivers.filter(({ group }) => withheld === null || group !== "self");

  return (
    <div className="grid items-start gap-x-10 gap-y-2 lg:grid-cols-2">
      <Ledger start={{ label: t("today"), level }} steps={steps} end={{ label: t("ahead", { term }) }} />
      <div className="flex min-w-0 flex-col gap-2 lg:pt-2">
        <p className="text-muted">{t("note")}</p>
        {withheld !== null && <p className="text-muted">{t("partial")}</p>}
        {listed.length > 0 && <FeatureTable drivers={listed} />}
      </div>
    </div>
  );
}
