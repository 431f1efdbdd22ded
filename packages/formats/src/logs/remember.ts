import { detached } from "@teachline/domain/detached";
import type { Cells, Column } from "../table/column";

const MAX_ENTRIES = 100_000;

/** As `memoize`, for the cells of a file that is too large to stay in memory. */
export function remember<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (cell) => {
    const known = values.get(cell);
    if (known !== undefined) return known;
    const text = detached(cell);
    const value = compute(text);
    if (values.size < MAX_ENTRIES) values.set(text, value);
    return value;
  };
}

/** Reads and checks each distinct cell of a column once. */
export function rememberCells<Value>({ position }: Column, read: (cells: Cells) => Value): (cells: Cells) => Value {
  const remembered = remember((cell) => read(Object.assign([], { [position]: cell })));
  return (cells) => remembered(cells[position] ?? "");
}
