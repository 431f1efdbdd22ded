import type { Day } from "@teachline/domain/calendar";

export type AttributeFilter = { attribute: string; value: string };

const FILTER_PREFIX = "where.";
const MAX_FILTERS = 10;

/** Roster columns can be called anything, "page" included, so their parameters carry a prefix. */
export function filterParameter(attribute: string): string {
  return FILTER_PREFIX + attribute;
}

export function readAttributeFilters(params: Iterable<[string, string]>): AttributeFilter[] {
  return [...new Map(params)]
    .filter(([name, value]) => name.startsWith(FILTER_PREFIX) && value !== "")
    .map(([name, value]) => ({ attribute: name.slice(FILTER_PREFIX.length), value }))
    .slice(0, MAX_FILTERS);
}

/** The first day of a month written `YYYY-MM`. */
export function readMonth(text: string): Day | undefined {
  return /^(199\d|2[01]\d\d)-(0[1-9]|1[0-2])$/.test(text) ? `${text}-01` : undefined;
}

export function writeMonth(day: Day): string {
  return day.slice(0, 7);
}

/** The same view of another unit, less the choices that made sense only in this one. */
export function unitHref(params: string, unitId: number): string {
  const next = new URLSearchParams(params);
  next.set("unit", String(unitId));
  for (const name of ["page", "search", "group"]) next.delete(name);
  return `/cohorts?${next}`;
}
