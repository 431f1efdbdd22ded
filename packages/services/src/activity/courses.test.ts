import { toQuestion } from "@teachline/domain/activity/question";
import { itemsOf } from "@teachline/domain/form/form";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { feedbackOf } from "../testing/import-samples";
import { openClassroom, POLL, QUIZ, typed } from "../testing/open-classroom";
import { overlap } from "../testing/overlap";
import { deleteActivity, reviseActivity, reviseInput, setActivityOpen } from "./edit-activity";
import { addCourse, removeCourse } from "./edit-courses";
import { copyActivity, issueActivity, issueInput } from "./issue-activity";
import { listCourses } from "./list-courses";
import { addQuestions, deleteQuestions, listQuestions, updateQuestion } from "./question-bank";

const filed = (topic, text) => typed(text).map((question) => ({ topic, question }));

test("a course follows its teaching row's size, and outlives the row", async () => {
  const { college, context, teacher, courseId, issue, answer, page } = await openClassroom();
  const poll = await issue(POLL);
  await college.rows("update teaching set class_size = 42");
  expect(await page()).toMatchObject({ classSize: 42, origin: "table" });
  await expect(removeCourse(context, teacher, { courseId })).rejects.toThrow("in the teaching table");
  await college.rows("delete from teaching");
  await answer(poll, { q1: "A" });
  expect(await page()).toMatchObject({ origin: "dropped", activities: [{ responses: 1 }] });
  await college.teach("007", "Circuits", "E1");
  expect(await listCourses(context, teacher)).toMatchObject([{ id: courseId, origin: "table", responses: 1, open: 1 }]);
});

test("a teacher's own course leaves the teaching table alone, and joins a row that comes later", async () => {
  const { college, context, teacher, page } = await openClassroom();
  const course = { name: "Drawing", className: "E1", classSize: 20 };
  const { id } = await addCourse(context, teacher, course);
  await expect(addCourse(context, teacher, { ...course, name: "Circuits" })).rejects.toThrow("already have");
  expect(await college.rows("select from teaching")).toHaveLength(1);
  expect((await page(id)).origin).toBe("own");
  await college.teach("007", "Drawing", "E1", 25);
  expect(await page(id)).toMatchObject({ origin: "table", classSize: 25 });
});

test("last term's course can be read and copied from, but runs nothing new", async () => {
  const { college, context, teacher, courseId, issue, answer, setOpen, page } = await openClassroom();
  const activityId = await issue({ ...POLL, dueOn: "2026-11-30" });
  await answer(activityId, { q1: "A" });
  college.clock.today = "2027-01-05";
  await college.teach("007", "Circuits", "E1");
  const [current, past] = await listCourses(context, teacher);
  expect([current.past, past.past, past.id]).toEqual([false, true, courseId]);
  await expect(issue(POLL)).rejects.toThrow("is over");
  await expect(setOpen(activityId, true)).rejects.toThrow("is over");
  await copyActivity(context, teacher, { activityId, courseIds: [current.id] });
  expect((await page(current.id)).activities).toMatchObject([{ state: "draft", responses: 0, dueOn: null }]);
});

test("polls go to several classes, one for each question, and one is open in a class at a time", async () => {
  const { context, teacher, courseId, issueAll, setOpen, page } = await openClassroom();
  const other = await addCourse(context, teacher, { name: "Circuits", className: "E2", classSize: 20 });
  const issued = await issueAll({ ...QUIZ, kind: "poll", courseIds: [courseId, other.id] });
  const states = async (id) => (await page(id)).activities.map(({ state }) => state);
  await setOpen(issued[1].id, true);
  expect([await states(courseId), await states(other.id)]).toEqual([
    ["closed", "open"],
    ["open", "draft"],
  ]);
  await Promise.all([setOpen(issued[0].id, true), setOpen(issued[1].id, true)]);
  expect((await states(courseId)).sort()).toEqual(["closed", "open"]);
});

test("a quiz draws marked questions of its topic, and keeps them whatever becomes of the bank", async () => {
  const { context, teacher, issue, results } = await openClassroom();
  const questions = [
    ...filed("Units", "1. One A. x B. y Answer: A\n2. Two A. x B. y Answer: B\n3. Unmarked A. x B. y"),
    ...filed("Safety", "1. Other A. x B. y Answer: A"),
  ];
  expect(await addQuestions(context, teacher, { questions })).toEqual({ added: 4, repeated: 0 });
  expect(await addQuestions(context, teacher, { questions })).toEqual({ added: 0, repeated: 4 });
  const ids = (await listQuestions(context, teacher)).map(({ id }) => id);
  await expect(issue({ kind: "quiz", draw: { topic: "Units", count: 3 } })).rejects.toThrow("has 2 that fit");
  await expect(issue({ kind: "quiz", questionIds: [ids[2]] })).rejects.toThrow("“Unmarked” has no right answer");
  const quiz = await issue({ kind: "quiz", draw: { topic: "Units", count: 2 } });
  await updateQuestion(context, teacher, { ...questions[3], questionId: ids[0] });
  await deleteQuestions(context, teacher, { questionIds: ids });
  const asked = itemsOf((await results(quiz)).form).map(toQuestion);
  expect(asked.sort((a, b) => a.text.localeCompare(b.text))).toEqual([questions[0].question, questions[1].question]);
});

