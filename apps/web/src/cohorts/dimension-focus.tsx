import { targetName } from "@teachline/domain/targets";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMediaQuery } from "@/browser/use-media-query";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { DimensionLabel } from "@/levels/target-name";
import { Select } from "@/ui/field";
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
  const format = useFormat();
  const narrow = useMediaQuery("(width < 40rem)");
  const value = overview.dimensions[useFocusIndex(overview)]?.id ?? "";
  if (narrow) {
    return (
      <Select
        aria-label={t("dimension")}
        data-testid={testId}
        value={value}
        onChange={(event) => setFilters({ dimension: event.target.value })}
      >
        {overview.dimensions.map(({ id }) => (
          <option key={id} value={id}>
            {format.text(targetName(id))}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <Segmented
      label={t("dimension")}
      testId={testId}
      className="self-start"
      options={overview.dimensions.map(({ id }) => ({ value: id, label: <DimensionLabel id={id} /> }))}
      value={value}
      onChange={(dimension) => setFilters({ dimension })}
    />
  );
}
