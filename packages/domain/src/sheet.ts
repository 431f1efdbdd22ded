/** A table on its way to a spreadsheet. A string stays text whatever it looks like, and null is an empty cell. */
export type Sheet = { columns: string[]; rows: (string | number | null)[][] };

/** A computed figure for a cell, without the digits that would claim too much. */
export function figureCell(value: number | null | undefined, decimals = 2): number | null {
  return value === null || value === undefined ? null : Number(value.toFixed(decimals));
}
