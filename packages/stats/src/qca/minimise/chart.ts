import { type Bits, both, either, has, isWithin, meet, members, sizeOf, without } from "./bits";
import type { Deadline } from "./deadline";

/** A prime implicant, and the positive rows that it covers. */
export type Column = { id: number; rows: Bits };

/** The rows still to be covered, and the columns that may cover them, cut down to those rows. */
export type Chart = { open: Bits; columns: Column[] };

export function chartOf(open: Bits, columns: Column[]): Chart {
  const cut: Column[] = [];
  for (const { id, rows } of columns) if (meet(rows, open)) cut.push({ id, rows: both(rows, open) });
  return { open, columns: cut };
}

export function afterTaking({ open, columns }: Chart, taken: Column[]): Chart {
  return chartOf(
    taken.reduce((left, { rows }) => without(left, rows), open),
    columns,
  );
}

/** The widest first, and otherwise in the order given. */
export function widestFirst(columns: Column[]): Column[] {
  const bySize: Column[][] = [];
  for (const column of columns) {
    const size = sizeOf(column.rows);
    if (!bySize[size]?.push(column)) bySize[size] = [column];
  }
  return bySize.reverse().flat();
}

/** Column dominance: some smallest cover does without each column whose rows another covers too. */
export function undominated(columns: Column[], deadline: Deadline): Column[] {
  const kept: Column[] = [];
  for (const column of widestFirst(columns)) {
    deadline.spend(kept.length);
    if (!kept.some(({ rows }) => isWithin(column.rows, rows))) kept.push(column);
  }
  return kept;
}

/** The columns that alone cover some row, and so are in every cover. */
export function essentials({ open, columns }: Chart): Column[] {
  const [once, twice] = [open.map(() => 0), open.map(() => 0)];
  for (const { rows } of columns) {
    for (let at = 0; at < rows.length; at++) {
      twice[at] = (twice[at] as number) | ((once[at] as number) & (rows[at] as number));
      once[at] = (once[at] as number) | (rows[at] as number);
    }
  }
  return columns.filter(({ rows }) => !isWithin(rows, twice));
}

/** The columns of the row that has the fewest. Every cover holds one of them. */
export function fewestChoices({ open, columns }: Chart): Column[] {
  const counts = new Int32Array(open.length * 32);
  for (const { rows } of columns) for (const row of members(rows)) counts[row] = (counts[row] as number) + 1;
  const hardest = members(open).reduce((best, row) =>
    (counts[row] as number) < (counts[best] as number) ? row : best,
  );
  return columns.filter(({ rows }) => has(rows, hardest));
}

/** Parts that share no column, each of which can be covered by itself. */
export function independentParts({ columns }: Chart): Chart[] {
  let parts: Bits[] = [];
  for (const { rows } of columns) {
    const joined = parts.filter((part) => meet(part, rows)).reduce(either, rows);
    parts = [...parts.filter((part) => !meet(part, rows)), joined];
  }
  return parts.map((open) => ({ open, columns: columns.filter(({ rows }) => meet(rows, open)) }));
}
