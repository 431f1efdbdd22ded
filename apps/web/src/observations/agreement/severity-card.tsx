import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { TableDownload } from "@/ui/table-download";
import { type Column, DataTable, sheetOf } from "../data-table";
import { type Observer, verdictOf } from "./figures";

/** The bars span at least this many points each way, so that a small difference looks small. */
const MIN_REACH = 15;

type SeverityCardProps = {
  title: string;
  observers: Observer[];
  needed: number;
  groups?: number;
  /** For the download, where `observers` are one page. */
  fetchAll?: () => Promise<Observer[]>;
  children?: ReactNode;
};

export function SeverityCard({
  title,
  observers,
  needed,
  groups = 1,
  fetchAll,
  children,
}: SeverityCardProps): ReactNode {
  const t = useTranslations("observations.agreement");
  const { change, sentences } = useFormat();
  const reach = Math.max(
    MIN_REACH,
    ...observers.flatMap(({ estimate }) => (estimate ? [-estimate.low, estimate.high] : [])),
  );
  const columns: Column<Observer>[] = [
    { heading: t("observer"), value: ({ name }) => name },
    {
      heading: t("reading"),
      value: (one) => t(`verdicts.${verdictOf(one)}`, { needed }),
      cell: (one) => (
        <span className={["strict", "lenient"].includes(verdictOf(one)) ? "font-medium" : "text-muted"}>
          {t(`verdicts.${verdictOf(one)}`, { needed })}
        </span>
      ),
    },
    {
      heading: t("severity"),
      numeric: true,
      value: ({ estimate }) => estimate?.severity ?? null,
      cell: ({ estimate }) => (estimate ? change(estimate.severity) : "–"),
    },
    {
      heading: t("intervalHeading"),
      numeric: true,
      cell: ({ estimate }) => (estimate ? t("range", { low: change(estimate.low), high: change(estimate.high) }) : "–"),
    },
    { heading: t("low"), only: "download", value: ({ estimate }) => estimate?.low ?? null },
    { heading: t("high"), only: "download", value: ({ estimate }) => estimate?.high ?? null },
    { heading: t("axis"), cell: ({ estimate }) => estimate && <SeverityBar estimate={estimate} reach={reach} /> },
    { heading: t("lessons"), numeric: true, value: ({ lessons }) => lessons },
  ];
  if (groups > 1) columns.push({ heading: t("group"), numeric: true, value: ({ group }) => group + 1 });
  return (
    <Card
      title={title}
      description={sentences(t("severityHint"), groups > 1 && t("groupsHint", { count: groups }))}
      actions={
        observers.length > 0 && (
          <TableDownload
            name="observer-severity"
            table={async () => {
              const all = (await fetchAll?.()) ?? observers;
              return {
                ...sheetOf(columns, all),
                about: { of: "list.severity", staffIds: all.map(({ rater }) => rater) },
              };
            }}
          />
        )
      }
    >
      {observers.length === 0 ? (
        <p>{t("noOwn")}</p>
      ) : (
        <DataTable label={title} testId="severity" columns={columns} rows={observers} keyOf={({ rater }) => rater} />
      )}
      {children}
    </Card>
  );
}

/** Repeats the figures that stand beside it. */
function SeverityBar({ estimate, reach }: { estimate: NonNullable<Observer["estimate"]>; reach: number }): ReactNode {
  const at = (points: number): string => `${50 + (50 * points) / reach}%`;
  return (
    <svg aria-hidden="true" className="h-4 w-36 overflow-visible">
      <line x1="0" x2="100%" y1="8" y2="8" className="stroke-line" />
      <line x1="50%" x2="50%" y1="0" y2="16" className="stroke-line-strong" />
      <line x1={at(estimate.low)} x2={at(estimate.high)} y1="8" y2="8" strokeWidth="4" className="stroke-accent/40" />
      <circle cx={at(estimate.severity)} cy="8" r="4" className="fill-accent" />
    </svg>
  );
}
