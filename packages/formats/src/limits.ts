export { MAX_FILE_BYTES } from "@teachline/domain/uploads";

/** Rows below the header that hold something. */
export const MAX_ROWS = 1_000_000;
/** Empty rows included. Spreadsheets sometimes save a million of them. */
export const MAX_SHEET_ROWS = 3 * MAX_ROWS;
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
