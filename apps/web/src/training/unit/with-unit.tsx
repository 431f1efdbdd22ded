import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { UnitSelect } from "@/people/units/unit-select";
import { Field } from "@/ui/field";
import { QueryView } from "@/ui/query-view";

/** The unit that a view is about, kept in the address. `beside` is a further filter. */
export function WithUnit({
  beside,
  children,
}: {
  beside?: ReactNode;
  children: (unitId: number) => ReactNode;
}): ReactNode {
  const t = useTranslations("training");
  const [filters, setFilters] = useUrlFilters({ unit: "", page: "1" });
  const query = useQuery(useTRPC().unit.list.queryOptions());
  return (
    <QueryView query={query}>
      {(units) => {
        const unit = units.find(({ id }) => String(id) === filters.unit) ?? units[0];
        if (!unit) return null;
        return (
          <>
            <div className="grid max-w-3xl gap-3 sm:grid-cols-2">
              <Field label={t("unit")}>
                <UnitSelect
                  units={units}
                  value={unit.id}
                  data-testid="unit"
                  onChange={({ target }) => setFilters({ unit: target.value, page: undefined })}
                />
              </Field>
              {beside}
            </div>
            {children(unit.id)}
          </>
        );
      }}
    </QueryView>
  );
}
