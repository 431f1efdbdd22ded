import { lock } from "@teachline/db/locks";
import { MAX_RESPONSES } from "@teachline/domain/activity/activity";
import { checkStructure } from "@teachline/domain/form/check-structure";
import { formSchema } from "@teachline/domain/form/form-schema";
import { expect, test } from "vitest";
import { openClassroom, POLL, QUIZ, typed } from "../testing/open-classroom";
import { renewJoinKey } from "./edit-courses";
import { openCourseDesk } from "./open-course-desk";

const times = (count, call) => Array.from({ length: count }, (_, index) => call(index));

test("students see only open activities, and never a right answer", async () => {
  const { context, key, issue, answer } = await openClassroom();
  const draft = await issue({ ...QUIZ, open: false });
  const quiz = await issue(QUIZ);
  const poll = await issue(POLL);
  const desk = await openCourseDesk(context, key);
  expect(desk.tasks.map(({ id }) => id)).toEqual([poll, quiz]);
  expect(JSON.stringify(desk)).toContain("Copper");
  expect(JSON.stringify(desk)).not.toContain("correct");
  expect(await answer(poll, { q1: "B" })).toEqual({ outcome: "stored" });
  await expect(answer(draft, { q1: "B", q2: ["A"] })).rejects.toThrow("no such activity");
});

test("a task reaches students as a sound form, with its instructions, due date and link", async () => {
  const { context, key, issue } = await openClassroom();
  const questions = [...QUIZ.typed, ...typed("1. 为什么？\n2. [number] Hours?\n3. [rating] Clear?")];
  await issue({
    kind: "task",
    instructions: "先看视频",
    dueOn: "2026-11-30",
    link: "https://example.org/v",
    typed: questions,
  });
  const { forms, tasks } = await openCourseDesk(context, key);
  const form = formSchema.parse(forms[0]);
  expect(checkStructure(form)).toEqual([]);
  expect(form.introduction).toEqual({ zh: "先看视频" });
  expect(tasks).toMatchObject([{ dueOn: "2026-11-30", link: "https://example.org/v" }]);
});

test("a quiz is marked, and a retry gets the first marks even with other answers or after closing", async () => {
  const { issue, answer, results, setOpen } = await openClassroom();
  const quiz = await issue(QUIZ);
  const same = { submissionId: "one" };
  const marks = { q1: true, q2: false };
  const receipts = await Promise.all(times(50, () => answer(quiz, { q1: "B", q2: ["A"] }, same)));
  expect(receipts).toEqual([{ outcome: "stored", marks }, ...times(49, () => ({ outcome: "repeated", marks }))]);
  await answer(quiz, { q1: "B", q2: ["C", "A"] });
  await setOpen(quiz, false);
  expect(await answer(quiz, { q1: "A", q2: ["A", "C"] }, same)).toEqual({ outcome: "repeated", marks });
  expect(await results(quiz)).toMatchObject({
    responses: 2,
    shareRight: 0.75,
    tally: {
      scores: [0, 1, 1],
      items: [
        { answered: 2, right: 2, counts: [0, 2] },
        { answered: 2, right: 1, counts: [2, 0, 1] },
      ],
    },
  });
});

test("a hall answers at once while asking for its desk, and a bad answer fails only its sender", async () => {
  const { college, context, key, issue, answer, results } = await openClassroom();
  const poll = await issue(POLL);
  const good = times(2000, (index) => [answer(poll, { q1: index % 4 ? "B" : "A" }), openCourseDesk(context, key)]);
  const bad = [
    answer(poll, { q1: "Z" }),
    answer(poll, { q1: "\0" }),
    answer(2 ** 40, {}),
    answer(poll, { q1: "A" }, { key: "00000000" }),
  ];
  const refusals = await Promise.allSettled(bad);
  await Promise.all(good.flat());
  expect(refusals.map(({ reason }) => reason.kind)).toEqual(["invalid", "invalid", "not-found", "not-found"]);
  expect((await results(poll)).tally.items[0].counts).toEqual([500, 1500]);
  expect(await college.rows("select count(distinct position)::int from activity_responses")).toEqual([{ count: 2000 }]);
});

test("an answer that is waiting when the activity closes is refused, and told so", async () => {
  const { college, context, issue, answer, results } = await openClassroom();
  const poll = await issue(POLL);
  await answer(poll, { q1: "A" });
  const { late } = await context.db.transaction(async (tx) => {
    await tx.execute("update activities set state = 'closed'");
    const late = answer(poll, { q1: "A" }).catch((error) => error.message);
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => college.rows(waiting)).toHaveLength(1);
    return { late };
  });
  expect(await late).toContain("has closed");
  expect((await results(poll)).responses).toBe(1);
});

