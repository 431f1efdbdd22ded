import { nameKey } from "@teachline/domain/name-key";
import type { Refusal } from "@teachline/domain/refusal";
import { fileRefusal, grouped, shown } from "../faults";
import { LAYOUTS, type Layout } from "../layouts";
import { MAX_COLUMNS, MAX_NAME_CHARS } from "../limits";
import { cleanText } from "../values/clean-text";
import type { Sheet } from "./sheet";

export type Header<Name extends string> = {
  sheet: Sheet;
  row: number;
  /** As written, cleaned. Some may be blank. */
  headings: string[];
  positions: Map<Name, number>;
  missing: Name[];
};

/** The first row, in any of the sheets, that names every column that the layout requires. */
export function findHeader<Name extends string>(sheets: Sheet[], layout: Layout<Name>): Header<Name> {
  const header = closestHeader(sheets, layout);
  if (!header) throw fileRefusal("The file is empty.", "文件是空的。");
  if (header.missing.length > 0) throw missingColumns(sheets, layout, header);
  const { headings, positions, row } = header;
  if (headings.findLastIndex(Boolean) >= MAX_COLUMNS) {
    throw fileRefusal(`The file has more than ${grouped(MAX_COLUMNS)} columns.`, `文件超过 ${MAX_COLUMNS} 列。`);
  }
  const overlong = headings.find((heading) => heading.length > MAX_NAME_CHARS);
  if (overlong) {
    throw fileRefusal(
      `The heading "${shown(overlong)}" in row ${row} is longer than ${MAX_NAME_CHARS} characters.`,
      `第 ${row} 行的列名“${shown(overlong)}”超过 ${MAX_NAME_CHARS} 个字符。`,
    );
  }
  const keys = headings.map(headingKey);
  for (const position of positions.values()) {
    if (keys.lastIndexOf(keys[position] ?? "") !== position) throw repeatedHeading(headings[position] ?? "");
  }
  return header;
}

export function repeatedHeading(heading: string): Refusal {
  return fileRefusal(
    `Two columns are headed "${shown(heading)}". Remove or rename one.`,
    `有两列的列名都是“${shown(heading)}”，请删除或重命名其中一列。`,
  );
}

/** Templates mark their headings: `姓名（必填）`, `email (optional)`. */
export function headingKey(heading: string): string {
  return nameKey(heading.replace(/[(（]\s*(?:required|optional|必填|选填|可选)\s*[)）]/i, ""));
}

function closestHeader<Name extends string>(sheets: Sheet[], layout: Layout<Name>): Header<Name> | undefined {
  const required = Object.keys(layout.required) as Name[];
  const spellings = Object.entries({ ...layout.required, ...layout.optional }).map(
    ([name, others]) => [name as Name, `${name},${others}`.split(",").map(nameKey)] as const,
  );
  let closest: Header<Name> | undefined;
  for (const sheet of sheets) {
    for (const [index, cells] of sheet.top.entries()) {
      // A row of bare commas looks like text when it is cut at semicolons.
      if (!cells.some((cell) => /[^\s,;|]/.test(cleanText(cell)))) continue;
      const headings = cells.map(cleanText);
      const keys = headings.map(headingKey);
      const positions = new Map<Name, number>();
      for (const [name, candidates] of spellings) {
        const key = candidates.find((candidate) => keys.includes(candidate));
        if (key) positions.set(name, keys.indexOf(key));
      }
      const missing = required.filter((name) => !positions.has(name));
      if (!closest || missing.length < closest.missing.length) {
        closest = { sheet, row: index + 1, headings, positions, missing };
      }
      if (missing.length === 0) return closest;
    }
  }
  return closest;
}

function missingColumns(sheets: Sheet[], layout: Layout, closest: Header<string>): Refusal {
  const { missing, row, headings } = closest;
  const needed = Object.keys(layout.required);
  const inChinese = (names: string[]): string =>
    names
      .map(
        (name) => `${layout.required[name]?.split(", ").find((heading) => /\p{Script=Han}/u.test(heading))}（${name}）`,
      )
      .join("、");
  const other = Object.values<Layout>(LAYOUTS).find((each) => closestHeader(sheets, each)?.missing.length === 0);
  const found = shown(headings.filter(Boolean).join(", "));
  const hint = other
    ? {
        en: `It looks like a ${other.title.en} file: import it as ${other.title.en}.`,
        zh: `它看起来是${other.title.zh}文件，请按${other.title.zh}导入。`,
      }
    : {
        en: `A ${layout.title.en} file needs a header row with ${needed.join(", ")}; row ${row} has "${found}".`,
        zh: `${layout.title.zh}文件的表头须包含 ${inChinese(needed)}，而第 ${row} 行是“${found}”。`,
      };
  return fileRefusal(
    `The file is missing the ${missing.length > 1 ? "columns" : "column"} ${missing.join(", ")}. ${hint.en}`,
    `文件缺少以下列：${inChinese(missing)}。${hint.zh}`,
  );
}
