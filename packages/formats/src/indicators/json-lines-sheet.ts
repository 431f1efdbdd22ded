import { invalid } from "@teachline/domain/refusal";
import { shown } from "../faults";
import type { OpenedFile } from "../file/open-file";
import type { Sheet } from "../table/sheet";
import { decodeText } from "../values/decode-text";

/** How JSON's null reads in a cell. */
export const NULL = "null";

/** Also true of other JSON, which is then refused for what it is. */
export function isJsonLines({ type, sheets }: OpenedFile): boolean {
  const first = sheets[0]?.top.find((cells) => cells.join("").trim() !== "");
  return type === "text" && /^\s*(?:\[?\s*\{\s*"|[[{]\s*$)/.test(first?.[0] ?? "");
}

/** One object a line, as a sheet whose headings are the first object's keys. Line n is row n + 1, under the headings. */
export async function jsonLinesSheet(file: OpenedFile): Promise<Sheet> {
  const text = (await decodeText(await file.bytes(), file.encoding ?? undefined)) ?? "";
  const records = text.split(/\r\n?|\n/).map((line, at) => (line.trim() === "" ? null : parseLine(file, line, at + 1)));
  const headings = Object.keys(records.find(Boolean) ?? {});
  const cellOf = (value: unknown): string =>
    value === null ? NULL : typeof value === "object" ? "" : String(value ?? "");
  const rows = [headings, ...records.map((record) => (record ? headings.map((key) => cellOf(record[key])) : []))];
  return {
    name: null,
    limits: (file.sheets[0] as Sheet).limits,
    top: rows.slice(0, 1),
    async *batches() {
      yield { firstRow: 1, rows, share: 1 };
    },
  };
}

function parseLine(file: OpenedFile, line: string, number: number): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line);
    if (value?.constructor === Object) return value as Record<string, unknown>;
  } catch {
    // Refused below.
  }
  throw invalid(
    `${shown(file.name)}, line ${number}: this is not a JSON object. JSON Lines has one whole object on each line.`,
    `${shown(file.name)} 第 ${number} 行不是 JSON 对象。JSON Lines 文件的每一行须是一个完整的对象。`,
  );
}
