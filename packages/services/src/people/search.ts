import { nearestPage } from "@teachline/domain/paging";
import { type SQL, sql } from "drizzle-orm";
import quickselect from "quickselect";
import { byName } from "./name-order";

export const PAGE_SIZE = 25;

export type Page<Row> = { rows: Row[]; total: number; page: number; pageSize: number };

/** A condition on a row of `people`: their name or staff id holds the text. */
export function matchesSearch(text: string): SQL {
  if (!text) return sql`true`;
  return sql`(strpos(lower(people.name), lower(${text})) > 0 or strpos(lower(people.staff_id), lower(${text})) > 0)`;
}

/** One page of people in name order. */
export function pageByName<Row extends { id: number | null; name: string }>(
  rows: Row[],
  wanted: number,
  pageSize = PAGE_SIZE,
): Page<Row> {
  const page = nearestPage(wanted, rows.length, pageSize);
  const inOrder = (a: Row, b: Row): number => byName(a, b) || (a.id ?? 0) - (b.id ?? 0);
  const [start, end] = [(page - 1) * pageSize, Math.min(page * pageSize, rows.length)];
  // Comparing names is dear, so the page is set apart from those before and after it, and only it is sorted.
  const parted = [...rows];
  if (end < rows.length) quickselect(parted, end, 0, rows.length - 1, inOrder);
  if (start > 0) quickselect(parted, start, 0, end - 1, inOrder);
  return {
    rows: parted.slice(start, end).sort(inOrder),
    total: rows.length,
    page,
    pageSize,
  };
}
