import { randomUUID } from "node:crypto";
import { readQuestions } from "@teachline/domain/activity/read-questions";
import { readKey } from "@teachline/domain/student-protocol";
import { answerActivity } from "../activity/answer-activity";
import { setActivityOpen } from "../activity/edit-activity";
import { issueActivity, issueInput } from "../activity/issue-activity";
import { listCourses } from "../activity/list-courses";
import { readActivity } from "../activity/read-activity";
import { readCourse } from "../activity/read-course";
import { openCollege } from "./open-college";

export const typed = (text) => readQuestions(text).questions.map(({ question }) => question);

export const POLL = { kind: "poll", typed: typed("1. Unit of current? A. Volt B. Ampere Answer: B") };
export const QUIZ = {
  kind: "quiz",
  typed: [...POLL.typed, ...typed("1. Which conduct? A. Iron B. Wood C. Copper Answer: AC")],
};

/** A college in which the teacher 007 has one course, with its key. */
export async function openClassroom() {
  const college = await openCollege();
  const { context } = college;
  await college.teach("007", "Circuits", "E1");
  const teacher = await college.as("007");
  const [{ id: courseId }] = await listCourses(context, teacher);
  const page = (id = courseId) =>
    readCourse(context, teacher, { courseId: id }, { listeningUrl: "http://127.0.0.1:3000" });
  const { key } = readKey((await page()).joining.code);
  const issueAll = (input) =>
    issueActivity(context, teacher, issueInput.parse({ courseIds: [courseId], title: "Week 1", open: true, ...input }));
  return {
    college,
    context,
    teacher,
    courseId,
    key,
    page,
    issueAll,
    issue: async (input) => (await issueAll(input))[0].id,
    answer: (taskId, answers, more = {}) =>
      answerActivity(context, { key, taskId, submissionId: randomUUID(), answers, ...more }),
    setOpen: (activityId, open) => setActivityOpen(context, teacher, { activityId, open }),
    results: (activityId, whole = false) => readActivity(context, teacher, { activityId, whole }),
  };
}
