import type { Mapping } from "@teachline/domain/import-plan";
import { nameKey } from "@teachline/domain/name-key";
import type { Refusal } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import { grouped, shown, Unsettled } from "../faults";
import { columnLabel, type Layout } from "../layouts";
import { cleanText } from "../values/clean-text";
import { isPrivate } from "./private-columns";
import type { Sheet } from "./sheet";

export type Header<Name extends string> = {
  layout: Layout<Name>;
  sheet: Sheet;
  row: number;
  /** As written, cleaned. Some may be blank. */
  headings: string[];
  /** What the preview calls the columns, where the headings are codes, blank or repeated. */
  labels?: string[];
  /** The row by which a mapping is remembered, if it is not `headings`. */
  knownBy?: string[];
  positions: Map<Name, number>;
  /** Required columns, and those that the user named, which the row lacks. */
  missing: Name[];
};

export type HeaderChoices = Pick<Mapping, "headerRow" | "columns">;

/** The first row, in any of the sheets, that names every column that the layout requires. */
export function findHeader<Name extends string>(
  sheets: Sheet[],
  layout: Layout<Name>,
  choices: HeaderChoices = {},
): Header<Name> {
  return checkHeader(closestHeader(sheets, layout, choices), choices);
}

export function checkHeader<Name extends string>(
  header: Header<Name> | undefined,
  choices: HeaderChoices,
): Header<Name> {
  if (!header && choices.headerRow) {
    const row = choices.headerRow;
    throw new Unsettled({ choice: "headerRow" }, `Row ${row} has no headings.`, `第 ${row} 行没有列名。`);
  }
  if (!header) throw invalid("The file is empty.", "文件是空的。");
  const { headings, positions, row, sheet } = header;
  const { columns, headingChars } = sheet.limits;
  if (headings.findLastIndex(Boolean) >= columns) {
    throw invalid(`The file has more than ${grouped(columns)} columns.`, `文件超过 ${columns} 列。`);
  }
  if (header.missing.length > 0) throw missingColumns(header, choices);
  const overlong = headings.find((heading) => heading.length > headingChars);
  if (overlong) {
    throw invalid(
      `The heading "${shown(overlong)}" in row ${row} is longer than ${headingChars} characters.`,
      `第 ${row} 行的列名“${shown(overlong)}”超过 ${headingChars} 个字符。`,
    );
  }
  const keys = headings.map(headingKey);
  for (const [name, position] of positions) {
    const heading = headings[position] ?? "";
    const isChosen = choices.columns?.[name] === heading && headings.lastIndexOf(heading) === position;
    if (!isChosen && keys.lastIndexOf(keys[position] ?? "") !== position) throw repeatedHeading(heading);
  }
  return header;
}

export function repeatedHeading(heading: string): Refusal {
  return invalid(
    `Two columns are headed "${shown(heading)}". Remove or rename one.`,
    `有两列的列名都是“${shown(heading)}”，请删除或重命名其中一列。`,
  );
}

/** Templates mark their headings: `姓名（必填）`, `email (optional)`. */
export function headingKey(heading: string): string {
  return nameKey(heading.replace(/[(（]\s*(?:required|optional|必填|选填|可选)\s*[)）]/i, ""));
}

export type TopRow = { sheet: Sheet; row: number; headings: string[]; keys: string[] };

const topRowsOf = new WeakMap<Sheet, TopRow[]>();

/** The rows that might be a header. Every format looks through them, so they are cleaned once. */
export function topRows(sheet: Sheet): TopRow[] {
  const rows =
    topRowsOf.get(sheet) ??
    sheet.top.flatMap((cells, index) => {
      const headings = cells.map(cleanText);
      // A row of bare commas looks like text when it is cut at semicolons.
      if (!headings.some((heading) => /[^\s,;|]/.test(heading))) return [];
      return { sheet, row: index + 1, headings, keys: headings.map((heading) => heading && headingKey(heading)) };
    });
  topRowsOf.set(sheet, rows);
  return rows;
}

/** The row that lacks the fewest columns. Of several that lack some, the first with the most words. */
export function closestHeader<Name extends string>(
  sheets: Sheet[],
  layout: Layout<Name>,
  { headerRow, columns = {} }: HeaderChoices = {},
): Header<Name> | undefined {
  const fields = Object.entries({ ...layout.required, ...layout.optional }).map(([name, others]) => ({
    name: name as Name,
    chosen: Object.hasOwn(columns, name) ? columns[name] : undefined,
    spellings: `${name},${others}`.split(",").map(nameKey).filter(Boolean),
  }));
  const words = (headings: string[]) => headings.filter((heading) => /^\p{L}\D*$/u.test(heading)).length;
  let closest: Header<Name> | undefined;
  for (const { sheet, row, headings, keys } of sheets.flatMap(topRows)) {
    if (headerRow && row !== headerRow) continue;
    const present = new Set(keys);
    const positions = new Map<Name, number>();
    const place = (chosen: string) => {
      const exact = headings.indexOf(cleanText(chosen));
      return exact >= 0 || !headingKey(chosen) ? exact : keys.indexOf(headingKey(chosen));
    };
    const taken = fields.map(({ chosen }) => (chosen ? place(chosen) : -1));
    for (const [index, { name, chosen, spellings }] of fields.entries()) {
      const position =
        chosen === undefined
          ? spellings.flatMap((key) => (present.has(key) ? keys.indexOf(key) : [])).find((at) => !taken.includes(at))
          : taken[index];
      if (position === undefined || position < 0) continue;
      if (!chosen || !isPrivate(headings[position] ?? "")) positions.set(name, position);
    }
    const missing = fields
      .filter(({ name, chosen }) => !positions.has(name) && (chosen || name in layout.required))
      .map(({ name }) => name);
    const header = { layout, sheet, row, headings, positions, missing };
    // With no column to go by, every row would do, a title included.
    if (missing.length === 0 && positions.size > 0) return header;
    const gain = closest ? closest.missing.length - missing.length || words(headings) - words(closest.headings) : 1;
    if (gain > 0) closest = header;
  }
  return closest;
}

function missingColumns<Name extends string>(header: Header<Name>, { columns = {} }: HeaderChoices): Refusal {
  const { layout, missing, row, headings } = header;
  const need = { choice: "columns", fields: missing as string[] } as const;
  const unknown = missing.map((name) => columns[name]).find(Boolean);
  if (unknown && isPrivate(unknown)) {
    return new Unsettled(
      need,
      `The column "${shown(unknown)}" is never read: it seems to hold passwords, IP addresses or locations. If it does not, rename it.`,
      `“${shown(unknown)}”列似乎是密码、IP 地址或位置信息，不会被读取。如果不是，请重命名该列。`,
    );
  }
  const found = shown(headings.filter(Boolean).join(", "));
  if (unknown) {
    return new Unsettled(
      need,
      `No column is headed "${shown(unknown)}"; row ${row} has "${found}".`,
      `没有名为“${shown(unknown)}”的列，第 ${row} 行是“${found}”。`,
    );
  }
  const needed = Object.keys(layout.required) as Name[];
  const inChinese = (names: Name[]) => names.map((name) => `${columnLabel(layout, name).zh}（${name}）`).join("、");
  return new Unsettled(
    need,
    `The file is missing the ${missing.length > 1 ? "columns" : "column"} ${missing.join(", ")}. A ${layout.title.en} file needs a header row with ${needed.join(", ")}; row ${row} has "${found}".`,
    `文件缺少以下列：${inChinese(missing)}。${layout.title.zh}文件的表头须包含 ${inChinese(needed)}，而第 ${row} 行是“${found}”。`,
  );
}
