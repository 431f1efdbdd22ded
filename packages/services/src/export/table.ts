import { writeCsv } from "@teachline/formats/write-csv";

export type Row = Record<string, string | number | null>;

/** An export: its rows come in batches, so that a command can print millions of them in little memory. */
export type Table = { columns: string[]; batches: AsyncIterable<Row[]> | Iterable<Row[]> };

export function cellsOf(row: Row, columns: string[]): Row[string][] {
  return columns.map((column) => row[column] ?? null);
}

export async function* csvText({ columns, batches }: Table): AsyncIterable<string> {
  const header = writeCsv(columns, []);
  yield header;
  for await (const rows of batches) {
    yield writeCsv(
      columns,
      rows.map((row) => cellsOf(row, columns)),
    ).slice(header.length);
  }
}

export async function* jsonText({ batches }: Table): AsyncIterable<string> {
  let separator = "\n";
  yield "[";
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield separator + rows.map((row) => JSON.stringify(row)).join(",\n");
    separator = ",\n";
  }
  yield "\n]\n";
}
