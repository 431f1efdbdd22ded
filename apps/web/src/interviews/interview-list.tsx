import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { about, type SheetAbout } from "@/audit/record-of";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { useLiveInterviews, useStatus } from "./use-interviews";

export function InterviewList({ isObserver }: { isObserver: boolean }): ReactNode {
  const t = useTranslations("interviews");
  const format = useFormat();
  const statusOf = useStatus();
  const queryClient = useQueryClient();
  const { list } = useTRPC().interview;
  const [filters, setFilters] = useUrlFilters({ page: "1" });
  const page = pageIn(filters.page);
  const query = useQuery(list.queryOptions({ page }, { placeholderData: keepPreviousData }));
  useLiveInterviews();

  async function everyPage(): Promise<SheetAbout> {
    const rows: Sheet["rows"] = [];
    const teachers: { id: number }[] = [];
    for (let next = 1, pages = 1; next <= pages; next++) {
      const found = await queryClient.fetchQuery(list.queryOptions({ page: next }));
      pages = Math.ceil(found.total / found.pageSize);
      for (const row of found.rows) {
        const { day, teacher, interviewer, shared } = row;
        teachers.push(teacher);
        rows.push([
          day,
          teacher.staffId,
          teacher.name,
          interviewer,
          statusOf(row).text,
          t(shared ? "shared" : "private"),
        ]);
      }
    }
    const columns = [t("day"), t("staffId"), t("teacher"), t("interviewer"), t("status"), t("readers")];
    return about("list.interviews", teachers, { columns, rows });
  }

  return (
    <Card title={t("all")} actions={query.data?.total ? <TableDownload name="interviews" table={everyPage} /> : null}>
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState icon={MessagesSquare} title={t("none")}>
            {t(isObserver ? "noneObserver" : "noneOther")}
          </EmptyState>
        }
      >
        {({ rows, ...paging }) => (
          <>
            <ul className="-mx-2 divide-y">
              {rows.map((row) => (
                <li key={row.id}>
                  <Link
                    href={`/interviews/${row.id}`}
                    data-testid="interview-row"
                    className="flex flex-wrap items-center gap-x-2 gap-y-1.5 rounded-lg px-2 py-3 hover:bg-sunken"
                  >
                    <span className="min-w-0 grow basis-full sm:basis-56">
                      <span className="wrap-break-word block font-medium">{row.teacher.name} </span>
                      <span className="block text-muted text-xs">
                        {format.facts(format.day(row.day), row.interviewer && t("by", { name: row.interviewer }))}
                      </span>
                    </span>
                    <Badge tone={row.shared ? "accent" : "neutral"}>{t(row.shared ? "shared" : "private")}</Badge>
                    <Badge tone={statusOf(row).tone}>{statusOf(row).text}</Badge>
                  </Link>
                </li>
              ))}
            </ul>
            <Pagination {...paging} onChange={(chosen) => setFilters({ page: String(chosen) })} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
