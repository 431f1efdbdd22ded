import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { erasePerson } from "../erasure/erase-person";
import { mergePeople } from "../people/merge/merge-people";
import { openCollege, ROSTER } from "../testing/open-college";
import { grading, publishFeedback } from "../testing/publish-feedback";
import { listFeedbackReports } from "./list-feedback-reports";
import { readFeedbackReport } from "./read-feedback-report";

const MIXED = grading(1, 2, 2, 2, 3);
const times = (count, answers) => Array(count).fill(answers).flat();
const names = (rows) => rows.map(({ name }) => name);

test("a report weights the items, turns reversed ones round and leaves out what did not apply", async () => {
  const college = await openCollege();
  const answers = [
    { clear: 4, dull: 4, fair: 4, hours: 1, devices: ["phone", "laptop"] },
    { clear: 4, dull: 1, fair: 2, hours: 2, devices: ["phone"] },
    { clear: 3, dull: 1, fair: 2, hours: 3, devices: ["phone"] },
    { clear: 3, dull: 2, fair: 1, hours: 4, devices: ["phone"] },
    { clear: 2, dull: 2, fair: 1, hours: 5, devices: ["laptop"] },
    { clear: 2, dull: 2, fair: "n/a" },
  ];
  const { turnout, figures } = await (await publishFeedback(college, [["007", "Welding", answers]])).report("007");

  expect(turnout).toMatchObject({ responses: 6, asked: 40, rate: 6 / 40 });
  // The items' means are 3, 2 and 2, with the weights 2, 1 and 1. The students' own are 3, 3.25, 2.75, 2.25, 1.75
  // and 2, whose variance is 0.35, and t is 1.4759: 25 * 1.4759 * √(0.35 / 6) = 8.9.
  expect(figures.overall).toEqual({ value: 62.5, low: 53.6, high: 71.4, band: 60 });
  const [lesson, marking] = figures.indicators;
  expect(lesson).toMatchObject({ stage: "in-class", weight: 0.75, score: { value: 66.7, band: 60 } });
  expect(marking).toMatchObject({ weight: 0.25, alpha: null, score: { value: 50, band: 40 } });
  expect(lesson.items[1].ratings).toEqual({ count: 6, notApplicable: 0, grades: [1, 0, 3, 2, 0], mean: 2, median: 2 });
  expect(marking.items[0].ratings).toMatchObject({ count: 5, notApplicable: 1 });
  // The variances are 0.8 and 1.2, and the covariance -0.2.
  expect(lesson.alpha).toBeCloseTo(2 * (1 - 2 / 1.6), 9);
  expect(figures.uniformShare).toBe(1 / 5);
  expect(figures.choices).toMatchObject([{ answered: 5, options: [{ count: 4 }, { count: 2 }] }]);
  expect(figures.numbers).toMatchObject([{ answered: 5, mean: 3, standardDeviation: Math.sqrt(2.5) }]);
});

test("the table by student group pools all of a group's ratings", async () => {
  const college = await openCollege();
  const inYear = (year, answers) => answers.map((one) => ({ ...one, year }));
  const answers = [...inYear("first", grading(4, 4, 4, 4, 0)), ...inYear("second", times(3, MIXED))];
  const { figures } = await (await publishFeedback(college, [["007", "Welding", answers]])).report("007");
  expect(figures.groups[0].rows).toMatchObject([
    { id: "first", students: 5, weight: 0.25, shares: [0.2, 0, 0, 0, 0.8] },
    { id: "second", students: 15, weight: 0.75, shares: [0, 0.2, 0.6, 0.2, 0] },
  ]);
});

test("an open campaign shows only its count, and a closed one nothing of four answers", async () => {
  const college = await openCollege();
  const classes = [
    ["007", "Welding", MIXED],
    ["T2", "Cutting", grading(0, 0, 0, 0)],
  ];
  const campaign = await publishFeedback(college, classes, { close: false });
  expect(await campaign.report("H1")).toMatchObject({
    figures: null,
    turnout: { answered: 9 },
  });
  expect(await campaign.rollUp("H1", "teachers")).toEqual([]);

  await campaign.close();
  expect(await campaign.report("T2")).toMatchObject({ figures: null, turnout: { answered: 4, responses: 0 } });
  const { figures } = await campaign.report("H1");
  expect(figures.overall.value).toBe(50);
  expect(await campaign.rollUp("H1", "teachers")).toMatchObject([
    { staffId: "007", score: { value: 50 } },
    { staffId: "T2", score: null },
  ]);
});

