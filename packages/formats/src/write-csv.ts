import Papa from "papaparse";

/** A spreadsheet runs text that starts so, even after spaces and in full width. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/**
 * CSV with CRLF after every row, and no byte-order mark: a download for Excel should add one.
 * Text that would run as a formula gets a leading apostrophe.
 */
export function writeCsv(columns: string[], rows: (string | number | null)[][]): string {
  // Where the list separator is a semicolon, an unquoted one would start a new, unguarded cell.
  const quotes = (value: unknown) => typeof value === "string" && /[;\t]/.test(value);
  return `${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
