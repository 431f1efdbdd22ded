import { addDays } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { expect, onTestFinished, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { exportScores } from "../export/export-scores";
import { withdrawObservation } from "../observation/withdraw-observation";
import { readLevels } from "../teacher/read-levels";
import { derivedFigures, expectSameFigures } from "../testing/figures";
import { observed, openCollege, SCORES_HEADER, tableRows } from "../testing/open-college";
import { moveSummariesOn } from "./move-summaries-on";
import { rebuildScores } from "./rebuild-scores";
import { scoreWaiting } from "./score-waiting";
import { startScoring } from "./start-scoring";

const levelsOf = async (college, staffId) =>
  readLevels(college.context, OPERATOR, { teacherId: await college.id(staffId), framework: "teachline" });

async function expectSameAsRebuild(college) {
  const before = await derivedFigures(college);
  await rebuildScores(college.context, OPERATOR);
  expectSameFigures(before, await derivedFigures(college));
}

/** An inference service that holds each batch until it is let go. */
function slowInference(college) {
  const gate = {};
  const reached = new Promise((resolve) => Object.assign(gate, { reach: resolve }));
  const opened = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  async function score(model, jobs) {
    gate.reach();
    await opened;
    return college.inference.score(model, jobs);
  }
  return { score, reached, open: gate.open };
}

test("a live update starts from the stored state, and sends only the latest days' evidence", async () => {
  const college = await openCollege();
  for (const day of ["2026-01-10", "2026-03-10", "2026-05-10", "2026-09-10"]) await college.observe("007", day, 3);
  await college.catchUp();
  await college.observe("007", "2026-11-20", 5);
  await college.catchUp();
  const job = college.inference.jobs.at(-1);
  expect(job.checkpoint.day).toBe("2026-09-11");
  expect(new Set(job.evidence.map((row) => row.day))).toEqual(new Set(["2026-11-20"]));

  college.clock.today = "2026-11-21";
  await moveSummariesOn(college.context);
  await college.catchUp();
  await college.observe("007", "2026-11-21", 4);
  await college.catchUp();
  expect(college.inference.jobs.at(-1).checkpoint.day).toBe("2026-11-20");
  await expectSameAsRebuild(college);
});

test("a live save rewrites nothing from before its day, and finishes the months that the nightly job has not", async () => {
  const college = await openCollege();
  const scoreLive = async (day) => {
    await college.observe("007", day, 4);
    await scoreWaiting(college.context, college.inference, "live");
  };
  for (const day of ["2026-08-10", "2026-09-10", "2026-10-10"]) await scoreLive(day);
  // A row's `xmax` changes when an upsert so much as locks it.
  const touches = () =>
    college.rows(`select xmin::text, xmax::text from points where day < '2026-11-01'
                  union all select xmin::text, xmax::text from monthly_levels where month < '2026-11-01'`);
  const before = await touches();
  await scoreLive("2026-11-20");
  expect(before).toHaveLength(6);
  expect(await touches()).toEqual(before);

  college.clock.today = "2027-02-03";
  await scoreLive("2027-02-03");
  await expectSameAsRebuild(college);
  college.clock.today = "2027-05-03";
  await moveSummariesOn(college.context);
  await scoreLive("2027-05-03");
  await expectSameAsRebuild(college);
});

test("a silent teacher's months go on with nothing replayed, and more evidence of their last day still counts", async () => {
  const college = await openCollege();
  await college.observe("007", "2026-09-30", 2);
  await college.import("logs", "staff_id,time,action\n007,2026-09-30 10:00,quiz_created");
  await college.catchUp();
  college.clock.today = "2027-01-05";
  await moveSummariesOn(college.context);
  await college.catchUp();
  expect(college.inference.jobs.at(-1)).toMatchObject({ checkpoint: { day: "2026-10-01" }, evidence: [] });
  await expectSameAsRebuild(college);
  await college.observe("007", "2026-09-30", 5);
  await college.catchUp();
  expect(college.inference.jobs.at(-1).checkpoint).toBeNull();
  await expectSameAsRebuild(college);
});

test("late and withdrawn evidence give the same scores as if it had come in order, or never", async () => {
  const [tidy, messy] = [await openCollege(), await openCollege()];
  for (const day of ["2026-01-10", "2026-03-10", "2026-09-10"]) await tidy.observe("007", day, 2);
  const mistakes = [];
  for (const [day, score] of [
    ["2026-03-10", 2],
    ["2026-09-10", 2],
    ["2026-10-01", 5],
    ["2026-01-10", 2],
    ["2025-06-01", 5],
  ]) {
    const { id } = await messy.observe("007", day, score);
    if (score === 5) mistakes.push(id);
    await messy.catchUp();
  }
  mistakes.push((await messy.observe("T2", "2026-10-01", 1)).id);
  await messy.catchUp();
  for (const id of mistakes) await withdrawObservation(messy.context, await messy.as("O1"), { id });
  expectSameFigures(await derivedFigures(messy), await derivedFigures(tidy));
  const voided = await messy.rows("select from evidence where voided_at is not null");
  expect(voided).toHaveLength(3 * Object.keys(observed(1)).length);
});

test("evidence saved while its teacher is being scored neither waits nor is lost", async () => {
  const college = await openCollege();
  await college.observe("007", "2026-11-01", 1);
  const slow = slowInference(college);
  const first = scoreWaiting(college.context, slow, "live");
  await slow.reached;
  await college.observe("007", "2026-11-02", 5);
  expect(await scoreWaiting(college.context, college.inference, "live")).toEqual({ scored: 0, failures: [] });
  slow.open();
  await first;
  const stale = await levelsOf(college, "007");
  expect(stale.catchingUp).toBe(true);
  await college.catchUp();
  const fresh = await levelsOf(college, "007");
  expect(fresh.catchingUp).toBe(false);
  expect(fresh.dimensions[0].estimate.level).toBeGreaterThan(stale.dimensions[0].estimate.level + 10);
});

test("a live save is scored while an import is still waiting", async () => {
  const college = await openCollege();
  await college.import("scores", `${SCORES_HEADER}T2,2026-03-05,observation,tool-use,4,1,5,R1`);
  const slow = slowInference(college);
  const bulk = scoreWaiting(college.context, slow, "bulk");
  await slow.reached;
  await college.observe("007", "2026-11-20", 4);
  await scoreWaiting(college.context, college.inference, "live");
  expect((await levelsOf(college, "007")).catchingUp).toBe(false);
  expect((await levelsOf(college, "T2")).catchingUp).toBe(true);
  slow.open();
  await bulk;
});

test("the worker keeps changes queued while the service is down, and scores them when it is back", async () => {
  const college = await openCollege();
  const errors = [];
  let isUp = false;
  const score = async (model, jobs) => {
    if (!isUp) throw new Refusal("unavailable", { en: "Down.", zh: "不可用。" });
    return college.inference.score(model, jobs);
  };
  await college.observe("007", "2026-11-20", 4);
  const worker = startScoring(college.context, { score }, (error) => errors.push(error));
  onTestFinished(worker.stop);
  await expect.poll(() => errors.length).toBeGreaterThan(0);
  expect(await levelsOf(college, "007")).toMatchObject({ catchingUp: true, dimensions: [{ estimate: null }, {}, {}] });
  isUp = true;
  await expect.poll(async () => (await levelsOf(college, "007")).catchingUp).toBe(false);
  expect((await levelsOf(college, "007")).dimensions[0].estimate.level).toBeGreaterThan(60);
});

test("scores that are behind are not exported, while those of other teachers are", async () => {
  const college = await openCollege();
  await college.observe("007", "2026-11-20", 4);
  const exportOf = async (staffId) =>
    exportScores(college.context, OPERATOR, { framework: "teachline", teacherId: await college.id(staffId) });
  await expect(exportOf("007")).rejects.toThrow(/still catching up/);
  expect(await tableRows(await exportOf("T2"))).toHaveLength(3);
});

test("a teacher whom the model cannot score stays queued, and holds up nobody else", async () => {
  const college = await openCollege();
  for (const [staffId, score] of [
    ["007", 4],
    ["T2", 1],
    ["T3", 4],
  ])
    await college.observe(staffId, "2026-11-20", score);
  const score = async (model, jobs) => {
    if (jobs.some((job) => job.evidence[0].value === 0)) throw new Error("Cannot score this.");
    return college.inference.score(model, jobs);
  };
  const batch = await scoreWaiting(college.context, { score }, "live");
  expect(batch).toMatchObject({
    scored: 2,
    failures: [{ message: `Could not score person ${await college.id("T2")}: Cannot score this.` }],
  });
  expect(await college.rows("select teacher_id from scoring_queue")).toEqual([{ teacher_id: await college.id("T2") }]);
});

test("the summaries move on once when the day changes, through any gap, as a rebuild would have them", async () => {
  const college = await openCollege();
  await college.observe("007", "2026-10-05", 4);
  await college.observe("007", "2026-11-05", 4);
  await college.import(
    "logs",
    "staff_id,time,action\n007,2026-11-19 10:00,quiz_created\n007,2026-11-21 10:00,quiz_created",
  );
  await college.catchUp();
  college.clock.today = "2027-02-03";
  await moveSummariesOn(college.context);
  await moveSummariesOn(college.context);
  expect(await college.rows("select from scoring_queue")).toHaveLength(1);
  await college.catchUp();
  const months = await college.rows("select month from monthly_levels order by month");
  expect(months.map((row) => row.month)).toEqual([
    "2026-10-01",
    "2026-11-01",
    "2026-12-01",
    "2027-01-01",
    "2027-02-01",
  ]);
  await expectSameAsRebuild(college);
});

test("two workers amid saves, withdrawals, imports and rebuilds end where a rebuild does", async () => {
  const college = await openCollege();
  const errors = [];
  const workers = [1, 2].map(() => startScoring(college.context, college.inference, (error) => errors.push(error)));
  college.context.wakeScoring = () => {
    for (const worker of workers) worker.wake();
  };
  const observer = await college.as("O1");
  async function writer(seed) {
    const random = seededRandom(seed);
    for (let step = 0; step < 15; step++) {
      const [staffId, day] = [random.pick(["007", "T2"]), addDays("2026-11-20", -random.pick([0, 0, 0, 1, 40, 300]))];
      const { id } = await college.observe(staffId, day, 1 + random.integer(5));
      await random.pick([
        () => withdrawObservation(college.context, observer, { id }),
        () => college.import("logs", `staff_id,time,action\n${staffId},${day} 09:${10 + step}:0${seed},quiz_created`),
        () => college.import("scores", `${SCORES_HEADER}${staffId},${day},assessment,tool-use,${step},0,20,R${seed}`),
        () => rebuildScores(college.context, OPERATOR),
        () => {},
      ])();
    }
  }
  await Promise.all([1, 2, 3, 4].map(writer));
  await expect.poll(() => college.rows("select from scoring_queue")).toEqual([]);
  await Promise.all(workers.map((worker) => worker.stop()));
  expect(errors).toEqual([]);
  await expectSameAsRebuild(college);
});
