import { useQuery } from "@tanstack/react-query";
import { addDays, type Day } from "@teachline/domain/calendar";
import { termAfter, termOf, termsBetween } from "@teachline/domain/terms";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { useLive } from "@/live/use-live";
import { UnitSelect } from "@/people/units/unit-select";
import { useSession } from "@/session/use-session";
import { Field, Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { TermOptions } from "@/ui/term-options";

/** `term` is its first day. */
export type Scope = { unitId: number; term: Day };

const DAYS_OFFERED = 4 * 365;
const LIVE_REST_MS = 5000;

type UnitScopeProps = {
  /** Offers every term together, and starts with it. */
  allTerms?: boolean;
  /** `termChosen` is false while `scope.term` is only the default. */
  children: (scope: Scope, termChosen: boolean) => ReactNode;
};

/** The unit and the term that a head's views are about, kept in the address and followed live. */
export function UnitScope({ allTerms, children }: UnitScopeProps): ReactNode {
  const t = useTranslations("observations.scope");
  const trpc = useTRPC();
  const { today, termStartMonths } = useSession();
  const [filters, setFilters] = useUrlFilters({ unit: "", term: "", page: "1" });
  const query = useQuery(trpc.unit.list.queryOptions());
  const unit = query.data?.find(({ id }) => String(id) === filters.unit) ?? query.data?.[0];
  const terms = termsBetween(
    addDays(today, -DAYS_OFFERED),
    termAfter(today, termStartMonths).start,
    termStartMonths,
  ).reverse();
  const chosen = oneOf(
    filters.term,
    terms.map(({ start }) => start),
  );
  const term = chosen ?? termOf(today, termStartMonths).start;
  const { progress, teachersProgress, observersProgress, assignments, ofUnit } = trpc.observation;
  const followed = [progress, teachersProgress, observersProgress, assignments, ofUnit].map((procedure) =>
    procedure.pathFilter(),
  );
  useLive(unit ? `unit:${unit.id}` : null, followed, LIVE_REST_MS);
  return (
    <QueryView query={query}>
      {(units) =>
        unit && (
          <>
            <div className="grid gap-3 sm:grid-cols-[20rem_13rem]">
              <Field label={t("unit")}>
                <UnitSelect
                  units={units}
                  data-testid="unit"
                  value={unit.id}
                  onChange={(event) => setFilters({ unit: event.target.value, page: undefined })}
                />
              </Field>
              <Field label={t("term")}>
                <Select
                  data-testid="term"
                  value={allTerms ? (chosen ?? "") : term}
                  onChange={(event) => setFilters({ term: event.target.value, page: undefined })}
                >
                  {allTerms && <option value="">{t("allTerms")}</option>}
                  <TermOptions terms={terms} />
                </Select>
              </Field>
            </div>
            {children({ unitId: unit.id, term }, chosen !== undefined)}
          </>
        )
      }
    </QueryView>
  );
}
