import { rowsOfPage } from "@teachline/domain/paging";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { Term } from "../term";
import { useWords } from "../use-words";
import { useWalk } from "../walk";

const PAGE_SIZE = 10;

export function CasesCard(): ReactNode {
  const t = useTranslations("pathways.choose.cases");
  const [format, words] = [useFormat(), useWords()];
  const { saved, settings, edit, columns, cases } = useWalk();
  const { snapshot } = saved;
  const { leftOut } = settings;
  const [page, setPage] = useState(1);
  const shown = rowsOfPage([...snapshot.cases.entries()], page, PAGE_SIZE);
  const toggle = (position: number): void =>
    edit({ leftOut: [...snapshot.cases.keys()].filter((one) => (one === position) !== leftOut.includes(one)) });
  const sheet = () => ({
    columns: [t("case"), ...snapshot.columns.map(({ title }) => format.text(title))],
    rows: snapshot.cases.map((name, position) => [
      name,
      ...snapshot.columns.map(({ values }) => values[position] ?? null),
    ]),
  });
  return (
    <Card
      title={<Term known={t("known")}>{t("title")}</Term>}
      description={format.sentences(
        t("count", { count: cases.length, all: snapshot.cases.length }),
        leftOut.length > 0 &&
          t("leftOut", { names: words.some(leftOut.map((position) => snapshot.cases[position] ?? "")) }),
      )}
      actions={
        <>
          {leftOut.length > 0 && (
            <Button size="small" data-testid="include-all" onClick={() => edit({ leftOut: [] })}>
              {t("includeAll")}
            </Button>
          )}
          <TableDownload name="cases" label={t("allData")} table={sheet} data-testid="download-data" />
        </>
      }
    >
      <Table label={t("title")} data-testid="cases">
        <thead>
          <tr>
            <Th>{t("case")}</Th>
            {columns.map(({ key }) => (
              <Th key={key} numeric>
                {words.title(key)}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([position, name]) => (
            <tr key={position} className={leftOut.includes(position) ? "text-muted" : undefined}>
              <th scope="row" className="whitespace-nowrap py-1 pr-3 font-medium">
                <Checkbox label={name} checked={!leftOut.includes(position)} onChange={() => toggle(position)} />
              </th>
              {columns.map(({ key, values }) => {
                const value = values[position] ?? null;
                return (
                  <Td key={key} numeric>
                    {value === null ? <span className="text-warning">{t("missing")}</span> : words.value(value)}
                  </Td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pagination page={page} pageSize={PAGE_SIZE} total={snapshot.cases.length} onChange={setPage} />
    </Card>
  );
}