test("a teacher reads their own report, a head their part of the tree, and an administrator all", async () => {
  const college = await openCollege();
  const classes = [
    ["T2", "Safety", MIXED],
    ["007", "Welding", grading(4, 4, 4, 4, 4)],
    ["T4", "Safety", grading(0, 0, 0, 0, 0)],
  ];
  const { report, rollUp, campaignId } = await publishFeedback(college, classes);
  const [seven, arts] = [await college.id("007"), await college.unit("Arts")];

  expect(await report("007")).toMatchObject({
    scope: { teacher: { id: seven }, units: [] },
  });
  expect([await rollUp("007", "teachers"), await rollUp("007", "units")]).toEqual([[], []]);
  expect(names(await rollUp("007", "courses"))).toEqual(["Welding"]);
  expect((await report("007", { course: "Safety" })).figures).toBeNull();
  expect((await report("H1", { teacherId: seven })).figures.overall.value).toBe(100);
  expect((await report("H1", { course: "Safety" })).figures.overall.value).toBe(50);
  expect((await report("A1", { course: "Safety" })).figures.overall.value).toBe(25);
  expect(names(await rollUp("H1", "teachers"))).toEqual(["Teacher Seven", "Teacher Two"]);
  expect(await rollUp("H1", "courses")).toMatchObject([{ name: "Safety", responses: 5 }, { name: "Welding" }]);
  expect(names(await rollUp("A1", "teachers", { search: "t4" }))).toEqual(["Teacher Four"]);
  expect({ units: await rollUp("A1", "units"), courses: await rollUp("A1", "courses") }).toMatchObject({
    units: [
      { name: "Arts", score: { value: 0 } },
      { name: "Engineering", score: { value: 75 } },
    ],
    courses: [
      { name: "Safety", responses: 10 },
      { name: "Welding", responses: 5 },
    ],
  });

  const refused = [
    ["T2", { teacherId: seven }],
    ["H2", { teacherId: seven }],
    ["H1", { unitId: arts }],
    ["T3", {}],
  ];
  for (const [staffId, scope] of refused)
    await expect(report(staffId, scope)).rejects.toMatchObject({ kind: "not-found" });
  await expect(report("T4", { unitId: arts })).rejects.toMatchObject({ kind: "forbidden" });
  const listed = async (staffId) => listFeedbackReports(college.context, await college.as(staffId));
  expect([await listed("007"), await listed("T3")]).toMatchObject([[{ campaignId, own: true }], []]);
});

test("a pool of two courses counts for its teacher, and towards neither course", async () => {
  const college = await openCollege();
  const { report, rollUp } = await publishFeedback(college, [
    ["007", "Welding", grading(4, 4, 4)],
    ["007", "Cutting", grading(0, 0, 0)],
  ]);
  expect(await report("007")).toMatchObject({
    figures: { overall: { value: 50 } },
  });
  expect(await rollUp("007", "courses")).toMatchObject([{ score: null }, { score: null }]);
  expect((await report("007", { course: "Welding" })).figures).toBeNull();
});

test("answers without a code are reported apart, and compared with nothing", async () => {
  const college = await openCollege();
  const campaign = await publishFeedback(college, [["007", "Welding", MIXED]], { close: false, openLinks: true });
  const [{ id, link_key }] = await college.rows("select id, link_key from student_forms");
  for (const answers of grading(4, 4, 4, 4, 4, 4)) await campaign.send(link_key, id, answers, randomUUID());
  await campaign.close();
  expect(await campaign.report("007")).toMatchObject({
    turnout: { responses: 5, apart: 6 },
    figures: { overall: { value: 50 } },
  });
  expect(await campaign.report("007", { unverified: true })).toMatchObject({
    turnout: { responses: 6 },
    figures: { overall: { value: 100 }, comparedWithUnit: null },
  });
});

test("a teacher is compared with their unit only once three of its teachers have results", async () => {
  const pair = [
    ["007", "Welding", times(6, grading(3, 4, 4, 4, 4))],
    ["T2", "Cutting", times(6, MIXED)],
  ];
  const two = await publishFeedback(await openCollege(), pair);
  expect((await two.report("007")).figures.comparedWithUnit).toBeNull();

  const college = await openCollege();
  await college.import("roster", "staff_id,name,department,role\nT5,Teacher Five,Engineering > Welding,teacher");
  const three = await publishFeedback(college, [...pair, ["T5", "Brazing", times(6, MIXED)]]);
  expect((await three.report("007")).figures.comparedWithUnit).toMatchObject({
    name: "Welding",
    score: { value: 65 },
    difference: { verdict: "higher" },
  });
});

