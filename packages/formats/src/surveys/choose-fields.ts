import type { Mapping } from "@teachline/domain/import-plan";
import { shown, Unsettled } from "../faults";
import { LAYOUTS } from "../layouts";
import { headingKey } from "../table/find-header";
import { byName, cleanText } from "../values/clean-text";
import type { Survey, SurveyColumn } from "./find-survey";
import { askedFor } from "./headings";
import type { Profile } from "./profile-survey";
import type { SurveyKind } from "./survey-session";
import type { SurveyField } from "./survey-table";
import { isTime } from "./survey-times";
import type { Role } from "./tool";

const LABELS = {
  staff_id: { en: "Teacher’s staff id", zh: "教师工号" },
  email: { en: "Teacher’s email", zh: "教师邮箱" },
  teacher: { en: "Teacher’s name", zh: "教师姓名" },
  date: { en: "Date", zh: "日期" },
  course: { en: "Course", zh: "课程" },
  rater: { en: "Observer", zh: "听课人" },
  source: { en: "Source", zh: "来源" },
  min: { en: "Lowest score", zh: "最低分" },
  max: { en: "Highest score", zh: "最高分" },
};

export type FieldId = keyof typeof LABELS;

const FIELDS: Record<SurveyKind, FieldId[]> = {
  questionnaire: ["staff_id", "email", "teacher", "date"],
  feedback: ["staff_id", "email", "teacher", "course", "date"],
  scores: ["staff_id", "email", "teacher", "date", "rater", "source", "min", "max"],
};

const { required, optional } = LAYOUTS.scores;
const named = byName<Exclude<FieldId, "date">>({
  staff_id: "teacher's staff id, teacher staff id, 任课教师工号, 授课教师工号",
  email: "teacher email, teacher's email, 教师邮箱",
  teacher:
    "teacher name, teacher's name, name of teacher, who is your teacher, which teacher, instructor, " +
    "instructor name, lecturer, tutor, teacher observed, 教师, 老师, 教师姓名, 老师姓名, 任课教师, 任课老师, 授课教师, 授课老师, 任课教师姓名, " +
    "授课教师姓名, 被听课人, 被听课教师, 评价的教师, 评价的老师",
  course: `${LAYOUTS.feedback.required.course}, which course, course title, module, 评价的课程`,
  rater: `${optional.rater}, observer id, observer name, 听课教师, 听课人工号, 督导`,
  source: required.source ?? "",
  min: required.min ?? "",
  max: required.max ?? "",
});

/** The field that a question asks for. */
export function fieldOf({ text, code, role, isOwn }: SurveyColumn): FieldId | undefined {
  if (isOwn || role !== "question") return undefined;
  return named(askedFor(text)) ?? named(askedFor(code ?? ""));
}

/** The columns that say who and when. */
export function chooseFields(survey: Survey, profile: Profile, kind: SurveyKind, mapping: Mapping): SurveyField[] {
  const filled = survey.columns.filter((column) => profile.responses === 0 || profile.valuesOf(column).length > 0);
  const withRole = (role: Role, isOwn: boolean): SurveyColumn[] =>
    filled.filter((column) => column.role === role && Boolean(column.isOwn) === isOwn);
  // Whoever fills in an observation form is the observer.
  const isByObserver = kind === "scores" && survey.tool.id !== "table";
  const person = (role: Role): SurveyColumn[] => [...withRole(role, false), ...withRole(role, true)];
  const [sent, asked] = [withRole("time", true), withRole("time", false)];
  const likely: Partial<Record<FieldId, SurveyColumn[]>> = {
    staff_id: isByObserver
      ? withRole("staff-id", false).filter(({ text }) => !/your|[你您]/i.test(text))
      : person("staff-id"),
    email: isByObserver ? [] : person("email"),
    teacher: isByObserver ? [] : person("name"),
    rater: isByObserver ? [...person("email"), ...person("name")] : [],
    date: [...(kind === "scores" ? [...asked, ...sent] : [...sent, ...asked])].sort(
      (a, b) => +profile.valuesOf(b).some(isTime) - +profile.valuesOf(a).some(isTime),
    ),
  };
  const taken = new Set(Object.values(mapping.columns ?? {}));
  return FIELDS[kind].map((id) => {
    const found = [...filled.filter((column) => fieldOf(column) === id), ...(likely[id] ?? [])];
    const column = found.find(({ label }) => !taken.has(label));
    return { id, label: LABELS[id], column: chosenColumn(survey, mapping, id, column) };
  });
}

/** The user's column for a field, else the one that was found. */
export function chosenColumn(
  { columns }: Survey,
  mapping: Mapping,
  field: string,
  found: SurveyColumn | undefined,
): SurveyColumn | undefined {
  const chosen = mapping.columns?.[field];
  if (chosen === undefined || chosen === null) return chosen === null ? undefined : found;
  const column = columnCalled(columns, chosen);
  if (column && column.role !== "private") return column;
  const need = { choice: "columns" as const, fields: [field] };
  if (!column) throw new Unsettled(need, `No column is headed "${shown(chosen)}".`, `没有名为“${shown(chosen)}”的列。`);
  throw new Unsettled(
    need,
    `The column "${shown(chosen)}" is never read: it seems to say who answered, or from where. If it does not, rename it.`,
    `“${shown(chosen)}”列似乎是答题人的身份或位置信息，不会被读取。如果不是，请重命名该列。`,
  );
}

/** By its label, else its code, else its wording. */
export function columnCalled(columns: SurveyColumn[], name: string): SurveyColumn | undefined {
  const key = headingKey(name);
  const by = (part: "label" | "code" | "text") =>
    columns.find((column) => key && headingKey(column[part] ?? "") === key);
  return columns.find(({ label }) => label === cleanText(name)) ?? by("label") ?? by("code") ?? by("text");
}
