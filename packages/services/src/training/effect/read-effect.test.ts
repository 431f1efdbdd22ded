import { groupBy } from "@teachline/domain/group-by";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { SCORES_HEADER } from "../../testing/open-college";
import { openTraining } from "../../testing/open-training";
import { assignTeachers } from "../assign-teachers";
import { markAttendance } from "../attendance";
import { study } from "../enrol";
import { formGroups, shareComparisons } from "./form-groups";
import { readEffect } from "./read-effect";

const STAFF = Array.from({ length: 24 }, (_, index) => ({
  staffId: `T${index}`,
  treated: index % 2 === 0,
  score: 40 + 2 * Math.floor(index / 2),
}));

test("the report finds a planted gain from the stored levels, whatever later becomes of earlier evidence", async () => {
  const roster = `staff_id,name,department\n${STAFF.map(({ staffId }) => `${staffId},${staffId},Arts`).join("\n")}`;
  const college = await openTraining({ roster });
  const { context, clock } = college;
  async function observe(day, staff, scoreOf) {
    const lines = staff.map(
      (one, index) => `${one.staffId},${day},observation,tool-use,${scoreOf(one, index)},0,100,R`,
    );
    await college.import("scores", SCORES_HEADER + lines.join("\n"));
    await college.catchUp();
  }
  const input = {
    unitId: await college.unit("Arts"),
    of: (await college.entry("first-videos")).id,
    framework: "teachline",
  };
  const report = () => readEffect(context, OPERATOR, input);
  const toolUse = async () => (await report()).dimensions[0];

  await observe("2026-11-01", STAFF, ({ score }) => score);
  const treated = STAFF.filter((one) => one.treated);
  const [runId, teacherIds] = [
    await college.run("first-videos"),
    await Promise.all(treated.map(({ staffId }) => college.id(staffId))),
  ];
  await college.rows("update training_runs set seats = 12");
  await assignTeachers(context, OPERATOR, { runId, teacherIds, as: "enrolled" });
  clock.today = "2026-12-11";
  await markAttendance(context, OPERATOR, { runId, teacherIds, as: "completed" });
  expect(await report()).toMatchObject({ waiting: 12, nextOn: "2027-01-09", dimensions: [] });
  clock.today = "2027-02-01";
  expect((await toolUse()).verdict).toBe("too-early");
  clock.today = "2027-07-01";
  expect((await toolUse()).verdict).toBe("too-few");

  await observe("2027-02-01", STAFF, (one, index) => one.score + (one.treated ? 10 : 0) + (index % 3) - 1);
  await observe("2027-06-20", treated, () => 0);
  const found = await toolUse();
  expect(found).toMatchObject({ verdict: "gain", participants: { compared: 12 }, others: { compared: 12 } });
  expect(Math.abs(found.effect.gain - 10)).toBeLessThan(1);
  expect(found.participants.improvement.rate).toBeCloseTo(10 / 51, 2);

  // Ratings from before enrolment arrive late, and move what would be computed for that day.
  for (const day of ["2026-11-05", "2026-11-10", "2026-11-15"]) await observe(day, treated, () => 100);
  expect(await toolUse()).toMatchObject({ effect: found.effect, participants: { points: found.participants.points } });

  // Training before the scores takes them out on both sides. Training after them, or private self-study, does not.
  const elsewhere = ["T1,2026-12-05", "T5,2027-01-05", "T0,2027-01-05", "T7,2027-03-01", "T2,2027-03-01"];
  const lines = [...elsewhere.map((start) => `${start},Film school,4,screencasting`), "T3,2026-12-05,First aid,4,"];
  await college.import("training", `staff_id,end_date,training,hours,keywords\n${lines.join("\n")}`);
  await college.rows("update training_entries set keywords = '{screencasting}' where code = 'safe-accounts'");
  const resource = { entryId: (await college.entry("safe-accounts")).id, done: false };
  await study({ ...context, now: () => new Date("2026-12-05") }, await college.as("T9"), resource);
  expect(await report()).toMatchObject({ leftOut: 1 });
  expect(await toolUse()).toMatchObject({ participants: { measured: 11 }, others: { measured: 10 } });

  await college.rows("update training_enrolments set levels = null");
  expect((await toolUse()).verdict).toBe("not-comparable");
});

const place = (teacherId, runId, enrolledOn, endsOn) => ({
  teacherId,
  runId,
  enrolledOn,
  endsOn,
  studied: true,
  completed: true,
  levels: null,
});

function comparisonsOf(places) {
  const placesOf = groupBy(places, ({ teacherId }) => teacherId);
  const { comparisons } = shareComparisons(formGroups(places), [1, 2, 3, 4, 5, 6, 7, 8, 9], placesOf, () => true);
  return [...comparisons.values()];
}

test("a participant counts once in a programme, and each other teacher serves one group", () => {
  const places = [
    place(1, 2, "2026-03-01", "2026-04-01"),
    place(1, 1, "2026-01-01", "2026-02-01"),
    place(2, 2, "2026-03-01", "2026-04-01"),
    place(3, 2, "2026-03-01", "2026-04-01"),
  ];
  const groups = formGroups(places);
  expect(groups).toMatchObject([
    { id: "1-2", enrolledOn: "2026-01-01", endsOn: "2026-04-01" },
    { id: "2-2", participants: [{}, {}] },
  ]);
  const shared = comparisonsOf(places);
  expect(shared.map((ids) => ids.length)).toEqual([2, 4]);
  expect(shared.flat().sort()).toEqual([4, 5, 6, 7, 8, 9]);
});

test("a run is compared with the same teachers, whichever of them go on to take the next", () => {
  const withNext = (teacherId) =>
    comparisonsOf([place(1, 1, "2026-01-01", "2026-02-01"), place(teacherId, 2, "2026-06-01", "2026-07-01")]);
  for (const teacherId of [2, 3, 4, 5]) {
    const [first, next] = withNext(teacherId);
    expect(first).toEqual([3, 5, 7, 9]);
    expect(next).toEqual([2, 4, 6, 8].filter((id) => id !== teacherId));
  }
});
