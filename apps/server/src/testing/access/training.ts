import { addRatedTeachers } from "../roles/add-rated-teachers";
import { ADMINISTRATOR, aboutTeacher, aboutUnit, SEES_TEACHER, SEES_UNIT } from "./roles";

const TEACHERS = ["teacher", "colleague"];
const HEADS = ["head", "otherHead", "administrator"];
const run = (course) => ({ entryId: course.id, startsOn: "2026-11-20", endsOn: "2026-11-20", seats: 5, hours: 2 });
const goal = { target: "tool-use", level: 60, dueOn: "2027-06-01" };

export async function prepare({ college, visitors, teacherId }) {
  const catalogue = await visitors.administrator.query("training.catalogue");
  const [course, resource] = ["course", "resource"].map((kind) => catalogue.find((entry) => entry.kind === kind));
  const { id: runId } = await visitors.administrator.mutation("training.saveRun", run(course));
  const { id: spareId } = await visitors.administrator.mutation("training.saveRun", run(course));
  await visitors.teacher.mutation("training.saveGoal", goal);
  await visitors.teacher.mutation("training.enrol", { runId: spareId });
  const participants = (await addRatedTeachers(college, 10, ["2026-02-10", "2026-05-10"])).slice(5);
  const completed = participants.map((staffId) => `${staffId},${course.code},2026-03-01,2026-03-05\n`);
  await college.import("training", `staff_id,training,start_date,end_date\n${completed.join("")}`);
  return { course, resource, runId, spareId, plan: await visitors.teacher.query("training.plan", { teacherId }) };
}

const inRun =
  (as) =>
  ({ runId, teacherId }) => ({ runId, teacherIds: [teacherId], as });

export const procedures = {
  "training.catalogue": { allowed: [...TEACHERS, ...HEADS] },
  "training.advice": { allowed: TEACHERS },
  "training.plan": { allowed: SEES_TEACHER, input: aboutTeacher },
  "training.needs": { allowed: SEES_UNIT, input: aboutUnit },
  "training.attendees": { allowed: HEADS, input: ({ runId }) => ({ runId }) },
  "training.hours": { allowed: SEES_UNIT, input: ({ unitId }) => ({ unitId, year: 2026 }) },
  "training.effect": { allowed: SEES_UNIT, input: ({ unitId, course }) => ({ unitId, of: course.id }) },
  "training.saveEntry": { allowed: ADMINISTRATOR, input: ({ course }) => course },
  "training.archiveEntry": { allowed: ADMINISTRATOR, input: ({ course }) => ({ id: course.id, archived: false }) },
  "training.saveRun": { allowed: ADMINISTRATOR, input: ({ course }) => run(course) },
  "training.saveGoal": { allowed: TEACHERS, input: () => goal },
  "training.deleteGoal": { allowed: ["teacher"], input: ({ plan }) => ({ id: plan.goals[0].id }) },
  "training.offerMentoring": { allowed: TEACHERS, input: () => ({ keywords: ["screencasting"] }) },
  "training.enrol": { allowed: TEACHERS, input: ({ runId }) => ({ runId }) },
  "training.study": { allowed: TEACHERS, input: ({ resource }) => ({ entryId: resource.id, done: true }) },
  "training.withdraw": { allowed: ["teacher"], input: ({ plan }) => ({ id: plan.enrolments[0].id }) },
  "training.assign": { allowed: SEES_UNIT, input: inRun("enrolled") },
  "training.markAttendance": { allowed: SEES_UNIT, input: inRun("completed") },
  "training.cancelRun": { allowed: ADMINISTRATOR, input: ({ spareId }) => ({ runId: spareId }) },
};
