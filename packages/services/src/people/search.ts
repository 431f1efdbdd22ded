import { type SQL, sql } from "drizzle-orm";
import { byName } from "./name-order";

export const PAGE_SIZE = 25;

export type Page<Row> = { rows: Row[]; total: number; page: number; pageSize: number };

/** A condition on a row of `people`: their name or staff id holds the text. */
export function matchesSearch(text: string): SQL {
  if (!text) return sql`true`;
  return sql`(strpos(lower(people.name), lower(${text})) > 0 or strpos(lower(people.staff_id), lower(${text})) > 0)`;
}

/** A page past the end gives the last. */
export function nearestPage(wanted: number, total: number, pageSize = PAGE_SIZE): number {
  return Math.max(1, Math.min(wanted, Math.ceil(total / pageSize)));
}

/** One page of people in name order. */
export function pageByName<Row extends { id: number; name: string }>(
  rows: Row[],
  wanted: number,
  pageSize = PAGE_SIZE,
): Page<Row> {
  const page = nearestPage(wanted, rows.length, pageSize);
  const ordered = rows.toSorted((a, b) => byName(a, b) || a.id - b.id);
  return {
    rows: ordered.slice((page - 1) * pageSize, page * pageSize),
    total: rows.length,
    page,
    pageSize,
  };
}
