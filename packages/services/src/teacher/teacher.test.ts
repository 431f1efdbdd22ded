import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { exportEvidence } from "../export/export-evidence";
import { shareSelfAssessment } from "../self-assessment/share-self-assessment";
import { submitSelfAssessment } from "../self-assessment/submit-self-assessment";
import { observed, openCollege, SCORES_HEADER, selfRated, tableRows } from "../testing/open-college";
import { evidenceInput, listEvidence } from "./list-evidence";
import { readKeywordMap } from "./read-keyword-map";
import { readLevels } from "./read-levels";
import { readTrajectory } from "./read-trajectory";

const offline = { score: () => Promise.reject(new Error("A teacher's own page needs no inference service.")) };

async function openTeacher() {
  const college = await openCollege();
  const teacher = await college.as("007");
  const input = { teacherId: teacher.id, framework: "teachline" };
  return {
    ...college,
    teacher,
    input,
    evidence: (actor, more = {}) => listEvidence(college.context, actor, evidenceInput.parse({ ...input, ...more })),
  };
}

test("a teacher without evidence has no level, forecast, trajectory or keyword estimate", async () => {
  const { context, teacher, input } = await openTeacher();
  const { dimensions } = await readLevels(context, teacher, input);
  expect(dimensions).toEqual(
    Array(3).fill(expect.objectContaining({ estimate: null, forecast: null, change: null, ratings: 0 })),
  );
  expect(await readTrajectory(context, teacher, input)).toEqual([]);
  const { keywords } = await readKeywordMap(context, teacher, input, offline);
  expect(keywords).toEqual(Array(60).fill(expect.objectContaining({ basis: "unknown", estimate: null })));
});

test("headline, trajectory, keyword map and evidence tell one story", async () => {
  const college = await openTeacher();
  const { context, teacher, input } = college;
  await college.observe("007", "2026-02-10", 2);
  await college.observe("007", "2026-10-10", 5, { note: "Polls drew everyone in." });
  await college.catchUp();
  const levels = await readLevels(context, teacher, input);
  const [toolUse] = levels.dimensions;
  expect(levels).toMatchObject({ comparedWith: "2026-05-21", nextTerm: { start: "2027-01-01", end: "2027-06-30" } });
  expect(toolUse).toMatchObject({ ratedOn: "2026-10-10", forecast: { method: "projection" } });
  expect(toolUse.forecast.high - toolUse.forecast.low).toBeGreaterThan(toolUse.estimate.high - toolUse.estimate.low);

  const trajectory = await readTrajectory(context, teacher, input);
  const levelOn = (day) => trajectory.find((sample) => sample.day === day).estimates["tool-use"].level;
  expect(trajectory.at(-1).estimates["tool-use"]).toEqual(toolUse.estimate);
  expect(toolUse.change).toBeCloseTo(toolUse.estimate.level - levelOn("2026-04-30"), 2);

  const [latest, first] = (await college.evidence(teacher)).sittings;
  expect(latest).toMatchObject({ day: "2026-10-10", raterName: "Observer One", notes: ["Polls drew everyone in."] });
  expect(latest.changes[0]).toEqual({
    dimension: "tool-use",
    from: expect.closeTo(levelOn("2026-10-09"), 2),
    to: levelOn("2026-10-10"),
  });
  expect(first.changes[0]).toMatchObject({ from: null, to: levelOn("2026-02-10") });

  const rated = (await readKeywordMap(context, teacher, input, offline)).keywords.filter(
    (keyword) => keyword.basis === "rated",
  );
  expect(rated.map((keyword) => keyword.id).sort()).toEqual(Object.keys(observed(1)).sort());
  expect(Math.min(...rated.map((keyword) => keyword.change))).toBeGreaterThan(10);
});

test("evidence comes in pages, and a filter does not alter what a sitting changed", async () => {
  const college = await openTeacher();
  const rows = Array.from(
    { length: 28 },
    (_, index) =>
      `007,2026-03-${String(index + 1).padStart(2, "0")},${index % 2 ? "assessment" : "observation"},tool-use,${1 + (index % 5)},1,5,R1`,
  );
  await college.import("scores", SCORES_HEADER + rows.join("\n"));
  await college.catchUp();
  async function all(sources) {
    const sittings = [];
    for (
      let page = await college.evidence(college.teacher, { sources });
      ;
      page = await college.evidence(college.teacher, { sources, cursor: page.nextCursor })
    ) {
      sittings.push(...page.sittings);
      if (!page.nextCursor) return sittings;
    }
  }
  const everything = await all(undefined);
  expect(everything).toHaveLength(28);
  for (let index = 0; index < 27; index++)
    expect(everything[index].changes[0].from).toBeCloseTo(everything[index + 1].changes[0].to, 2);
  expect(await all(["assessment"])).toEqual(everything.filter((sitting) => sitting.source === "assessment"));
});

test("self-assessment answers reach neither head nor administrator until the teacher shares them", async () => {
  const college = await openTeacher();
  const { context, teacher } = college;
  const { id } = await submitSelfAssessment(context, teacher, {
    id: randomUUID(),
    answers: selfRated(4),
    shared: false,
  });
  const seenBy = async (actor) => {
    const [{ items, withheld }] = (await college.evidence(actor)).sittings;
    return { page: items.length, withheld, file: (await tableRows(await exportEvidence(context, actor, {}))).length };
  };
  const open = { page: 30, withheld: 0, file: 30 };
  expect(await seenBy(teacher)).toEqual(open);
  for (const staffId of ["H1", "A1"])
    expect(await seenBy(await college.as(staffId))).toEqual({ page: 0, withheld: 30, file: 0 });
  await shareSelfAssessment(context, teacher, { id, shared: true });
  expect(await seenBy(await college.as("H1"))).toEqual(open);
});

test("a second self-assessment on one day replaces the first, and a late retry of the first changes nothing", async () => {
  const { context, teacher, rows } = await openTeacher();
  const first = { id: randomUUID(), answers: selfRated(1), shared: false };
  await submitSelfAssessment(context, teacher, first);
  await submitSelfAssessment(context, teacher, { id: randomUUID(), answers: selfRated(5), shared: false });
  await submitSelfAssessment(context, teacher, first);
  expect(await rows("select value, count(*)::int from evidence where voided_at is null group by value")).toEqual([
    { value: 100, count: 30 },
  ]);
});

test("a head's keyword map shows no trace of private answers, and the teacher's own map once they are shared", async () => {
  const college = await openTeacher();
  const { context, teacher, input, inference } = college;
  await college.observe("007", "2026-10-10", 2);
  await college.catchUp();
  const head = await college.as("H1");
  const before = await readKeywordMap(context, head, input, inference);
  const { id } = await submitSelfAssessment(context, teacher, {
    id: randomUUID(),
    answers: selfRated(5),
    shared: false,
  });
  await college.catchUp();
  const own = await readKeywordMap(context, teacher, input, offline);
  expect(own.keywords).not.toEqual(before.keywords);
  expect(await readKeywordMap(context, head, input, inference)).toEqual({ ...before, partial: true });
  await shareSelfAssessment(context, teacher, { id, shared: true });
  expect(await readKeywordMap(context, head, input, inference)).toEqual(own);
});
