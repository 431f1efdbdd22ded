/** A table on its way to a spreadsheet. A string stays text whatever it looks like, and null is an empty cell. */
export type Sheet = { columns: string[]; rows: (string | number | null)[][] };
