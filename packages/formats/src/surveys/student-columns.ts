import { nameKey } from "@teachline/domain/name-key";
import type { Cells } from "../table/column";
import { fieldOf } from "./choose-fields";
import type { Survey, SurveyColumn } from "./find-survey";
import { askedFor } from "./headings";
import { answerIn } from "./profile-survey";

const MENTIONS_PERSON = /\b(?:name|e-?mail|student (?:id|number))\b|姓名|名字|邮箱|学号/i;
const MAX_REQUEST_CHARS = 40;
/** Of the private columns, those with one value for each student. An IP address is shared by a whole class. */
const ONE_STUDENT = /email|student(?:id|no|number)|username|token|external|邮[箱件]|学号|用户名|^name$|^姓名$/;

const NOBODY = /^(?:anonymous|anon|none|na|匿名|无)$/;

/** In student feedback, whatever says who answered is private. */
export function withoutStudents(survey: Survey): Survey {
  const isStudents = (column: SurveyColumn): boolean => {
    const { role, isOwn, text } = column;
    if (role !== "question") return role === "email" || role === "name" || (role === "staff-id" && isOwn === true);
    const isAboutCourse = fieldOf(column) !== undefined || /teacher|course|[教老]师|课程/i.test(text);
    return !isAboutCourse && text.length <= MAX_REQUEST_CHARS && MENTIONS_PERSON.test(text);
  };
  return { ...survey, columns: survey.columns.map((one) => (isStudents(one) ? { ...one, role: "private" } : one)) };
}

/**
 * Tells one student's responses from another's, so that five from one student do not pass for five students. It is
 * empty where the file does not say, and must never be stored or shown.
 */
export function studentIn(survey: Survey): (cells: Cells) => string {
  const isName = ({ text }: SurveyColumn): boolean => /^(?:name|姓名)$/.test(askedFor(text));
  const columns = survey.columns.filter(({ role, text }) => role === "private" && ONE_STUDENT.test(askedFor(text)));
  // In a plain table, a column of names beside staff ids is more likely the teacher's.
  const hasStaffIds = survey.columns.some(({ role }) => role === "staff-id");
  const usable = columns.filter((column) => !(hasStaffIds && !column.isOwn && isName(column)));
  return (cells) => usable.map((column) => nameKey(answerIn(survey, column, cells)).replace(NOBODY, "")).join("");
}
