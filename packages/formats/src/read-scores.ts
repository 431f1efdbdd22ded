import { type GivenRating, RATING_SOURCES, type RatingSource, type Source } from "@teachline/domain/evidence";
import { LAYOUTS } from "./layouts";
import type { Parsed, ReadOptions } from "./read-options";
import type { Cells, Column } from "./table/column";
import { openTable, type TableSource } from "./table/open-table";
import { RatingColumns } from "./table/rating-columns";
import { TimeColumn } from "./table/time-column";
import { byName } from "./values/clean-text";

export type ScoreRow = GivenRating & { staffId: string };

const sourceNamed = byName<Source>({
  self: "self-assessment, self-assessed, self-evaluation, self-rating, self-report, 自评, 自我评价, 自我评估, 教师自评",
  observation:
    "observations, observed, observer, lesson observation, classroom observation, 观察, 课堂观察, 听课, 听课评价",
  assessment: "assessments, test, exam, 测评, 考核, 评估, 测试",
  interview: "interviews, 访谈, 面谈",
  feedback: "student feedback, 反馈, 学生反馈, 学生评教, 学生评价, 评教",
  log: "logs, 日志, 平台日志",
});

export async function readScores(from: TableSource, options: ReadOptions): Promise<Parsed<ScoreRow>> {
  const table = await openTable(from, LAYOUTS.scores, options);
  const staff = table.column("staff_id");
  const dates = new TimeColumn(table.column("date"), options);
  const sources = table.column("source");
  const ratings = new RatingColumns(table);
  const raters = table.column("rater");

  return table.read<ScoreRow>({
    survey(cells, row) {
      dates.survey(cells, row);
      ratings.survey(cells);
    },
    parse(cells, row) {
      const staffId = staff.requiredId(cells);
      const { day } = dates.read(cells, row);
      const source = readSource(cells, sources);
      return { row, staffId, day, source, ...ratings.read(cells), rater: raters.optionalId(cells) };
    },
  });
}

export function readSource(cells: Cells, column: Column): RatingSource {
  const source = sourceNamed(column.required(cells));
  if (source === "log") {
    throw column.fault(
      cells,
      "is not a rating. Import platform activity as a logs file (staff_id, time, action).",
      "不是评分。平台活动请用日志文件（staff_id、time、action）导入。",
    );
  }
  if (source) return source;
  throw column.fault(
    cells,
    `is not one of ${RATING_SOURCES.join(", ")}.`,
    "应为自评、课堂观察、测评、访谈或学生反馈。",
  );
}
