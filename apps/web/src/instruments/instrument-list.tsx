import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { ImportInstrument } from "./import-instrument";
import { NewInstrument } from "./new-instrument";
import { useNames } from "./use-names";

type Listed = Outputs["instrument"]["list"][number];

const WIDE_ONLY = "max-sm:hidden";

function InstrumentTable({ rows, owner }: { rows: Listed[]; owner: "own" | "builtIn" }): ReactNode {
  const t = useTranslations("instruments");
  const format = useFormat();
  const names = useNames();
  const languages = (row: Listed): string => format.list(row.languages.map(names.language));
  const states = ({ retired, publishedVersion, draftVersion }: Listed) => [
    ...(retired ? [{ tone: "neutral" as const, text: t("status.retired") }] : []),
    ...(publishedVersion && !retired
      ? [{ tone: "positive" as const, text: t("status.published", { version: publishedVersion }) }]
      : []),
    ...(draftVersion ? [{ tone: "warning" as const, text: t("status.draft", { version: draftVersion }) }] : []),
  ];
  const sheet = (): Sheet => ({
    columns: (["title", "kind", "items", "languages", "status", "changed"] as const).map((name) => t(`list.${name}`)),
    rows: rows.map((row) => [
      names.wording(row.title),
      t(`kinds.${row.kind}`),
      row.itemCount,
      languages(row),
      format.facts(...states(row).map(({ text }) => text)),
      format.instantCell(row.updatedAt),
    ]),
  });

  return (
    <Card
      title={t(`list.${owner}`)}
      description={t(`list.${owner}Hint`)}
      actions={rows.length > 0 && <TableDownload name="instruments" table={sheet} />}
      data-testid={`instruments-${owner}`}
    >
      {rows.length === 0 ? (
        <EmptyState title={t("list.empty")}>{t("list.emptyHint")}</EmptyState>
      ) : (
        <Table label={t(`list.${owner}`)} className="sm:table-fixed">
          <thead>
            <tr>
              <Th className="sm:w-2/5">{t("list.title")}</Th>
              <Th numeric className={`w-20 ${WIDE_ONLY}`}>
                {t("list.items")}
              </Th>
              <Th className={WIDE_ONLY}>{t("list.languages")}</Th>
              <Th>{t("list.status")}</Th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} data-testid={`instrument-${row.id}`}>
                <Th scope="row">
                  <Link className="link wrap-anywhere" href={`/instruments/${row.id}`}>
                    {names.wording(row.title)}
                  </Link>
                  <span className="block font-normal text-muted text-xs">
                    {format.facts(t(`kinds.${row.kind}`), !row.builtIn && format.instant(row.updatedAt))}
                  </span>
                </Th>
                <Td numeric className={WIDE_ONLY}>
                  {row.itemCount}
                </Td>
                <Td className={WIDE_ONLY}>{languages(row)}</Td>
                <Td>
                  <span className="flex flex-wrap gap-1">
                    {states(row).map(({ tone, text }) => (
                      <Badge key={text} tone={tone}>
                        {text}
                      </Badge>
                    ))}
                  </span>
                </Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

export function InstrumentList(): ReactNode {
  const t = useTranslations();
  const query = useQuery(useTRPC().instrument.list.queryOptions());
  return (
    <>
      <PageHeader
        title={t("shell.pages.instruments")}
        description={t("instruments.list.description")}
        actions={
          <>
            <ImportInstrument />
            <NewInstrument />
          </>
        }
      />
      <QueryView query={query}>
        {(rows) => (
          <>
            <InstrumentTable owner="own" rows={rows.filter((row) => !row.builtIn)} />
            <InstrumentTable owner="builtIn" rows={rows.filter((row) => row.builtIn)} />
          </>
        )}
      </QueryView>
    </>
  );
}
