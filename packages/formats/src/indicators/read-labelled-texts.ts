import { INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import { INDICATORS, type Indicator, type LabelledText } from "@teachline/domain/indicators";
import type { RowProblem } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import { shown } from "../faults";
import type { OpenedFile } from "../file/open-file";
import { layout } from "../layouts";
import { findHeader, headingKey, topRows } from "../table/find-header";
import { Table } from "../table/table";
import { byName } from "../values/clean-text";
import { isJsonLines, jsonLinesSheet, NULL } from "./json-lines-sheet";

const MAX_TEXT_CHARS = 50_000;
const TITLE = { en: "labelled texts", zh: "标注文本" };
const TEXT = "sentence, content, passage, title, 文本, 句子, 语句, 内容, 正文, 标题";
const LABEL = "indicator, moral indicator, category, class, 标签, 指标, 德育指标, 二级指标, 类别, 分类";

const namesOf = (code: Indicator): string => {
  const names = Object.values(INDICATOR_NAMES[code]).flatMap((name) => [name, name.replace(" and ", " & ")]);
  return names.flatMap((name) => [name, `${code} ${name}`, `${name} ${code}`]).join(",");
};
const findLabel = byName({
  ...(Object.fromEntries(INDICATORS.map((code) => [code, namesOf(code)])) as Record<Indicator, string>),
  none: "null, no indicator, 无, 无指标, 无德育指标",
});

export type TextOptions = {
  /** Keeps a label that is no indicator, instead of refusing it. */
  anyLabel?: boolean;
  /** The heading of the labels, if it is not a usual one. */
  target?: string;
  /** For rows that are only to be predicted. */
  mayLackLabels?: boolean;
  maxTextChars?: number;
};

/** `written` is the label as the file has it, and is blank only under `mayLackLabels`. */
export type LabelledRow<Label extends string = string> = LabelledText<Label> & { row: number; written: string };

/**
 * A column of texts and one of labels, from CSV, xlsx or JSON Lines. A label is an indicator's code, its name in either
 * language, or "none". One bad row refuses the file: a set with holes would be scored as if it were whole.
 */
export function readLabelledTexts(file: OpenedFile): Promise<LabelledRow<Indicator>[]>;
export function readLabelledTexts(file: OpenedFile, options: TextOptions): Promise<LabelledRow[]>;
export async function readLabelledTexts(file: OpenedFile, options: TextOptions = {}): Promise<LabelledRow[]> {
  const { rows, problems } = await surveyLabelledTexts(file, options);
  const [name, [problem]] = [shown(file.name), problems];
  if (problem) {
    const { row, text } = problem;
    throw invalid(
      `${name}, ${isJsonLines(file) ? "line" : "row"} ${row}: ${text.en}`,
      `${name} 第 ${row} 行：${text.zh}`,
    );
  }
  if (rows.length === 0) throw invalid(`${name} has no texts.`, `${name} 中没有文本。`);
  return rows;
}

/** As `readLabelledTexts`, but gives the bad rows beside the good ones. */
export async function surveyLabelledTexts(
  file: OpenedFile,
  options: TextOptions = {},
): Promise<{ rows: LabelledRow[]; problems: RowProblem[] }> {
  const { anyLabel, target, mayLackLabels, maxTextChars = MAX_TEXT_CHARS } = options;
  await file.checkSize();
  const isJson = isJsonLines(file);
  const sheets = isJson ? [await jsonLinesSheet(file)] : file.requireSheets();
  const shape = mayLackLabels
    ? layout(TITLE, { text: TEXT }, { label: LABEL })
    : layout(TITLE, { text: TEXT, label: LABEL }, {});
  const isLacking = (heading: string): boolean =>
    !sheets.flatMap(topRows).some(({ keys }) => keys.includes(headingKey(heading)));
  const chosen = target && { columns: { label: mayLackLabels && isLacking(target) ? null : target } };
  const table = new Table(findHeader(sheets, shape, chosen || {}));
  const [texts, labels] = [table.column("text"), table.column("label")];
  const { rows, problems } = await table.read<LabelledRow>({
    parse(cells, row) {
      const text = texts.required(cells, maxTextChars);
      if (isJson && text === NULL) throw texts.fault(cells, "is not a text.", "不是文本。");
      const written = mayLackLabels ? labels.optionalId(cells) : labels.requiredId(cells);
      const found = written === "" ? "none" : findLabel(written);
      if (!found && !anyLabel) {
        throw labels.fault(
          cells,
          'is not an indicator. Give a code from A1 to D4, an indicator\'s name, or "none".',
          "不是德育指标。请填写 A1 至 D4 的代码、指标名称或“无”。",
        );
      }
      return { row: row - Number(isJson), text, label: found === "none" ? null : (found ?? written), written };
    },
  });
  return { rows, problems: problems.map(({ row, text }) => ({ row: row - Number(isJson), text })) };
}
