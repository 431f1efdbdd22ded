import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { nameKey } from "@teachline/domain/name-key";
import { type SQL, sql } from "drizzle-orm";
import { PAGE_SIZE, type Page, pageByName } from "./search";

/** `all` gives every row on one page, for a download. */
type Paging = { page: number; all?: boolean; search?: string };
type Columns = { ids: number[] | null; names: string[]; texts: string[][] };

/**
 * One page in name order of a list whose rows are dear to make. `listed` selects only an `id`, a `name` and, if it may be
 * searched, an array of `texts`; equal names stay in its order. `read` makes the rows of some ids.
 */
export async function pageOfIds<Row extends { id: number }>(
  db: Database,
  listed: SQL,
  { page, all, search = "" }: Paging,
  read: (ids: number[]) => Promise<Row[]>,
): Promise<Page<Row>> {
  const wanted = nameKey(search);
  const { ids, names, texts } = only(
    await select<Columns>(
      db,
      // As columns, which the driver reads several times as fast as rows.
      sql`select to_json(array_agg(id)) as ids, to_json(array_agg(name)) as names, ${wanted ? sql`to_json(array_agg(texts))` : null} as texts
          from (${listed}) listed`,
    ),
  );
  const found = (ids ?? [])
    .map((_, place) => ({ id: place, name: names[place] as string }))
    .filter(({ id: place }) => !wanted || texts[place]?.some((text) => nameKey(text).includes(wanted)));
  const paged = pageByName(found, page, all ? found.length + 1 : PAGE_SIZE);
  const shown = paged.rows.map(({ id: place }) => ids?.[place] as number);
  const rows = new Map((await read(shown)).map((row) => [row.id, row]));
  return { ...paged, rows: shown.flatMap((id) => rows.get(id) ?? []) };
}
