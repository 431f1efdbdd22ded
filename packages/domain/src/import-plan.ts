import type { Localized } from "./locale";

export const IMPORT_KINDS = [
  "roster",
  "teaching",
  "scores",
  "logs",
  "feedback",
  "questionnaire",
  "interviews",
  "catalogue",
  "training",
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Every choice that a user can make about how a file is read. What is left out is found in the file. */
export type Mapping = {
  format?: string;
  encoding?: string;
  sheet?: string;
  /** As a spreadsheet numbers it. */
  headerRow?: number;
  dateOrder?: DateOrder;
  /** The zone of times that have no offset. */
  timeZone?: string;
  /** Each field's heading, or null to read it from no column. */
  columns?: Record<string, string | null>;
  /** Answers to the format's questions, by name. */
  settings?: Record<string, string>;
};

/** A format's own setting, such as the year, the instrument or what a label is worth. */
export type Question = {
  name: string;
  label: Localized;
  hint?: Localized;
  input: "text" | "number" | "date" | "choice";
  choices?: { value: string; label: Localized }[];
  /** The answer in use: the user's, a remembered one or the default. */
  value: string | null;
  /** The file cannot be imported until it is answered. */
  needed: boolean;
  /** False for an answer that holds for one file only, such as its year. */
  remember?: boolean;
};

export type Field = { id: string; label: Localized; required: boolean; heading: string | null };

/** How a file was read, as far as the reading got. */
export type Reading = {
  kind: ImportKind | null;
  format: { id: string; name: Localized } | null;
  /** The formats that the file could be read as, likeliest first. */
  formats: { id: string; name: Localized; kinds: ImportKind[] }[];
  /** Null unless the file is text. */
  encoding: string | null;
  /** Empty unless the file is a workbook. */
  sheets: string[];
  sheet: string | null;
  headerRow: number | null;
  headings: string[];
  /** Under `headings`. Empty where rows may be students'. Passwords, addresses and locations are blank. */
  sampleRows: { row: number; cells: string[] }[];
  /** Headings of the columns that are dropped unread. */
  dropped: string[];
  fields: Field[];
  /** Whether the file has dates, so that the next two matter. */
  hasDates: boolean;
  /** Null when no date depended on it. */
  dateOrder: DateOrder | null;
  timeZone: string;
  questions: Question[];
  /** What was taken from an earlier import: `kind`, a key of `Mapping`, `columns.ID` or `settings.NAME`. */
  remembered: string[];
  /** Reads the file the same way when it is passed back. */
  mapping: Mapping;
};

/** The choice that would let a stopped reading go on. */
export type Need =
  | { choice: "kind"; kinds: ImportKind[] }
  | { choice: "format" | "encoding" | "sheet" | "headerRow" | "dateOrder" | "timeZone" }
  | { choice: "columns"; fields: string[] }
  | { choice: "settings"; names: string[] };

export type Stop = {
  text: Localized;
  /** Null when no choice can help, as with a damaged file. */
  need: Need | null;
  /** Set when the file seems to be of another kind. */
  looksLike?: { kind: ImportKind; format: string };
};

/** Rows left out on purpose. */
export type Ignored = { reason: Localized; count: number };

/** `share` is of the present step, from 0 to 1, or null when it is not known. */
export type ImportProgress = { step: "checking" | "reading" | "storing"; rows: number; share: number | null };

export function countIgnored(ignored: Ignored[]): number {
  return ignored.reduce((sum, { count }) => sum + count, 0);
}
