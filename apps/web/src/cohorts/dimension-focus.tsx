import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { DimensionLabel } from "@/levels/target-name";
import { Segmented } from "@/ui/segmented";
import type { Overview } from "./overview";

/** The place of the dimension named in the address, or else of the first in which anyone has a level. */
export function useFocusIndex({ dimensions }: Overview): number {
  const [filters] = useUrlFilters({ dimension: "" });
  const named = dimensions.findIndex(({ id }) => id === filters.dimension);
  const rated = dimensions.findIndex(({ count }) => count > 0);
  return named >= 0 ? named : Math.max(0, rated);
}

export function DimensionFocus({ overview, testId }: { overview: Overview; testId: string }): ReactNode {
  const t = useTranslations("cohorts");
  const [, setFilters] = useUrlFilters({ dimension: "" });
  return (
    <Segmented
      label={t("dimension")}
      testId={testId}
      className="sm:self-start"
      options={overview.dimensions.map(({ id }) => ({ value: id, label: <DimensionLabel id={id} /> }))}
      value={overview.dimensions[useFocusIndex(overview)]?.id ?? ""}
      onChange={(dimension) => setFilters({ dimension })}
    />
  );
}
