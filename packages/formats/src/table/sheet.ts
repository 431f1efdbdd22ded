import type { Limits } from "../limits";

/**
 * Consecutive rows of raw cells, empty rows included. `firstRow` is the number that a spreadsheet shows, and `share`
 * how much of the sheet has been read, from 0 to 1.
 */
export type Batch = { firstRow: number; rows: string[][]; share: number };

/** A cell of a workbook that spans several rows. `position` counts from 0. */
export type Merge = { position: number; firstRow: number; lastRow: number };

/** A grid of text from any kind of file. It can be walked more than once, so nobody holds all its cells. */
export type Sheet = {
  /** Null in a text file, which has a sheet for each delimiter that it might use. */
  name: string | null;
  limits: Limits;
  /** The first rows, where the header is looked for. */
  top: string[][];
  merges?(): Promise<Merge[]>;
  batches(): AsyncIterable<Batch>;
};

/** In any case. A text file's sheets answer to every name. */
export function isNamed(sheet: Sheet, name: string): boolean {
  return sheet.name === null || sheet.name.trim().toLowerCase() === name.trim().toLowerCase();
}
