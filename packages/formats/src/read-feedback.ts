import type { Day } from "@teachline/domain/calendar";
import type { KeywordRating } from "@teachline/domain/form/score-answers";
import { LAYOUTS } from "./layouts";
import type { Parsed, ReadOptions } from "./read-options";
import { openTable, type TableSource } from "./table/open-table";
import { RatingColumns } from "./table/rating-columns";
import { TimeColumn } from "./table/time-column";

/** One rating by one student. `response` only groups that student's rows. */
export type FeedbackRow = KeywordRating & { staffId: string; day: Day; course: string; response: string };

export async function readFeedback(from: TableSource, options: ReadOptions): Promise<Parsed<FeedbackRow>> {
  const table = await openTable(from, LAYOUTS.feedback, options);
  const staff = table.column("staff_id");
  const dates = new TimeColumn(table.column("date"), options);
  const courses = table.column("course");
  const responses = table.column("response");
  const ratings = new RatingColumns(table);

  return table.read<FeedbackRow>({
    survey(cells, row) {
      dates.survey(cells, row);
      ratings.survey(cells);
    },
    parse: (cells, row) => ({
      row,
      staffId: staff.requiredId(cells),
      day: dates.read(cells, row).day,
      course: courses.required(cells),
      response: responses.requiredId(cells),
      ...ratings.read(cells),
    }),
  });
}
