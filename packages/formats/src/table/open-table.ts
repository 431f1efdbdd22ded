import { openFile } from "../file/open-file";
import type { Layout } from "../layouts";
import type { ReadOptions } from "../read-options";
import { findHeader } from "./find-header";
import { Table } from "./table";

/** A file's bytes, or something that opens a table under a user's choices. */
export type TableSource = Uint8Array | { table<Name extends string>(layout: Layout<Name>): Promise<Table<Name>> };

export async function openTable<Name extends string>(
  from: TableSource,
  layout: Layout<Name>,
  options: ReadOptions,
): Promise<Table<Name>> {
  if ("table" in from) return from.table(layout);
  const file = await openFile("", from, options.encoding);
  await file.checkSize();
  return new Table(findHeader(file.requireSheets(), layout));
}
