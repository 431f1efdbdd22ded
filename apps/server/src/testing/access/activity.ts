const question = { type: "text", text: "What was unclear?" };
const poll = ({ courseId }) => ({ courseIds: [courseId], kind: "poll", typed: [question] });

export async function prepare({ visitors: { teacher } }) {
  const { id: courseId } = await teacher.mutation("course.add", { name: "Welding", className: "W1", classSize: 30 });
  const [{ id: activityId }] = await teacher.mutation("activity.issue", poll({ courseId }));
  await teacher.mutation("questionBank.add", { questions: [{ question }] });
  const [{ id: questionId }] = await teacher.query("questionBank.list");
  return { courseId, activityId, questionId };
}

const TEACHERS = ["teacher", "colleague"];
const own = (input) => ({ allowed: ["teacher"], input });

export const procedures = {
  "course.list": { allowed: TEACHERS },
  "course.add": { allowed: TEACHERS, input: () => ({ name: "Drawing", className: "W1", classSize: 30 }) },
  "course.read": own(({ courseId }) => ({ courseId })),
  "course.renewKey": own(({ courseId }) => ({ courseId })),
  "questionBank.list": { allowed: TEACHERS },
  "questionBank.add": { allowed: TEACHERS, input: () => ({ questions: [{ question }] }) },
  "questionBank.update": own(({ questionId }) => ({ questionId, question })),
  "questionBank.delete": own(({ questionId }) => ({ questionIds: [questionId] })),
  "activity.issue": own(poll),
  "activity.read": own(({ activityId }) => ({ activityId })),
  "activity.copy": own(({ activityId, courseId }) => ({ activityId, courseIds: [courseId] })),
  "activity.setOpen": own(({ activityId }) => ({ activityId, open: true })),
  "activity.revise": own(({ activityId }) => ({ activityId, title: "Questions" })),
  "activity.delete": own(({ activityId }) => ({ activityId })),
  "course.remove": own(({ courseId }) => ({ courseId })),
};
