import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Day } from "@teachline/domain/calendar";
import type { FrameworkId } from "@teachline/domain/frameworks";
import { SearchX, UserCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useTRPC } from "@/api/trpc";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/field";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { MAX_SEARCH_LENGTH, SearchInput } from "@/ui/search-input";
import { EmptyState, Skeleton } from "@/ui/states";
import type { AttributeFilter } from "../filters/address";
import type { Overview } from "../overview";
import { ExportButtons } from "./export-buttons";
import { TeacherTable } from "./teacher-table";

export const TEACHER_FILTERS = { search: "", unrated: "", page: "1" };
export const TEACHERS_ANCHOR = "teachers";

export type CohortInput = { unitId: number; framework: FrameworkId; to: Day | undefined; filters: AttributeFilter[] };

export function TeachersCard({ cohort, overview }: { cohort: CohortInput; overview: Overview }): ReactNode {
  const t = useTranslations("cohorts.teachers");
  const format = useFormat();
  const card = useRef<HTMLElement>(null);
  const [filters, setFilters] = useUrlFilters(TEACHER_FILTERS);
  const unrated = filters.unrated === "1";
  const input = {
    ...cohort,
    search: filters.search.slice(0, MAX_SEARCH_LENGTH),
    unrated,
    page: pageIn(filters.page),
  };
  const query = useQuery(useTRPC().cohort.teachers.queryOptions(input, { placeholderData: keepPreviousData }));
  const allRated = unrated && !filters.search;

  function turnTo(page: number): void {
    setFilters({ page: String(page) });
    card.current?.scrollIntoView();
  }

  return (
    <Card
      ref={card}
      id={TEACHERS_ANCHOR}
      tabIndex={-1}
      data-testid="teacher-list"
      title={t("title")}
      description={t("description", {
        day: format.day(overview.period.to),
        since: format.day(overview.period.comparedWith),
      })}
      actions={
        <>
          <Checkbox
            label={t("unrated")}
            data-testid="unrated"
            className="mr-2"
            checked={unrated}
            onChange={(event) => setFilters({ unrated: event.target.checked ? "1" : "", page: "1" })}
          />
          <SearchInput
            label={t("search")}
            className="w-full sm:w-60"
            value={filters.search}
            onChange={(search) => setFilters({ search, page: "1" })}
          />
        </>
      }
    >
      <QueryView
        query={query}
        skeleton={<Skeleton className="h-96" />}
        isEmpty={({ total }) => total === 0}
        empty={
          <EmptyState
            icon={allRated ? UserCheck : SearchX}
            title={t(allRated ? "allRated" : "noMatch")}
            action={
              (unrated || filters.search) && <Button onClick={() => setFilters(TEACHER_FILTERS)}>{t("showAll")}</Button>
            }
          />
        }
      >
        {({ rows, ...paging }) => (
          <>
            <TeacherTable teachers={rows} comparedWith={overview.period.comparedWith} />
            <Pagination {...paging} onChange={turnTo} />
          </>
        )}
      </QueryView>
      {overview.available && <ExportButtons overview={overview} framework={cohort.framework} />}
    </Card>
  );
}