test("the due day ends in the institution's time zone, and reopening drops it", async () => {
  const { college, context, key, issue, answer, results, setOpen } = await openClassroom();
  const task = await issue({ kind: "task", dueOn: "2026-11-20" });
  await answer(task, { q1: "A" });
  await college.rows("update settings set time_zone = 'Pacific/Auckland'");
  await expect(answer(task, { q1: "A" })).rejects.toThrow("has closed");
  expect((await openCourseDesk(context, key)).tasks).toEqual([]);
  expect((await results(task)).state).toBe("closed");
  await setOpen(task, true);
  await answer(task, { q1: "B" });
  expect(await results(task)).toMatchObject({ state: "open", dueOn: null, responses: 2 });
});

test("a full activity refuses", async () => {
  const { college, issue, answer } = await openClassroom();
  const poll = await issue(POLL);
  await college.rows(`update activities set responses = ${MAX_RESPONSES - 1}`);
  await answer(poll, { q1: "A" });
  await expect(answer(poll, { q1: "A" })).rejects.toThrow("can take no more");
});

test("a renewed key stops the old one", async () => {
  const { context, teacher, courseId, key, issue, answer, page } = await openClassroom();
  const poll = await issue(POLL);
  await renewJoinKey(context, teacher, { courseId });
  await expect(openCourseDesk(context, key)).rejects.toThrow("No course has this code");
  await expect(answer(poll, { q1: "A" })).rejects.toThrow("no such activity");
  const { joining } = await page();
  expect(joining.loopback).toBe(true);
  await answer(poll, { q1: "A" }, { key: joining.link.split("#")[1] });
});

test("written answers are counted, and a download has them all", async () => {
  const { issue, answer, results } = await openClassroom();
  const id = await issue({ kind: "question", typed: typed("1. Why?\n2. [number] Hours?\n3. [rating] Clear?") });
  await Promise.all(times(70, (index) => answer(id, { q1: `Reason ${index}` })));
  for (const q2 of [1, 1, 4, 9]) await answer(id, { q1: "Reason 0", q2, q3: 5 });
  const { written, tally } = await results(id);
  expect(written.q1.answers.slice(0, 2)).toEqual([
    { answer: "Reason 0", count: 5 },
    { answer: "Reason 69", count: 1 },
  ]);
  expect([written.q1.answers.length, written.q1.distinct, written.q2.median]).toEqual([60, 70, 2.5]);
  expect(tally.items[2]).toMatchObject({ answered: 4, counts: [0, 0, 0, 0, 4] });
  expect((await results(id, true)).written.q1.answers).toHaveLength(70);
});

test.each([
  [{ kind: "task" }, { q1: "A" }, ["flipped-classroom"]],
  [POLL, { q1: "A" }, ["interactive-polling"]],
  [{ ...POLL, kind: "question" }, { q1: "A" }, ["formative-assessment"]],
  [QUIZ, { q1: "A", q2: ["A"] }, ["formative-assessment", "online-quizzes"]],
])("running an activity counts once as platform use (%#)", async (input, answers, keywords) => {
  const { college, issue, answer, setOpen } = await openClassroom();
  const evidence = () => college.rows("select source, target, value from evidence order by target");
  const id = await issue(input);
  await Promise.all(times(2, () => answer(id, answers)));
  for (const open of [false, true]) await setOpen(id, open);
  expect(await evidence()).toEqual([]);
  await Promise.all(times(5, () => answer(id, answers)));
  college.clock.today = "2026-11-21";
  for (const open of [false, true]) await setOpen(id, open);
  await answer(id, answers);
  expect(await evidence()).toEqual(keywords.map((target) => ({ source: "log", target, value: 1 })));
  expect(await college.rows("select from scoring_queue")).toHaveLength(1);
});

test("an import of logs does not hold up a hall", async () => {
  const { college, context, teacher, issue, answer } = await openClassroom();
  const poll = await issue(POLL);
  await Promise.all(times(2, () => answer(poll, { q1: "A" })));
  const { third } = await context.db.transaction(async (tx) => {
    await lock(tx, "logEvidence", [teacher.id]);
    const third = answer(poll, { q1: "A" });
    await Promise.all(times(30, () => answer(poll, { q1: "B" })));
    return { third };
  });
  await third;
  expect(await college.rows("select from log_actions")).toHaveLength(1);
});
