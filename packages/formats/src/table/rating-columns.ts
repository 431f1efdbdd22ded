import type { KeywordRating, ScaledScore } from "@teachline/domain/form/score-answers";
import { findTarget } from "@teachline/domain/targets";
import { memoize } from "../values/memoize";
import type { Cells, Column } from "./column";
import { NumberColumns } from "./number-columns";

type Name = "keyword" | "score" | "min" | "max";

/** What is rated, the score and its scale. Survey every row before reading any. */
export class RatingColumns {
  private readonly columns: Record<Name, Column>;
  private readonly numbers = new NumberColumns();
  private readonly targetNamed = memoize((text: string) => findTarget(text) ?? null);

  constructor(table: { column(name: Name): Column }) {
    this.columns = {
      keyword: table.column("keyword"),
      score: table.column("score"),
      min: table.column("min"),
      max: table.column("max"),
    };
  }

  survey(cells: Cells): void {
    const { score, min, max } = this.columns;
    for (const column of [score, min, max]) this.numbers.survey(cells, column);
  }

  read(cells: Cells): KeywordRating {
    const { columns, numbers } = this;
    const target = this.targetNamed(columns.keyword.required(cells));
    if (!target) throw columns.keyword.fault(cells, "is not a known keyword or dimension.", "不是已知的关键词或维度。");
    return { target, ...readScore(cells, numbers, columns) };
  }
}

/** A score with the scale that its row gives. */
export function readScore(
  cells: Cells,
  numbers: NumberColumns,
  columns: Record<keyof ScaledScore, Column>,
): ScaledScore {
  const score = numbers.read(cells, columns.score);
  const min = numbers.read(cells, columns.min);
  const max = numbers.read(cells, columns.max);
  if (min >= max) throw columns.min.fault(cells, `is not below the maximum, ${max}.`, `必须小于最高分 ${max}。`);
  if (score < min || score > max) {
    throw columns.score.fault(cells, `is off its scale of ${min} to ${max}.`, `超出量表范围（${min} 至 ${max}）。`);
  }
  return { score, min, max };
}