test("a colleague can neither see nor use someone's bank", async () => {
  const { college, context, teacher } = await openClassroom();
  await addQuestions(context, teacher, { questions: filed("", "1. Mine") });
  const [{ id }] = await listQuestions(context, teacher);
  const colleague = await college.as("T2");
  const course = await addCourse(context, colleague, { name: "Circuits", className: "E1", classSize: 9 });
  expect(await listQuestions(context, colleague)).toEqual([]);
  const input = issueInput.parse({ courseIds: [course.id], kind: "poll", questionIds: [id] });
  await expect(issueActivity(context, colleague, input)).rejects.toThrow("no such question");
});

test("bad activities are refused with their cause", async () => {
  const { issue } = await openClassroom();
  await expect(issue({ kind: "poll" })).rejects.toThrow("Add a question");
  await expect(issue({ kind: "task", title: undefined })).rejects.toThrow("title");
  await expect(issue({ kind: "task", dueOn: "2026-11-19" })).rejects.toThrow("already passed");
  await expect(issue({ kind: "task", link: "javascript:alert(1)" })).rejects.toThrow("link");
  await expect(issue({ kind: "poll", typed: [{ ...POLL.typed[0], correct: [2] }] })).rejects.toThrow("not one of");
});

test("revising keeps the questions and answers, and deleting removes the answers", async () => {
  const { college, context, teacher, issue, answer, results } = await openClassroom();
  const activityId = await issue({ ...QUIZ, dueOn: "2026-11-20" });
  await answer(activityId, { q1: "B", q2: ["A"] });
  const before = await results(activityId);
  college.clock.today = "2026-11-22";
  await reviseActivity(context, teacher, reviseInput.parse({ activityId, title: "Week 2", dueOn: "2026-11-30" }));
  const after = await results(activityId);
  expect(after).toMatchObject({ title: "Week 2", state: "closed", tally: before.tally });
  expect(itemsOf(after.form)).toEqual(itemsOf(before.form));
  await deleteActivity(context, teacher, { activityId });
  expect(await college.rows("select from activity_responses")).toEqual([]);
});

test("the fifth stage counts this class's feedback, and no other class's", async () => {
  const { college, teacher, page } = await openClassroom();
  await college.rows(`
    with campaign as (
      insert into campaigns (title, instrument_id, instrument_version, audience, unit_id, term, opens_on, closes_on)
      select 'Autumn', id, version, 'classes', 1, '2026-11-01', '2026-11-01', '2026-11-30' from instruments limit 1 returning id),
    class as (
      insert into campaign_classes (campaign_id, name, size) select id, unnest(array['E1', 'E2']), 30 from campaign returning *)
    insert into student_forms (campaign_id, class_id, teacher_id, course, unit_id, expected, link_key, verified, unverified)
    select campaign_id, id, ${teacher.id}, 'Circuits', 1, 30, name, 7, 1 from class`);
  expect((await page()).feedback).toEqual([
    { campaignId: 1, title: "Autumn", closesOn: "2026-11-30", closed: false, responses: 8, expected: 30 },
  ]);
});

test("the fifth stage has the course's imported feedback of its term, out of all its classes", async () => {
  const { college, page } = await openClassroom();
  await college.teach("007", "Circuits", "E2", 12);
  const inTerm = (staffId, course) => feedbackOf(staffId, course).replaceAll("2026-06-10", "2026-11-10");
  const files = [feedbackOf("007", "Circuits"), inTerm("007", "circuits"), inTerm("007"), inTerm("T2", "Circuits")];
  for (const file of files) await college.import("feedback", file);
  const { feedback, classSize } = await page();
  expect(feedback).toMatchObject([{ closesOn: "2026-11-10", closed: true, responses: 5, expected: classSize + 12 }]);
});

test("opening an activity keeps a due date that is being changed at that moment", async () => {
  const { college, teacher, issue } = await openClassroom();
  const activityId = await issue({ ...QUIZ, open: false, dueOn: "2026-11-30" });
  await overlap(
    college,
    (context) => reviseActivity(context, teacher, reviseInput.parse({ activityId, dueOn: "2026-12-15" })),
    (context) => setActivityOpen(context, teacher, { activityId, open: true }),
  );
  expect(await college.rows("select state, due_on::text from activities")).toEqual([
    { state: "open", due_on: "2026-12-15" },
  ]);
});

test.each([
  ["changing an activity", ({ setOpen }, id) => setOpen(id, false)],
  ["opening a new poll", ({ issue }) => issue(POLL)],
])("%s waits for a merge of its teacher, and does not deadlock with it", async (_, change) => {
  const classroom = await openClassroom();
  const { college, teacher, issue } = classroom;
  const id = await issue(POLL);
  await overlap(
    college,
    ({ db }) => db.execute(sql`select from people where id = ${teacher.id} for update`),
    () => change(classroom, id),
    async ({ db }) => expect((await db.execute(sql`select from courses for update skip locked`)).rowCount).toBe(1),
  );
});
