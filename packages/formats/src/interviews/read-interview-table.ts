import type { Day } from "@teachline/domain/calendar";
import { storable } from "@teachline/domain/form/storable";
import { MAX_NOTES_CHARS } from "@teachline/domain/interview";
import { LAYOUTS, layout } from "../layouts";
import type { Parsed, ReadOptions } from "../read-options";
import { openTable, type TableSource } from "../table/open-table";
import { TimeColumn } from "../table/time-column";

export const INTERVIEW_LAYOUT = layout(
  { en: "interviews", zh: "访谈记录" },
  {
    staff_id: `${LAYOUTS.scores.required.staff_id}, teacher, interviewee, 受访者, 访谈对象, 教师`,
    date: `${LAYOUTS.scores.required.date}, 访谈日期, 访谈时间`,
    interviewer: "interviewer id, 访谈人, 访谈者, 访谈人工号",
    notes: "note, text, transcript, 访谈记录, 访谈内容, 记录, 内容",
  },
  {},
);

/** Each person is a staff id, an email address or a name. */
export type InterviewRow = { teacher: string; interviewer: string; day: Day; notes: string };

export async function readInterviewTable(from: TableSource, options: ReadOptions): Promise<Parsed<InterviewRow>> {
  const table = await openTable(from, INTERVIEW_LAYOUT, options);
  const [teachers, interviewers, notes] = [
    table.column("staff_id"),
    table.column("interviewer"),
    table.column("notes"),
  ];
  const dates = new TimeColumn(table.column("date"), options);
  return table.read<InterviewRow>({
    survey: (cells, row) => dates.survey(cells, row),
    parse(cells, row) {
      notes.required(cells, MAX_NOTES_CHARS);
      return {
        row,
        teacher: teachers.requiredId(cells),
        interviewer: interviewers.requiredId(cells),
        day: dates.read(cells, row).day,
        // As written, with its line breaks.
        notes: storable(cells[notes.position] ?? "")
          .trim()
          .slice(0, MAX_NOTES_CHARS),
      };
    },
  });
}
