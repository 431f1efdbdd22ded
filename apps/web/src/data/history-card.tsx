import { useQuery } from "@tanstack/react-query";
import { rowsOfPage } from "@teachline/domain/paging";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { COUNTS } from "./import/upload";
import { UndoImport } from "./people/undo-import";

const PAGE_SIZE = 10;

export function HistoryCard({ onUndone }: { onUndone: (importId: number) => void }): ReactNode {
  const t = useTranslations("data");
  const format = useFormat();
  const [page, setPage] = useState(1);
  const history = useQuery(useTRPC().import.history.queryOptions());
  const sheet = useTranslations("common.sheet");
  const download = history.data?.[0] && (
    <TableDownload
      name="imports"
      table={() => ({
        columns: [
          t("history.number"),
          t("history.file"),
          sheet("kind"),
          t("history.when"),
          sheet("by"),
          ...COUNTS.map((count) => t(`report.done.${count}`)),
          t("history.undone"),
        ],
        rows: history.data.map((past) => [
          past.id,
          past.fileName,
          t(`kinds.${past.kind}`),
          format.instantCell(past.createdAt),
          past.author ?? t("history.command"),
          ...COUNTS.map((count) => past[count]),
          past.undoneAt && format.instantCell(past.undoneAt),
        ]),
      })}
    />
  );
  return (
    <Card title={t("history.title")} description={t("history.description")} actions={download}>
      <QueryView
        query={history}
        isEmpty={(imports) => imports.length === 0}
        empty={<p className="text-muted">{t("history.empty")}</p>}
      >
        {(imports) => (
          <>
            <Table label={t("history.title")} data-testid="import-history">
              <thead>
                <tr>
                  <Th>{t("history.file")}</Th>
                  <Th>{t("history.when")}</Th>
                  {COUNTS.map((count) => (
                    <Th key={count} numeric className="max-lg:hidden">
                      {t(`report.done.${count}`)}
                    </Th>
                  ))}
                  <Th>
                    <span className="sr-only">{t("history.undo")}</span>
                  </Th>
                </tr>
              </thead>
              <tbody>
                {rowsOfPage(imports, page, PAGE_SIZE).map((past) => (
                  <tr key={past.id} className={clsx(past.undoneAt && "text-muted")} data-testid="past-import">
                    <Th scope="row" className="wrap-anywhere">
                      {past.fileName}
                      <div className="font-normal text-muted text-xs">
                        {format.facts(t("history.numbered", { id: String(past.id) }), t(`kinds.${past.kind}`))}
                      </div>
                      <div className="font-normal text-xs lg:hidden">
                        {COUNTS.filter((count) => past[count] > 0)
                          .map((count) => `${t(`report.done.${count}`)} ${format.count(past[count])}`)
                          .join(" · ")}
                      </div>
                    </Th>
                    <Td>
                      {format.instant(past.createdAt)}
                      <div className="text-muted text-xs">{past.author ?? t("history.command")}</div>
                    </Td>
                    {COUNTS.map((count) => (
                      <Td key={count} numeric className={clsx("max-lg:hidden", past[count] === 0 && "text-muted")}>
                        {format.count(past[count])}
                      </Td>
                    ))}
                    <Td className="w-px whitespace-nowrap">
                      {past.undoneAt ? (
                        <Badge title={format.instant(past.undoneAt)} data-testid="undone">
                          {t("history.undone")}
                        </Badge>
                      ) : (
                        <UndoImport importId={past.id} onUndone={() => onUndone(past.id)} />
                      )}
                    </Td>
                  </tr>
                ))}
              </tbody>
            </Table>
            <Pagination page={page} pageSize={PAGE_SIZE} total={imports.length} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
