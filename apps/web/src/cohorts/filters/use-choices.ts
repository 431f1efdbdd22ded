import type { Day } from "@teachline/domain/calendar";
import { useSearchParams } from "next/navigation";
import { useUrlFilters } from "@/browser/use-url-filters";
import { type AttributeFilter, filterParameter, readAttributeFilters, readMonth, unitHref } from "./address";

type Choices = {
  from: Day | undefined;
  to: Day | undefined;
  /** The attribute to compare by; empty for units. */
  by: string;
  filters: AttributeFilter[];
  /** An empty text clears a choice. */
  choose: (changes: Record<string, string>) => void;
  clearFilters: () => void;
  hrefOfUnit: (unitId: number) => string;
};

/** The period, grouping and attribute filters named in the address. */
export function useChoices(): Choices {
  const params = useSearchParams();
  const [{ from = "", to = "", by = "" }, setFilters] = useUrlFilters<string>({ from: "", to: "", by: "" });
  const filters = readAttributeFilters(params);

  function choose(changes: Record<string, string>): void {
    const entries = Object.entries({ ...changes, page: "" });
    setFilters(Object.fromEntries(entries.map(([name, value]) => [name, value || undefined])));
  }

  return {
    from: readMonth(from),
    to: readMonth(to),
    by,
    filters,
    choose,
    clearFilters: () => choose(Object.fromEntries(filters.map(({ attribute }) => [filterParameter(attribute), ""]))),
    hrefOfUnit: (unitId) => unitHref(params.toString(), unitId),
  };
}
