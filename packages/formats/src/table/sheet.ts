/** Consecutive rows of raw cells, empty rows included. `firstRow` is the number that a spreadsheet shows. */
export type Batch = { firstRow: number; rows: string[][] };

/** A grid of text from any kind of file. It can be walked more than once, so nobody holds all its cells. */
export type Sheet = {
  /** The first rows, where the header is looked for. */
  top: string[][];
  batches(): AsyncIterable<Batch>;
};
