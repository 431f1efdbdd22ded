type Page<Row> = { rows: Row[]; total: number; pageSize: number };

/** All the rows of a paged list, for a download. */
export async function everyRow<Row>(fetchPage: (page: number) => Promise<Page<Row>>): Promise<Row[]> {
  const all: Row[] = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const { rows, total, pageSize } = await fetchPage(page);
    pages = Math.ceil(total / pageSize);
    all.push(...rows);
  }
  return all;
}
