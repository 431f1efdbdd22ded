import { MAX_FILE_BYTES } from "@teachline/domain/uploads";

export { MAX_FILE_BYTES };

/** Rows below the header that hold something. */
export const MAX_ROWS = 1_000_000;
/** Spreadsheets sometimes save a million of them. */
export const MAX_EMPTY_ROWS = 2_000_000;
export const MAX_COLUMNS = 200;
export const MAX_ROW_CHARS = 1_000_000;

export const MAX_ID_CHARS = 100;
/** Names of people, units, actions and keywords, and headings. */
export const MAX_NAME_CHARS = 200;
export const MAX_EMAIL_CHARS = 254;
/** Any other cell that is kept. */
export const MAX_TEXT_CHARS = 1000;
export const MAX_CLASS_SIZE = 10_000;
export const MAX_DEPARTMENT_DEPTH = 10;

export const EARLIEST_YEAR = 1990;

export const MAX_ZIP_ENTRIES = 2000;
export const MAX_SHEETS = 500;
/** In any sheet of a workbook, whether or not it holds the table. */
export const MAX_SHEET_COLUMNS = 4000;
/** A workbook keeps each different text once, and they are held while it is read. */
export const MAX_WORKBOOK_STRINGS = 2_000_000;
/** Where the header is looked for. */
export const TOP_ROWS = 100;

/** The limits that a format may raise. `bytes` holds before and after unpacking. */
export type Limits = { bytes: number; rows: number; columns: number; headingChars: number };

export const DEFAULT_LIMITS: Limits = {
  bytes: MAX_FILE_BYTES,
  rows: MAX_ROWS,
  columns: MAX_COLUMNS,
  headingChars: MAX_NAME_CHARS,
};
