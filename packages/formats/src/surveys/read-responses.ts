import type { Day } from "@teachline/domain/calendar";
import type { Answers } from "@teachline/domain/form/form";
import type { Identity } from "@teachline/domain/identity";
import type { Localized } from "@teachline/domain/locale";
import { RowFault, Unsettled } from "../faults";
import type { Parsed } from "../read-options";
import type { Cells } from "../table/column";
import { answersReader } from "./answers-reader";
import type { Plan } from "./plan-survey";
import { answerIn } from "./profile-survey";
import { askEach, type SurveySession } from "./survey-session";
import { isWithheld, surveyTimes } from "./survey-times";
import { LEFT_OUT } from "./tool";

export type Response = {
  day: Day;
  answers: Answers;
  /** What the row calls its teacher, the surest first. Empty only if the file has no column for one. */
  teacher: Identity[];
  /** The tool's own id of the response. Only Qualtrics' is unique beyond one survey. */
  responseId: string;
};

/** What one kind of import reads from a row besides. */
export type Extension<More> = {
  readAnswers?(cells: Cells): Answers;
  survey?(cells: Cells): void;
  more(cells: Cells, row: number): More;
};

export const namesTeacher = ({ fields }: Plan): boolean => Boolean(fields.staff_id ?? fields.email ?? fields.teacher);

/** A column of teachers may hold their names, addresses or staff ids. */
export function identitiesOf(value: string): Identity[] {
  const kinds: Identity["kind"][] = value.includes("@")
    ? ["email"]
    : /\d/.test(value)
      ? ["staff-id", "name"]
      : ["name", "staff-id"];
  return kinds.map((kind) => ({ kind, value }));
}

/** Reads the responses that count, and says why it leaves out each of the others. */
export async function readResponses<More>(
  session: SurveySession,
  plan: Plan,
  { readAnswers, survey: surveyMore, more }: Extension<More>,
): Promise<Parsed<Response & More> & { notes: Localized[] }> {
  const { kind, survey, profile, table, fields, bindings } = plan;
  if (kind !== "feedback" && !namesTeacher(plan)) throw noTeacher();
  const { date } = askEach(session, {
    date: (!fields.date || profile.valuesOf(fields.date).some(isWithheld)) && {
      label: { en: "The day on which it was answered", zh: "填写日期" },
      hint: fields.date
        ? {
            en: "The file says 1980-01-01, as the survey kept no dates.",
            zh: "该问卷未记录日期，文件中写的是 1980-01-01。",
          }
        : { en: "The file has no column of dates.", zh: "文件中没有日期列。" },
      input: "date",
      remember: false,
    },
  });
  const fileTimeZone = survey.timeZone ?? session.options.fileTimeZone;
  const times = surveyTimes(fields.date?.column, date, { ...session.options, fileTimeZone });
  const answers = readAnswers
    ? { read: readAnswers, notes: [] }
    : answersReader(session, survey, profile, kind, bindings);
  const ratingIds = bindings.flatMap(({ item }) => (item.type === "rating" ? item.id : []));
  const ids = survey.columns.find(({ role, isOwn }) => role === "response" && isOwn);
  const seen = new Set<string>();

  const teacherIn = (cells: Cells): Identity[] => {
    const { staff_id, email, teacher } = fields;
    const has = (column: typeof email) => column !== undefined && answerIn(survey, column, cells) !== "";
    return [
      ...(staff_id && has(staff_id) ? [{ kind: "staff-id" as const, value: staff_id.column.optionalId(cells) }] : []),
      ...(email && has(email) ? [{ kind: "email" as const, value: email.column.optional(cells) }] : []),
      ...(teacher && has(teacher) ? identitiesOf(teacher.column.optional(cells)) : []),
    ];
  };
  const parsed = await table.read<Response & More>({
    survey(cells, row) {
      times.survey(cells, row);
      surveyMore?.(cells);
    },
    parse(cells, row) {
      const reason = survey.leftOut?.(cells);
      if (reason) return table.ignore(reason);
      const given = answers.read(cells);
      if (!ratingIds.some((id) => typeof given[id] === "number")) return table.ignore(LEFT_OUT.unrated);
      const teacher = teacherIn(cells);
      if (teacher.length === 0 && namesTeacher(plan)) {
        if (survey.tool.id !== "table") return table.ignore(LEFT_OUT.nameless);
        throw new RowFault("The row names no teacher.", "此行未注明教师。");
      }
      const response = {
        day: times.dayOf(cells, row),
        answers: given,
        teacher,
        responseId: ids?.column.peek(cells) ?? "",
      };
      // Two exports that overlap may have been pasted into one file.
      const key = response.responseId && JSON.stringify(response);
      if (key && seen.has(key)) return table.ignore(LEFT_OUT.again);
      seen.add(key);
      return { row, ...response, ...more(cells, row) };
    },
  });
  const zone = survey.timeZone && {
    en: `Times were read in ${survey.timeZone}, which the file names.`,
    zh: `时间按文件注明的时区 ${survey.timeZone} 读取。`,
  };
  return { ...parsed, notes: [...answers.notes, ...(zone ? [zone] : []), ...plan.notes] };
}

function noTeacher(): Unsettled {
  return new Unsettled(
    { choice: "columns", fields: ["staff_id", "email", "teacher"] },
    "No column says which teacher a row is about. Choose the one with their staff id, email or name.",
    "没有哪一列注明各行属于哪位教师。请选择工号、邮箱或姓名所在的列。",
  );
}
