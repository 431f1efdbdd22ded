import type { Term } from "@teachline/domain/terms";
import { LAYOUTS } from "./layouts";
import { EARLIEST_YEAR, MAX_CLASS_SIZE } from "./limits";
import type { Parsed, ReadOptions } from "./read-options";
import { DateOrderSurvey } from "./table/date-order";
import { NumberColumns } from "./table/number-columns";
import { openTable, type TableSource } from "./table/open-table";
import { parseTerm } from "./values/parse-term";

export type TeachingRow = {
  staffId: string;
  term: Term;
  /** The term as the file wrote it. */
  termLabel: string;
  course: string;
  className: string;
  classSize: number;
};

const MAX_YEARS_AHEAD = 2;

export async function readTeaching(
  from: TableSource,
  options: ReadOptions & { termStartMonths: readonly number[] },
): Promise<Parsed<TeachingRow>> {
  const table = await openTable(from, LAYOUTS.teaching, options);
  const staff = table.column("staff_id");
  const terms = table.column("term");
  const courses = table.column("course");
  const classes = table.column("class");
  const sizes = table.column("class_size");
  const numbers = new NumberColumns();
  const orders = new DateOrderSurvey(options);
  const known = new Map<string, Term>();
  const lastYear = Number(options.today.slice(0, 4)) + MAX_YEARS_AHEAD;

  return table.read<TeachingRow>({
    survey(cells, row) {
      numbers.survey(cells, sizes);
      orders.see(terms.peek(cells), row);
    },
    parse(cells, row) {
      const termLabel = terms.required(cells);
      const term =
        known.get(termLabel) ??
        parseTerm(termLabel, options.termStartMonths, () => orders.decide(termLabel, row), options.from1904);
      if (!term) {
        throw terms.fault(
          cells,
          "does not name one term. Write a date in it (2026-09-01), 2026 autumn, or 2026-2027-1.",
          "无法确定是哪个学期。请写成学期内的日期（2026-09-01）、2026秋 或 2026-2027-1。",
        );
      }
      known.set(termLabel, term);
      const year = Number(term.start.slice(0, 4));
      if (year < EARLIEST_YEAR || year > lastYear) {
        throw terms.fault(
          cells,
          `is not between ${EARLIEST_YEAR} and ${lastYear}.`,
          `不在 ${EARLIEST_YEAR} 至 ${lastYear} 年之间。`,
        );
      }
      const classSize = numbers.readCount(cells, sizes);
      if (!Number.isInteger(classSize) || classSize < 1 || classSize > MAX_CLASS_SIZE) {
        throw sizes.fault(
          cells,
          `is not a whole number from 1 to ${MAX_CLASS_SIZE}.`,
          `不是 1 至 ${MAX_CLASS_SIZE} 的整数。`,
        );
      }
      const staffId = staff.requiredId(cells);
      return {
        row,
        staffId,
        term,
        termLabel,
        course: courses.required(cells),
        className: classes.required(cells),
        classSize,
      };
    },
  });
}