test("a head's unit is compared with no unit that they do not follow", async () => {
  const college = await openCollege();
  const { report } = await publishFeedback(college, [
    ["007", "Welding", MIXED],
    ["T4", "Drawing", MIXED],
  ]);
  const unitId = await college.unit("Engineering");
  expect((await report("H1", { unitId })).figures.comparedWithUnit).toBeNull();
  expect((await report("A1", { unitId })).figures.comparedWithUnit).toMatchObject({ name: "Institution" });
});

test("a rise since last term is clear in a large class, and not in a small one", async () => {
  const college = await openCollege({ today: "2026-05-20" });
  const run = (answers) =>
    publishFeedback(college, [
      ["007", "Welding", times(8, answers)],
      ["T2", "Cutting", answers],
    ]);
  const spring = await run(MIXED);
  college.clock.today = "2026-11-20";
  const autumn = await run(grading(2, 2, 3, 3, 4));
  expect((await spring.report("007")).figures.comparedWithLastTerm).toBeNull();
  expect((await autumn.report("007")).figures.comparedWithLastTerm).toMatchObject({
    campaignId: spring.campaignId,
    score: { value: 50 },
    difference: { verdict: "higher" },
  });
  expect((await autumn.report("T2")).figures.comparedWithLastTerm.difference.verdict).toBe("unclear");
});

test("imported ratings between two grades count at the nearer, and are averaged exactly", async () => {
  const college = await openCollege();
  const rows = [1, 2, 3, 4, 5].map((student) => `007,2026-11-01,Welding,${student},slide-design,7,0,10`);
  await college.import("feedback", ["staff_id,date,course,response,keyword,score,min,max", ...rows].join("\n"));
  const actor = await college.as("007");
  const [{ campaignId }] = await listFeedbackReports(college.context, actor);
  const { figures, turnout } = await readFeedbackReport(college.context, actor, { campaignId });
  expect(turnout.rate).toBeNull();
  expect(figures.indicators[0].items[0].ratings.grades).toEqual([0, 0, 0, 5, 0]);
  // Five equal answers still leave room for doubt.
  expect(figures.overall).toEqual({ value: 70, low: 62.3, high: 77.7, band: 60 });
});

test("a report that was read before a merge of two records follows the one that is kept", async () => {
  const college = await openCollege({ roster: `${ROSTER}OLD,T. Seven,,Arts,teacher,` });
  const { report, rollUp } = await publishFeedback(college, [["OLD", "Welding", MIXED]]);
  await report("A1");
  const keptId = await college.id("007");
  await mergePeople(college.context, OPERATOR, { keptId, otherId: await college.id("OLD") });
  expect((await report("007", { teacherId: keptId })).turnout).toMatchObject({ responses: 5, asked: 40 });
  expect(await rollUp("A1", "teachers")).toMatchObject([{ staffId: "007", responses: 5 }]);
});

test("a report that was read before an erasure no longer names the person in a colleague's course", async () => {
  const college = await openCollege({ roster: `${ROSTER}OLD,Quillon Vask,,Arts,teacher,` });
  const { rollUp } = await publishFeedback(college, [["007", "Welding with Quillon Vask", MIXED]]);
  expect(names(await rollUp("A1", "courses"))).toEqual(["Welding with Quillon Vask"]);
  const personId = await college.id("OLD");
  await college.rows(`update memberships set until_day = '2026-01-01' where person_id = ${personId}`);
  await erasePerson(college.context, OPERATOR, { personId, staffId: "OLD", deleteFiles: false });
  expect(names(await rollUp("A1", "courses"))).toEqual([`Welding with ${"▒".repeat(12)}`]);
});

test("neither alpha nor the share of one answer throughout comes from fewer than five students", async () => {
  const college = await openCollege();
  // Five rate each item, and only the first two rate more than one.
  const answers = [
    ...grading(0, 2),
    ...[1, 3, 4].flatMap((grade) => [{ clear: grade }, { dull: grade }, { fair: grade }]),
  ];
  const { figures } = await (await publishFeedback(college, [["007", "Welding", answers]])).report("007");
  expect(figures.indicators[0].items.map(({ ratings }) => ratings.count)).toEqual([5, 5]);
  expect([figures.alpha, figures.indicators[0].alpha, figures.uniformShare]).toEqual([null, null, null]);
});
