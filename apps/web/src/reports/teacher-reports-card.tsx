import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useFramework } from "@/levels/framework-switch";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { MAX_SEARCH_LENGTH, SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { useReportHref } from "./report-link";
import type { ReportTerm } from "./report-types";
import { RestatedBadge } from "./restatements-card";

export function TeacherReportsCard({ term, unitId }: { term: ReportTerm; unitId: number }): ReactNode {
  const t = useTranslations("reports.teachers");
  const format = useFormat();
  const hrefOf = useReportHref();
  const [framework] = useFramework();
  const [{ search, page }, setFilters] = useUrlFilters({ search: "", page: "1" });
  const input = {
    unitId,
    term: term.start,
    framework: framework.id,
    search: search.slice(0, MAX_SEARCH_LENGTH),
    page: pageIn(page),
  };
  const query = useQuery(useTRPC().report.teachers.queryOptions(input, { placeholderData: keepPreviousData }));
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        <SearchInput
          label={t("search")}
          className="w-full sm:w-60"
          value={search}
          onChange={(text) => setFilters({ search: text, page: "1" })}
        />
      }
    >
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={<EmptyState icon={SearchX} title={t(search ? "noMatch" : "none")} />}
      >
        {({ rows, ...paging }) => (
          <>
            <ul className="-mx-2 grid gap-x-4 sm:grid-cols-2 lg:grid-cols-3">
              {rows.map(({ id, name, staffId, unit, restated }) => (
                <li key={id}>
                  <Link
                    href={hrefOf("teacher", id, term.start)}
                    prefetch={false}
                    data-testid="teacher-report"
                    className="wrap-anywhere block rounded-lg p-2 hover:bg-sunken"
                  >
                    <span className="mr-2 font-medium">{name}</span>
                    {restated && <RestatedBadge />}
                    <span className="block text-muted text-xs">{format.facts(staffId, unit)}</span>
                  </Link>
                </li>
              ))}
            </ul>
            <Pagination {...paging} onChange={(next) => setFilters({ page: String(next) })} />
          </>
        )}
      </QueryView>
    </Card>
  );
}
