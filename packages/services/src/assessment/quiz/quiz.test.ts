import { itemsOf } from "@teachline/domain/form/form";
import { expect, test } from "vitest";
import { readInstrument } from "../../instrument/read-instrument";
import { evidenceInput, listEvidence } from "../../teacher/list-evidence";
import { openCollege, ROSTER, SCORES_HEADER } from "../../testing/open-college";
import { DATA_PRIVACY as QUIZ } from "./built-in/data-privacy";
import { questionsOf } from "./draw-questions";
import { finishAttempt } from "./finish-attempt";
import { markPaper } from "./mark-paper";
import { readAttempt } from "./read-attempt";
import { startAttempt } from "./start-attempt";

const RIGHT = questionsOf(QUIZ).map(({ options, correct }) => options.find(({ id }) => id === correct[0]).text.en);

/** As someone who knows the first `count` answers by their wording, and leaves the rest blank. */
const knowing = ({ form }, count) =>
  Object.fromEntries(
    itemsOf(form)
      .slice(0, count)
      .map(({ id, options }) => [id, options.find(({ text }) => RIGHT.includes(text.en)).id]),
  );

async function open(staffId = "007") {
  const college = await openCollege({ roster: `${ROSTER}B1,Both,,Arts,teacher;administrator,\n` });
  const actor = await college.as(staffId);
  const call = (service, input) => service(college.context, actor, input);
  const start = async () => call(readAttempt, await call(startAttempt, QUIZ));
  const finish = (attempt, count) => call(finishAttempt, { id: attempt.id, answers: knowing(attempt, count) });
  return {
    college,
    actor,
    call,
    start,
    finish,
    evidence: () => college.rows("select source, target, value from evidence"),
  };
}

test("an attempt shows six questions with no key, is the same for every start, and hides the pool", async () => {
  const { call, start } = await open();
  const [attempt, ...again] = await Promise.all([start(), start(), start()]);
  expect(again).toEqual([attempt, attempt]);
  expect(itemsOf(attempt.form).map(({ options }) => options.map(({ id }) => id).join())).toEqual(
    Array(6).fill("o1,o2,o3,o4"),
  );
  expect(JSON.stringify(attempt)).not.toContain('"correct"');
  expect((await call(readInstrument, QUIZ)).sections).toEqual([]);
});

test("it is marked once, with blanks wrong, and the result still holds no key", async () => {
  const { actor, call, start, finish, evidence } = await open();
  const attempt = await start();
  await Promise.all([finish(attempt, 4), finish(attempt, 4)]);
  await expect(finish(attempt, 6)).rejects.toThrow("already been marked");
  // 75 × (4 − 1.5) / (6 − 1.5)
  expect(await evidence()).toEqual([{ source: "assessment", target: "data-privacy", value: 42 }]);
  const marked = await call(readAttempt, attempt);
  expect(Object.values(marked.result.marks)).toEqual([true, true, true, true, false, false]);
  expect(JSON.stringify(marked)).not.toContain('"correct"');
  const { sittings } = await call(listEvidence, evidenceInput.parse({ teacherId: actor.id }));
  expect(sittings).toMatchObject([{ quizzes: [QUIZ.title], raterName: "" }]);
});

test("an abandoned attempt lapses, the wait still holds, and the retake has every unseen question", async () => {
  const { college, start, finish, evidence } = await open();
  const first = await start();
  college.clock.today = "2026-12-19";
  await expect(finish(first, 6)).rejects.toThrow("run out");
  await expect(start()).rejects.toThrow("again from 2026-12-20");
  college.clock.today = "2026-12-20";
  const asked = [first, await start()].flatMap(({ form }) => itemsOf(form).map(({ text }) => text.en));
  expect(new Set(asked).size).toBe(10);
  expect(await evidence()).toEqual([]);
});

test("an administrator, who can read the key, gets marks and no evidence", async () => {
  const { call, start, finish, evidence } = await open("B1");
  const attempt = await start();
  await finish(attempt, 6);
  expect((await call(readAttempt, attempt)).result).toMatchObject({ counted: false, ratings: [{ score: 75 }] });
  expect(await evidence()).toEqual([]);
});

test("six perfect retakes give a lower and less certain level than the same ratings from six people", async () => {
  const { college, start, finish } = await open();
  for (const day of ["2027-01-01", "2027-02-01", "2027-03-03", "2027-04-03", "2027-05-03", "2027-06-03"]) {
    college.clock.today = day;
    await finish(await start(), 6);
    await college.import("scores", `${SCORES_HEADER}T2,${day},assessment,data-privacy,75,0,100,R${day}`);
  }
  const scores = (await college.scores()).filter(({ level }) => level !== null);
  const [quizzed, reviewed] = ["007", "T2"].map((staffId) => scores.find((row) => row.staff_id === staffId));
  expect(quizzed.level).toBeLessThan(reviewed.level);
  expect(quizzed.high - quizzed.low).toBeGreaterThan(reviewed.high - reviewed.low);
});

test("ratings run from 0 at chance to 75, follow weights, and need four questions", () => {
  const paper = questionsOf(QUIZ).slice(0, 6);
  const right = (items) => Object.fromEntries(items.map(({ id, correct }) => [id, correct[0]]));
  const scores = (items, answers) => markPaper(items, answers).ratings.map(({ score }) => score);
  expect([0, 1, 2, 3, 4, 5, 6].flatMap((count) => scores(paper, right(paper.slice(0, count))))).toEqual([
    0, 0, 8, 25, 42, 58, 75,
  ]);
  expect(scores(paper.slice(0, 3), right(paper))).toEqual([]);
  const heavy = { ...paper[0], type: "multiple", correct: ["a", "b"], tags: [{ keyword: "data-privacy", weight: 3 }] };
  // 75 × (3 − 3/15 − 3/4) / (6 − 3/15 − 3/4), and nothing for half of the right set.
  expect([["a", "b"], ["a"]].flatMap((set) => scores([heavy, ...paper.slice(1, 4)], { [heavy.id]: set }))).toEqual([
    30, 0,
  ]);
});
