import { invalid } from "@teachline/domain/refusal";
import { shown } from "./faults";
import type { OpenedFile } from "./file/open-file";
import { layout } from "./layouts";
import type { Cells, Column } from "./table/column";
import { findHeader, headingKey, repeatedHeading, topRows } from "./table/find-header";
import { NumberColumns } from "./table/number-columns";
import type { Sheet } from "./table/sheet";
import { Table } from "./table/table";

/** A number where the cell is one, else its text; null where it is missing. */
export type Value = number | string | null;

export type LabelledTable = {
  columns: string[];
  target: string;
  rows: { row: number; values: Value[]; label: Value }[];
};

const MISSING = /^(?:|\?|na|n\/a|#n\/a|nan|null)$/i;
const MAX_CELL_CHARS = 1000;

/** Any table with a header. The target is the column named, or else the last. Rows that are only to be predicted may lack it. */
export async function readLabelledTable(
  file: OpenedFile,
  targetHeading?: string,
  { mayLackTarget = false } = {},
): Promise<LabelledTable> {
  await file.checkSize();
  const { sheet, row, headings } = widestRow(file.requireSheets());
  const named = targetHeading ?? headings.findLast(Boolean) ?? "";
  const shape = layout({ en: "labelled", zh: "带标签的" }, {}, { target: "" });
  const lacking = mayLackTarget && !headings.map(headingKey).includes(headingKey(named));
  const table = new Table(findHeader([sheet], shape, { headerRow: row, columns: { target: lacking ? null : named } }), {
    skipAbove: true,
  });
  const [target, columns] = [table.column("target"), table.otherColumns()];
  const keys = columns.map(({ heading }) => headingKey(heading));
  const twice = columns.find((_, index) => keys.indexOf(keys[index] ?? "") !== index);
  if (twice) throw repeatedHeading(twice.heading);

  const numbers = new NumberColumns();
  function read(cells: Cells, column: Column): Value {
    const text = column.optional(cells, MAX_CELL_CHARS);
    if (MISSING.test(text)) return null;
    return /^[+\-−]?[\d.,]*\d[.,]?(?:e[+-]?\d+)?$/i.test(text) && !/(?:\.\d*){2}$/.test(text)
      ? numbers.read(cells, column)
      : text;
  }
  const { rows, problems } = await table.read({
    survey(cells) {
      for (const column of [...columns, target]) numbers.survey(cells, column);
    },
    parse: (cells, row) => ({ row, values: columns.map((column) => read(cells, column)), label: read(cells, target) }),
  });
  const [problem] = problems;
  if (problem) {
    const name = shown(file.name);
    throw invalid(
      `${name}, row ${problem.row}: ${problem.text.en}`,
      `${name} 第 ${problem.row} 行：${problem.text.zh}`,
    );
  }
  return { columns: columns.map(({ heading }) => heading), target: target.heading, rows };
}

/** No heading is known, so the header is the first row with the most cells, under the separator that gives it them. */
function widestRow(sheets: Sheet[]): { sheet: Sheet; row: number; headings: string[] } {
  const width = ({ headings }: { headings: string[] }): number =>
    headings.filter((heading) => heading !== "" && !/[;\t|]/.test(heading)).length;
  const [widest] = sheets.flatMap(topRows).sort((a, b) => width(b) - width(a) || a.row - b.row);
  if (widest && width(widest) >= 2) return widest;
  throw invalid(
    "The file needs a header, with a target and at least one other column.",
    "文件须有表头，包含目标列和至少一列特征。",
  );
}
