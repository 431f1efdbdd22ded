import { units } from "@teachline/db/schema/people";
import { toLevel } from "@teachline/domain/evidence";
import type { Answers } from "@teachline/domain/form/form";
import type { Plan } from "@teachline/formats/surveys/plan-survey";
import { answerIn } from "@teachline/formats/surveys/profile-survey";
import { identitiesOf, namesTeacher, readResponses } from "@teachline/formats/surveys/read-responses";
import { studentIn } from "@teachline/formats/surveys/student-columns";
import { askEach } from "@teachline/formats/surveys/survey-session";
import { loadMatcher } from "../../people/identities";
import type { ImportSession } from "../format";
import { importResponses } from "../import-responses";
import { toGrade } from "../imported-instrument";
import { type Store, storing } from "../importer";
import { PERSON_QUESTION, personAnswered } from "./ask-person";
import { sortByTeacher } from "./sort-by-teacher";
import { surveyInstrument } from "./survey-instrument";

const NOT_HELD = {
  en: "Students’ answers about teachers whom the roster lacks are not kept. Match those teachers on the Data page, then import the file again.",
  zh: "名册中找不到的教师，其评教回答不会暂存。请在“数据”页匹配这些教师后重新导入。",
};

/** Students' answers about their teachers or, on a form without keywords or a column of teachers, about a unit. */
export async function importSurveyFeedback(session: ImportSession, plan: Plan): Promise<Store> {
  const { survey, fields } = plan;
  const { teacher, course, unit } = await askSubject(session, plan);
  const unitId = unit === undefined ? undefined : Number(unit);
  if (teacher) personAnswered(await loadMatcher(session.context.db), "teacher", teacher);
  const courses = unit ? undefined : fields.course;
  const studentOf = studentIn(survey);
  const parsed = await readResponses(session, plan, {
    more: (cells, row) => ({
      course: course ?? (courses ? courses.column.required(answerIn(survey, courses, cells) ? cells : []) : ""),
      student: studentOf(cells) || `row ${row}`,
    }),
  });
  return storing(parsed, async (scope, rows) => {
    const instrument = await surveyInstrument(scope.tx, plan, "feedback");
    const responses = rows.map((one) => ({
      ...one,
      rows: [one.row],
      answers: onGrades(plan, one.answers),
      teacher: teacher ? identitiesOf(teacher) : one.teacher,
    }));
    const { matched, unmatched, ignored } = await sortByTeacher(scope, responses);
    const aboutUnit = responses.map((one) => ({ ...one, teacherId: null, course: `${unit} ${instrument.id}` }));
    const stored = await importResponses(scope, instrument, unit ? aboutUnit : matched, unitId);
    return {
      ...stored,
      waiting: unmatched.length,
      ignored: [...ignored, ...(stored.ignored ?? [])],
      notes: [...(stored.notes ?? []), ...(unmatched.length > 0 ? [NOT_HELD] : []), ...parsed.notes],
    };
  });
}

async function askSubject(
  session: ImportSession,
  plan: Plan,
): Promise<{ teacher?: string; course?: string; unit?: string }> {
  const isTagged = plan.bindings.some(({ item }) => item.type === "rating" && item.tags?.length);
  if (isTagged || namesTeacher(plan)) {
    return askEach(session, {
      teacher: !namesTeacher(plan) && {
        ...PERSON_QUESTION,
        label: { en: "The teacher whom the whole file is about", zh: "整份文件评价的教师" },
      },
      course: !plan.fields.course && {
        label: { en: "The course that the whole file is about", zh: "整份文件评价的课程" },
        input: "text",
        remember: false,
      },
    });
  }
  const all = await session.context.db.select({ id: units.id, name: units.name }).from(units).orderBy(units.id);
  return askEach(session, {
    unit: {
      label: { en: "The unit that the survey is about", zh: "问卷所属的单位" },
      input: "choice",
      choices: all.map(({ id, name }) => ({ value: String(id), label: { en: name, zh: name } })),
      value: String(session.settings.rootUnitId),
      remember: false,
    },
  });
}

/** Moves the ratings on the file's own scales onto 0-4. */
function onGrades({ bindings }: Plan, answers: Answers): Answers {
  const graded = { ...answers };
  for (const { item, isOwn } of bindings) {
    const score = answers[item.id];
    if (isOwn && item.type === "rating" && typeof score === "number") {
      graded[item.id] = toGrade(toLevel(score, item.scale.min, item.scale.max));
    }
  }
  return graded;
}
