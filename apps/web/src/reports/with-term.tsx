import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Field, Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { openingTerm } from "./opening-term";
import type { ReportTerm } from "./report-types";

/** Gives the term named in the address, or else the opening one, and a control that names another. */
export function WithTerm({ children }: { children: (term: ReportTerm, select: ReactNode) => ReactNode }): ReactNode {
  const t = useTranslations("reports");
  const format = useFormat();
  const query = useQuery(useTRPC().report.terms.queryOptions());
  const [filters, setFilters] = useUrlFilters({ term: "" });
  return (
    <QueryView query={query} skeleton={<Skeleton className="h-96" />}>
      {(terms) => {
        const named = terms.find(({ start, end }) => start <= filters.term && filters.term <= end);
        const term = named ?? openingTerm(terms);
        if (!term) return null;
        return children(
          term,
          <div className="w-full sm:w-64">
            <Field label={t("term")}>
              <Select
                data-testid="report-term"
                value={term.start}
                onChange={({ target }) => setFilters({ term: target.value })}
              >
                {terms.map((one) => (
                  <option key={one.start} value={one.start}>
                    {format.facts(
                      format.term(one),
                      one.closing ? t("status.closed") : !one.ended && t("status.running"),
                    )}
                  </option>
                ))}
              </Select>
            </Field>
          </div>,
        );
      }}
    </QueryView>
  );
}
