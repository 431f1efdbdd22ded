import { invalid } from "@teachline/domain/refusal";
import { shown } from "./faults";
import type { OpenedFile } from "./file/open-file";
import { layout } from "./layouts";
import { findHeader } from "./table/find-header";
import { NumberColumns } from "./table/number-columns";
import { Table } from "./table/table";

/** `score` is a number where the cell is one, else its text. */
export type AnswerRow = { row: number; learner: string; keyword: string; score: number | string; item?: string };

const ANSWERS = layout(
  { en: "answers", zh: "作答记录" },
  { learner: "learner id, 学习者", keyword: "skill, 关键词, 知识点", score: "correct, 得分" },
  { item: "item id, 题目" },
);

/** Learners' answers in time order. No other column is read. One bad row refuses the file, as predictions go by line. */
export async function readAnswers(file: OpenedFile): Promise<AnswerRow[]> {
  await file.checkSize();
  const table = new Table(findHeader(file.requireSheets(), ANSWERS));
  const [learners, keywords] = [table.column("learner"), table.column("keyword")];
  const [scores, items] = [table.column("score"), table.column("item")];
  const numbers = new NumberColumns();
  const { rows, problems } = await table.read<AnswerRow>({
    survey: (cells) => numbers.survey(cells, scores),
    parse(cells, row) {
      const score = scores.required(cells);
      return {
        row,
        learner: learners.requiredId(cells),
        keyword: keywords.requiredId(cells),
        score: /^[+\-−]?[.,]?\d[\d.,]*(?:e[+-]?\d+)?$/i.test(score) ? numbers.read(cells, scores) : score,
        item: items.optionalId(cells) || undefined,
      };
    },
  });
  const [name, [problem]] = [shown(file.name), problems];
  if (problem) {
    const { row, text } = problem;
    throw invalid(`${name}, row ${row}: ${text.en}`, `${name} 第 ${row} 行：${text.zh}`);
  }
  if (rows.length === 0) throw invalid(`${name} has no answers.`, `${name} 中没有作答记录。`);
  return rows;
}
