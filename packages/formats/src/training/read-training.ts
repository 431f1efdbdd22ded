import type { Day } from "@teachline/domain/calendar";
import type { Parsed, ReadOptions } from "../read-options";
import type { Cells, Column } from "../table/column";
import { NumberColumns } from "../table/number-columns";
import { openTable, type TableSource } from "../table/open-table";
import { TimeColumn } from "../table/time-column";
import { readHours, readKeywordList } from "./cells";
import { TRAINING_LAYOUT } from "./layouts";

/** Training that a teacher has completed. `training` is a code or title of the catalogue, or else outside training. */
export type TrainingRow = {
  staffId: string;
  training: string;
  enrolledOn: Day | null;
  startsOn: Day | null;
  endsOn: Day;
  hours: number | null;
  keywords: string[];
};

export async function readTraining(from: TableSource, options: ReadOptions): Promise<Parsed<TrainingRow>> {
  const table = await openTable(from, TRAINING_LAYOUT, options);
  const [enrolled, starts, hours] = [table.column("enrolled_on"), table.column("start_date"), table.column("hours")];
  const dated = (column: Column) => ({ column, times: new TimeColumn(column, options) });
  const dates = { enrolled: dated(enrolled), start: dated(starts), end: dated(table.column("end_date")) };
  const dayIn = ({ column, times }: typeof dates.end, cells: Cells, row: number): Day | null =>
    column.peek(cells) ? times.read(cells, row).day : null;
  const numbers = new NumberColumns();
  return table.read<TrainingRow>({
    survey(cells, row) {
      numbers.survey(cells, hours);
      for (const { times } of Object.values(dates)) times.survey(cells, row);
    },
    parse(cells, row) {
      const endsOn = dates.end.times.read(cells, row).day;
      const [enrolledOn, startsOn] = [dayIn(dates.enrolled, cells, row), dayIn(dates.start, cells, row)];
      if (startsOn && startsOn > endsOn) throw starts.fault(cells, "is after the end date.", "晚于结束日期。");
      if (enrolledOn && enrolledOn > endsOn) throw enrolled.fault(cells, "is after the end date.", "晚于结束日期。");
      return {
        row,
        staffId: table.column("staff_id").requiredId(cells),
        training: table.column("training").required(cells),
        enrolledOn,
        startsOn,
        endsOn,
        hours: hours.peek(cells) ? readHours(cells, hours, numbers) : null,
        keywords: readKeywordList(cells, table.column("keywords")),
      };
    },
  });
}
