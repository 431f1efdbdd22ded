import type { Localized } from "@teachline/domain/locale";
import { invalid } from "@teachline/domain/refusal";
import { RowFault, shown } from "../faults";
import type { OpenedFile } from "../file/open-file";
import { MAX_TEXT_CHARS } from "../limits";
import { type Cells, Column } from "../table/column";
import { headingKey, repeatedHeading } from "../table/find-header";
import { NumberColumns } from "../table/number-columns";
import type { Sheet } from "../table/sheet";
import { Table } from "../table/table";
import { findCaseHeader } from "./find-case-header";
import { isMissing, looksNumeric, truthOf } from "./values";

/** `fault` names the first cell that is not a number. Such cells are null, like the missing ones. */
export type CaseColumn = { name: string; values: (number | null)[]; fault: Localized | null };

export type CaseTable = {
  /** From the column of names, or else "row 2" and so on. No two are alike. */
  cases: string[];
  /** The heading of the column of names. */
  caseColumn: string | null;
  columns: CaseColumn[];
  /** Columns that cannot be variables. `reason` is a sentence. */
  leftOut: { name: string; reason: Localized }[];
  /** Says which sheet was read, if none was chosen and others hold something too. */
  sheetNote: Localized | null;
};

export type CaseChoices = { sheet?: string; caseColumn?: string };

type Row = { row: number; cells: Cells };

const CASE_HEADING =
  /^(?:(?:case|unit|college|school|department|country)s?(?:id|name|no)?|id|name|rownames?|unnamed0|(?:案例|单位|院校|学校|院系|部门)(?:名称?|编号)?|名称|编号|序号)$/;
const SUMMARY = /^(?:(?:grand |sub)?totals?|sum|mean|average|合计|总计|小计|平均值?|均值)[:：]?$/i;

/** A table with a row for each case, a column for each variable, and perhaps one that names the cases. */
export async function readCases(file: OpenedFile, choices: CaseChoices = {}): Promise<CaseTable> {
  await file.checkSize();
  const header = findCaseHeader(file.requireSheets(), choices);
  const table = new Table(header, { skipAbove: true });
  const headed = table.otherColumns();
  const twice = headed.find(({ heading }, index) => headed.findIndex((other) => other.heading === heading) < index);
  if (twice) throw repeatedHeading(twice.heading);

  const isHeader = (cells: Cells): boolean => headed.every((column) => column.peek(cells) === column.heading);
  const { rows, problems } = await table.read({ parse: (cells, row) => (isHeader(cells) ? null : { row, cells }) });
  const [problem] = problems;
  if (problem) throw refusalAt(problem.row, problem.text);
  if (rows.length === 0) throw invalid("The file has no cases under its header.", "表头之下没有案例。");

  const isText = (column: Column): boolean => holdsText(column, rows);
  const unheaded = header.headings.flatMap((heading, position) =>
    heading === "" && position < (headed[0]?.position ?? 0) ? new Column("", position) : [],
  );
  const chosen = table.column("case");
  const known = headed.filter(({ heading }) => CASE_HEADING.test(headingKey(heading)));
  // "school" or "unit" may as well head a condition, unless it comes first.
  const naming = [
    ...(chosen.exists ? [chosen] : []),
    ...known.filter(isText),
    ...[...unheaded, ...headed].filter(isText),
    ...known.filter((column) => column === headed[0] && isDistinct(column, rows)),
    ...unheaded.filter((column) => isDistinct(column, rows)),
  ];
  const [names] = naming;
  const cases = caseNames(names, rows);
  const variables = headed.filter((column) => !naming.includes(column));

  const numbers = new NumberColumns();
  for (const { cells } of rows) for (const column of variables) numbers.survey(cells, column);
  return {
    cases,
    caseColumn: names?.heading || null,
    columns: variables.map((column) => readColumn(column, rows, cases, numbers)),
    leftOut: [
      ...headed.filter((column) => column !== names && naming.includes(column)).map(({ heading }) => labels(heading)),
      ...table.dropped.map((position) => neverRead(header.headings[position] ?? "")),
    ],
    sheetNote: choices.sheet === undefined ? noteOtherSheets(file.sheets, header.sheet) : null,
  };
}

function holdsText(column: Column, rows: Row[]): boolean {
  const filled = rows.map(({ cells }) => column.peek(cells)).filter((text) => !isMissing(text));
  // "NO" among countries and "1984" among schools do not make a variable, nor does a typing slip unmake one.
  return 2 * filled.filter((text) => looksNumeric(text) || truthOf(text) !== undefined).length < filled.length;
}

function isDistinct(column: Column, rows: Row[]): boolean {
  const texts = rows.map(({ cells }) => column.peek(cells));
  return texts.every((text) => /^\d+(?:\.0)?$/.test(text)) && new Set(texts).size === rows.length;
}

function caseNames(column: Column | undefined, rows: Row[]): string[] {
  const seen = new Set<string>();
  return rows.map(({ cells, row }) => {
    try {
      const name = column?.optional(cells) || `row ${row}`;
      if (column && SUMMARY.test(name)) {
        throw column.fault(cells, "is a summary, not a case. Remove the row.", "是汇总行而非案例，请删除该行。");
      }
      const distinct = seen.has(name) ? `${name} (row ${row})` : name;
      seen.add(distinct);
      return distinct;
    } catch (fault) {
      throw fault instanceof RowFault ? refusalAt(row, fault.text) : fault;
    }
  });
}

function readColumn(column: Column, rows: Row[], cases: string[], numbers: NumberColumns): CaseColumn {
  let fault: Localized | null = null;
  const values = rows.map(({ cells, row }, index) => {
    try {
      const text = column.optional(cells, MAX_TEXT_CHARS);
      return isMissing(text) ? null : (truthOf(text) ?? numbers.read(cells, column));
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      const name = shown(cases[index] ?? "");
      fault ??= {
        en: `Row ${row}, case "${name}": ${error.text.en} Correct it, or leave the column out.`,
        zh: `第 ${row} 行（案例“${name}”）：${error.text.zh}请更正，或不使用这一列。`,
      };
      return null;
    }
  });
  return { name: column.heading, values, fault };
}

function refusalAt(row: number, text: Localized): Error {
  return invalid(`Row ${row}: ${text.en}`, `第 ${row} 行：${text.zh}`);
}

function noteOtherSheets(sheets: Sheet[], read: Sheet): Localized | null {
  const others = sheets.filter(({ name, top }) => name !== read.name && top.some((cells) => cells.some(Boolean)));
  if (others.length === 0) return null;
  const [name, rest] = [shown(read.name ?? ""), shown(others.map((other) => other.name).join(", "))];
  return {
    en: `The sheet "${name}" was read, and not the others (${rest}). To use another, give its name with the file.`,
    zh: `已读取工作表“${name}”，其余工作表（${rest}）未被读取。如需使用其他工作表，请在提供文件时写明其名称。`,
  };
}

function labels(name: string): CaseTable["leftOut"][number] {
  const reason = {
    en: `The column "${shown(name)}" holds labels, not values, and is left out. To use it, code it as numbers.`,
    zh: `“${shown(name)}”列是文字或编号而非取值，未被使用。如需使用，请编码为数值。`,
  };
  return { name, reason };
}

function neverRead(name: string): CaseTable["leftOut"][number] {
  const reason = {
    en: `The column "${shown(name)}" is left out: it seems to hold passwords, IP addresses or locations. If it does not, rename it.`,
    zh: `“${shown(name)}”列似乎是密码、IP 地址或位置信息，未被读取。如果不是，请重命名该列。`,
  };
  return { name, reason };
}
