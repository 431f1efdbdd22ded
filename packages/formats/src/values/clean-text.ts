import { stripVTControlCharacters } from "node:util";
import { nameKey } from "@teachline/domain/name-key";

/** Nearly every cell is ASCII or Chinese words with single spaces between them, and skips the slow path. */
const UNTIDY = /[^ -~\u4e00-\u9fff]|^[ '=]| $| {2}/;
// Joiners (U+200C, U+200D) stay: Persian and Indic names need them.
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
/** Letters, digits and the marks inside numbers and ids. The punctuation of Chinese prose stays. */
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ＿＠]|[．－／：＋](?=[0-9０-９])/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** A cell as its writer saw it: no stray or invisible characters, and no guard that kept it text in a spreadsheet. */
export function cleanText(raw: string): string {
  if (!UNTIDY.test(raw)) return raw;
  return stripVTControlCharacters(raw)
    .replace(INVISIBLE, "")
    .replace(/^ +"([^"]*)" *$/, "$1")
    .replace(/\s+/g, " ")
    .trim()
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/^="([^"]*)"$|^'(?=[\d=+\-@])/, "$1")
    .normalize("NFC");
}

export function isBlank(raw: string): boolean {
  return cleanText(raw) === "";
}

/** Finds a value by its own name or by any of its spellings, which are separated by commas. */
export function byName<Value extends string>(spellings: Record<Value, string>): (text: string) => Value | undefined {
  const values = new Map<string, Value>();
  for (const [value, names] of Object.entries<string>(spellings)) {
    for (const name of [value, ...names.split(",")]) values.set(nameKey(name), value as Value);
  }
  return (text) => values.get(text) ?? values.get(nameKey(text));
}
