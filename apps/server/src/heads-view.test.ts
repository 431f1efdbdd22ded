import { SCORES_HEADER } from "@teachline/services/testing/open-college";
import { grading, publishFeedback, saying } from "@teachline/services/testing/publish-feedback";
import { expect, test } from "vitest";
import { findIndividuals } from "./testing/heads-view";
import { serveCollege } from "./testing/serve-college";

const WELDERS = ["007", "T2", "W3", "W4", "W5"];
const ROSTER = `staff_id,name,department,role,campus
007,Teacher Seven,Engineering > Welding,teacher,North
T2,Teacher Two,Engineering > Welding,teacher,North
W3,Welder Three,Engineering > Welding,teacher,North
W4,Welder Four,Engineering > Welding,teacher,North
W5,Welder Five,Engineering > Welding,teacher,South
T3,Teacher Three,Engineering > Robotics,teacher,South
H1,Head of Engineering,Engineering > Welding,teacher,South
O1,Observer One,Arts,observer,
A1,Administrator One,,administrator,`;

const rating = (staffId, day, score) => `${staffId},${day},observation,tool-use,${score},1,5,O1\n`;

test("with the heads' view of individuals off, no figure or difference of figures is of fewer than five", async () => {
  const college = await serveCollege({ roster: ROSTER });
  const [engineering, welding, robotics] = await Promise.all(["Engineering", "Welding", "Robotics"].map(college.unit));
  const [teacherId, headId] = [await college.id("007"), await college.id("H1")];
  await college.rows(`insert into grants (person_id, role, unit_id) values (${headId}, 'head', ${engineering})`);
  const early = WELDERS.map((staffId) => rating(staffId, staffId === "W5" ? "2026-05-10" : "2026-03-10", 3));
  await college.import(
    "scores",
    SCORES_HEADER + early.join("") + rating("T3", "2026-03-10", 5) + rating("H1", "2026-03-10", 1),
  );
  await college.catchUp();
  const unusual = saying("A remark").map((answers) => ({ ...answers, fair: 0, year: "first", hours: 9 }));
  const classes = [
    ...WELDERS.map((staffId) => [staffId, `Course of ${staffId}`, staffId === "007" ? unusual : saying("A remark")]),
    ["T3", "Robots", grading(0, 0, 0, 0, 0)],
    ["H1", "Leading", grading(1, 1, 1, 1, 1)],
  ];
  const { campaignId } = await publishFeedback(college, classes);
  await college.rows("update feedback_comments set status = 'released'");
  await college.catchUp();
  const [head, administrator] = [await college.signIn("H1"), await college.signIn("A1")];
  const sampling = { title: "Units", unitIds: [welding, robotics], from: "2026-03-01", to: "2026-11-01" };
  const earlier = await head.mutation("pathway.fromUnits", sampling);
  const page = await head.socket();
  expect(await page.join(`teacher:${teacherId}`)).toBe(true);
  // The search that every procedure goes through does find teachers where there are some.
  for (const path of ["cohort.overview", "cohort.teachers", "feedbackReport.rollUp"]) {
    const input = { unitId: engineering, campaignId, kind: "teachers" };
    expect(findIndividuals(path, input, await head.query(path, input)), path).not.toEqual([]);
  }
  expect((await head.query("feedbackReport.comments", { campaignId })).total).toBe(5);

  await administrator.mutation("settings.switchFeature", { feature: "headsSeeIndividuals", on: false });

  await expect.poll(() => page.notices).toContain(`teacher:${teacherId}`);
  expect([await page.join(`teacher:${teacherId}`), await page.join(`teacher:${headId}`)]).toEqual([false, true]);
  expect((await head.mutation("export.scores", {})).rows.map(([staffId]) => staffId)).toEqual(["H1", "H1", "H1"]);
  const filtered = { unitId: engineering, filters: [{ attribute: "campus", value: "South" }] };
  await expect(head.query("cohort.overview", filtered)).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect((await administrator.query("cohort.overview", filtered)).teachers).toBe(3);

  // The one teacher of Robotics and the head are in no figure, so Engineering less Welding leaves nothing.
  const own = await Promise.all(
    WELDERS.map(
      async (staffId) => (await college.scores({ teacherId: await college.id(staffId), asOf: "2026-10-31" }))[0].level,
    ),
  );
  const mean = { value: Math.round(own.reduce((sum, level) => sum + level) / 5), teachers: 5 };
  const pooled = await head.query("cohort.pooled", { unitId: engineering });
  const means = [pooled.unit, ...pooled.below].map(({ name, dimensions }) => [name, dimensions[0].mean]);
  expect(Object.fromEntries(means)).toEqual({ Engineering: mean, Welding: mean, Robotics: null });
  // Four had a level from March, and a mean of theirs would give the fifth's away.
  expect(pooled.trend[0].day).toBe("2026-05-31");
  await college.observe("007", "2026-11-19", 5);
  await college.catchUp();
  expect(await head.query("cohort.pooled", { unitId: engineering })).toEqual(pooled);

  const report = await head.query("feedbackReport.read", { campaignId });
  expect(report).toMatchObject({
    turnout: { responses: 25 },
    figures: { overall: { value: 75 }, comments: null, groups: [], numbers: [] },
  });
  const listed = async (kind) => (await head.query("feedbackReport.rollUp", { campaignId, kind })).rows;
  expect([await listed("teachers"), await listed("courses"), await listed("units")]).toMatchObject([
    [],
    [],
    [
      { name: "Robotics", score: null },
      { name: "Welding", responses: 25 },
    ],
  ]);
  for (const narrowed of [{ unitId: robotics }, { course: "Course of 007" }, { unverified: true }]) {
    expect((await head.query("feedbackReport.read", { campaignId, ...narrowed })).figures).toBeNull();
  }
  expect((await head.query("feedbackReport.comments", { campaignId })).total).toBe(0);
  await expect(head.query("feedbackReport.read", { campaignId, teacherId })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  expect((await head.query("feedbackReport.read", { campaignId, teacherId: headId })).figures).toMatchObject({
    overall: { value: 25 },
    comparedWithUnit: null,
  });

  await expect(head.query("pathway.read", earlier)).rejects.toMatchObject({ code: "NOT_FOUND" });
  const { columns } = (await head.query("pathway.read", await head.mutation("pathway.fromUnits", sampling))).snapshot;
  const valuesOf = (key) => columns.find((column) => column.key === key).values;
  expect(["level-tool-use", "feedback", "observation-coverage"].map(valuesOf)).toEqual([
    [null, mean.value],
    [null, 75],
    [null, 100],
  ]);

  const plan = { unitId: engineering, term: "2026-11-20", dueOn: "2026-12-01", quota: 1, cap: 20, doubleShare: 0 };
  const instrument = { id: "lesson-observation", version: 1 };
  await head.mutation("observation.assign", { ...plan, instrument, observerIds: [await college.id("O1")] });
  const [assignment] = (await head.query("observation.assignments", { ...plan, search: "Seven" })).rows;
  expect(assignment.teacher.name).toBe("Teacher Seven");
  await head.mutation("observation.cancel", { id: assignment.id });
});
