import { rowsOfPage } from "@teachline/domain/paging";
import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { Badge } from "@/ui/badge";
import { Pagination } from "@/ui/pagination";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { Circle } from "../circle";
import { StackedTerm } from "../term";
import { useWords } from "../use-words";
import { useWalk } from "../walk";

const PAGE_SIZE = 25;
const TONES = { positive: "positive", negative: "neutral", remainder: "warning" } as const;
const FITS = ["consistency", "pri"] as const;

export function TruthRows({ rows }: { rows: Outputs["pathway"]["truthTable"]["rows"] }): ReactNode {
  const t = useTranslations("pathways");
  const words = useWords();
  const { settings, cases } = useWalk();
  const { conditions } = settings;
  const [chosenPage, setPage] = useState(1);
  const page = Math.min(chosenPage, Math.ceil(rows.length / PAGE_SIZE));
  // Not by consistency: with a case or two in each row, that would be a league table.
  const ordered = Object.keys(TONES).flatMap((status) => rows.filter((row) => row.status === status));
  const sheet = () => ({
    columns: [
      t("table.verdict"),
      ...conditions.map(words.set),
      ...[...FITS, "frequency" as const].map((name) => t(`measures.${name}.known`)),
      t("table.cases"),
    ],
    rows: ordered.map((row) => [
      t(`table.statuses.${row.status}`),
      ...[...row.configuration].map(Number),
      ...FITS.map((name) => figureCell(row[name], 6)),
      row.cases.length,
      row.cases.map((position) => cases[position]).join("; "),
    ]),
  });
  return (
    <div className="min-w-0">
      <div className="mb-2 flex flex-wrap items-center gap-x-4 gap-y-2 text-muted text-xs">
        {[true, false].map((present) => (
          <span key={String(present)} className="flex items-center">
            <Circle present={present} large={false} label={t(present ? "chart.filled" : "chart.crossed")} />
            {t(present ? "chart.present" : "chart.absent")}
          </span>
        ))}
        <span className="grow" />
        <TableDownload name="truth-table" table={sheet} data-testid="download-truth-table" />
      </div>
      <Table label={t("table.title")} data-testid="truth-table">
        <thead>
          <tr className="align-bottom">
            <Th>{t("table.verdict")}</Th>
            {FITS.map((name) => (
              <Th key={name} numeric className="whitespace-nowrap">
                <StackedTerm known={t(`measures.${name}.known`)}>{t(`measures.${name}.name`)}</StackedTerm>
              </Th>
            ))}
            {conditions.map((key) => (
              <Th key={key} className="min-w-14 px-1! text-center">
                {words.set(key)}
              </Th>
            ))}
            <Th>{t("table.cases")}</Th>
          </tr>
        </thead>
        <tbody>
          {rowsOfPage(ordered, page, PAGE_SIZE).map((row) => (
            <tr key={row.configuration} data-testid={`row-${row.status}`}>
              <Td>
                <Badge tone={TONES[row.status]}>{t(`table.statuses.${row.status}`)}</Badge>
              </Td>
              {FITS.map((name) => (
                <Td key={name} numeric className={row[name] < settings.cutOffs[name] ? "text-muted" : "font-medium"}>
                  {words.share(row[name])}
                </Td>
              ))}
              {conditions.map((condition, index) => {
                const present = row.configuration[index] === "1";
                return (
                  <td key={condition} className="text-center">
                    <Circle present={present} large={false} label={words.state({ condition, present })} />
                  </td>
                );
              })}
              <Td className="min-w-52 text-muted text-xs">
                <span className="mr-2 font-medium text-ink text-sm tabular-nums">{row.cases.length}</span>
                {words.cases(row.cases)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Pagination page={page} pageSize={PAGE_SIZE} total={rows.length} onChange={setPage} />
    </div>
  );
}
