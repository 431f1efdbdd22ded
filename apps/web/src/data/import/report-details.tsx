import { rowsOfPage } from "@teachline/domain/paging";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Pagination } from "@/ui/pagination";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import type { Report } from "./upload";

const PAGE_SIZE = 10;

type DetailProps = { title: string; note?: string; action?: ReactNode; children: ReactNode };

export function Detail({ title, note, action, children }: DetailProps): ReactNode {
  return (
    <div>
      <div className="mb-1 flex flex-wrap items-start justify-between gap-2">
        <div>
          <h3 className="font-semibold">{title}</h3>
          {note && <p className="text-muted">{note}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}

type BadRowsProps = { report: Report; fileName: string; loadRefused: () => Promise<Sheet> };

export function BadRows({ report, fileName, loadRefused }: BadRowsProps): ReactNode {
  const t = useTranslations("data.badRows");
  const format = useFormat();
  const [page, setPage] = useState(1);
  const { problems, refused } = report;
  if (problems.length === 0) return null;
  const listed = new Set(problems.map(({ row }) => row)).size;
  return (
    <Detail
      title={t("title")}
      note={listed < refused ? t("first", { listed, refused }) : t("note")}
      action={
        <TableDownload
          name={`${fileName.replace(/\.[^.]*$/, "")}-refused`}
          data-testid="download-bad-rows"
          table={loadRefused}
        />
      }
    >
      <Table label={t("title")} data-testid="import-problems">
        <thead>
          <tr>
            <Th className="w-16">{t("row")}</Th>
            <Th>{t("reason")}</Th>
          </tr>
        </thead>
        <tbody>
          {rowsOfPage(problems, page, PAGE_SIZE).map(({ row, text }) => (
            <tr key={`${row} ${text.en}`} className="align-top" data-testid="import-problem">
              <Th scope="row" className="tabular-nums">
                {row}
              </Th>
              <Td className="wrap-anywhere">{format.text(text)}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Pagination page={page} pageSize={PAGE_SIZE} total={problems.length} onChange={setPage} />
    </Detail>
  );
}

export function IgnoredRows({ ignored }: { ignored: Report["ignored"] }): ReactNode {
  const t = useTranslations("data.ignored");
  const format = useFormat();
  if (ignored.length === 0) return null;
  return (
    <Detail title={t("title")} note={t("note")}>
      <ul className="divide-y" data-testid="import-ignored-reasons">
        {ignored.map(({ reason, count }) => (
          <li key={reason.en} className="flex justify-between gap-4 py-2">
            <span className="wrap-anywhere">{format.text(reason)}</span>
            <span className="font-medium tabular-nums">{format.count(count)}</span>
          </li>
        ))}
      </ul>
    </Detail>
  );
}

export function UnmatchedActions({ actions }: { actions: Report["unmatchedActions"] }): ReactNode {
  const t = useTranslations("data.unmatched");
  const format = useFormat();
  if (!actions?.length) return null;
  return (
    <Detail title={t("title")} note={t("note")}>
      <ul className="mt-2 flex flex-wrap gap-1.5" data-testid="import-unmatched">
        {actions.map(({ action, count }) => (
          <li key={action} className="wrap-anywhere rounded-lg bg-sunken px-2.5 py-1">
            {action} <span className="text-muted tabular-nums">× {format.count(count)}</span>
          </li>
        ))}
      </ul>
    </Detail>
  );
}
