import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { readSettings } from "../installation/read-settings";
import { readRules } from "../log-rules/read-rules";
import { saveRules } from "../log-rules/save-rules";
import { readQuality } from "../quality/read-quality";
import { readLevels } from "../teacher/read-levels";
import { openCollege } from "../testing/open-college";
import { openGrowingCollege } from "../testing/open-growing-college";
import { listVersions } from "./list-versions";
import { loadModel } from "./load-model";
import { lockModel } from "./lock-model";
import { putInUse } from "./put-in-use";
import { readRun, readTrainingStatus } from "./read-training";
import { cancelTraining, requestTraining } from "./request-training";
import { rollBack } from "./roll-back";
import { scheduleTraining, setSchedule } from "./schedule-training";
import { trainModels, trainWaitingRun } from "./train-models";

const modelInUse = async (context) => (await loadModel(context, (await readSettings(context)).modelId)).model;
const statuses = async (context) => (await readTrainingStatus(context, OPERATOR)).runs.map(({ status }) => status);

/** Trains, and does `act` as soon as the training has begun. */
async function trainWhile(context, act) {
  let acting = null;
  const training = trainModels(context, OPERATOR, {
    tracerSteps: 40,
    onProgress() {
      acting ??= act();
    },
  });
  return training.finally(() => acting);
}

/** Puts a changed copy of the model in use, as an earlier promotion would have. */
const promote = (context, changes) =>
  context.db.transaction(async (tx) => {
    const locked = await lockModel(context, tx);
    return putInUse(tx, locked, { ...locked.model, ...changes }, null);
  });

test("a promotion keeps rules saved meanwhile, reports on itself, rescores without a gap and can be undone", async () => {
  const college = await openGrowingCollege();
  const { context } = college;
  const before = await college.scores();
  const { revision } = await readRules(context, OPERATOR);
  const entries = [{ when: [["rig"]], keywords: ["workshop-simulation"] }];
  const training = await trainWhile(context, () => saveRules(context, OPERATOR, { revision, entries }));

  expect(training.tracer).toMatchObject({ outcome: "won", backtest: { term: { start: "2026-07-01" }, teachers: 40 } });
  const model = await modelInUse(context);
  expect(model).toMatchObject({ logRules: entries, ownLogRules: true, tracerLearnedThrough: "2026-06-30" });
  expect(model.forecaster !== null).toBe(training.forecaster.outcome === "won");
  expect(training.tracer.groupings).toMatchObject([
    { attribute: null, groups: [{ name: "Arts > Music", teachers: 40 }] },
    { attribute: "campus", groups: [{ name: "North" }, { name: "South" }], hiddenGroups: 1 },
  ]);
  const run = await readRun(context, OPERATOR, training);
  expect(Object.keys(run.progress.curves).sort()).toEqual(["filter", "graph", "network"]);
  const listed = await listVersions(context, OPERATOR);
  expect(listed.versions.map(({ runId }) => runId)).toEqual([training.runId, null, null]);
  expect(listed.versions[0].responsiveness).not.toEqual(listed.versions[2].responsiveness);
  expect(listed.learned.growthPerYear).toBeGreaterThan(listed.defaults.growthPerYear);
  expect(Object.keys(model.tracer.severities)).toContain("rater-1");
  expect(JSON.stringify([run, listed])).not.toMatch(/rater-1|Annex/);
  const { training: prepared } = await readQuality(context, OPERATOR);
  expect(prepared.features.find(({ name }) => name === "selfGap")).toMatchObject({
    missing: prepared.rows,
    fill: null,
  });

  const levels = await readLevels(context, OPERATOR, { teacherId: await college.id("T0"), framework: "teachline" });
  expect(levels).toMatchObject({ modelId: 1, catchingUp: true });
  expect(levels.dimensions[0].estimate.level).toBeCloseTo(before[0].level, 2);
  expect((await readTrainingStatus(context, OPERATOR)).rescoring).toEqual({ waiting: 40, teachers: 40 });
  const after = await college.scores();
  expect(after[0].model_version).toBe(training.promotedModelId);
  expect(after[0].level).not.toBe(before[0].level);

  college.clock.today = "2027-01-01";
  expect(await scheduleTraining(context)).toBe(false);
  college.clock.today = "2026-12-31";
  const { modelId } = await rollBack(context, OPERATOR, { modelId: 1 });
  expect(await modelInUse(context)).toMatchObject({ logRules: entries, forecaster: null });
  expect(await college.scores()).toEqual(before.map((row) => ({ ...row, model_version: modelId })));
  expect(await college.rows("select detail from audit_log where action = 'model.roll-back'")).toMatchObject([
    { detail: { from: training.promotedModelId, chosen: 1, to: modelId } },
  ]);
}, 300_000);

test("no term that the model in use learned from is tested on", async () => {
  const { context } = await openGrowingCollege();
  await promote(context, { tracerLearnedThrough: "2026-12-31" });
  const refused = { outcome: "too-little-history", reason: { en: expect.stringContaining("up to 2026-12-31") } };
  expect(await trainModels(context, OPERATOR)).toMatchObject({ tracer: refused, forecaster: refused });
});

test("there is one run at a time, and one that is cancelled or overtaken by a rollback changes nothing", async () => {
  const { context } = await openGrowingCollege();
  const cancelled = trainWhile(context, async () => {
    await expect(trainModels(context, OPERATOR)).rejects.toThrow(/already under way/);
    await expect(requestTraining(context, OPERATOR)).rejects.toThrow(/already under way/);
    expect(await statuses(context)).toEqual(["running"]);
    await cancelTraining(context, OPERATOR, { runId: 1 });
  });
  await expect(cancelled).rejects.toThrow(/cancelled/);

  await promote(context, { tracerLearnedThrough: "2025-06-30" });
  await expect(trainWhile(context, () => rollBack(context, OPERATOR, { modelId: 1 }))).rejects.toThrow(/cancelled/);
  expect(await statuses(context)).toEqual(["cancelled", "cancelled"]);
  expect((await readSettings(context)).modelId).toBe(1);
});

test("a run whose trainer is gone has failed, and blocks nothing", async () => {
  const { context, rows } = await openCollege();
  await requestTraining(context, OPERATOR);
  await rows("update model_runs set status = 'running'");
  await requestTraining(context, OPERATOR);
  expect((await trainWaitingRun(context)).tracer.reason.en).toContain("lacks 30");
  expect(await trainWaitingRun(context)).toBeNull();
  expect(await statuses(context)).toEqual(["finished", "failed"]);
  await expect(rollBack(context, OPERATOR, { modelId: 99 })).rejects.toThrow("no model version 99");
});

test("the schedule asks for a run once a term that can be tested on has ended, unless it is off", async () => {
  const { context, clock } = await openGrowingCollege();
  const dueOn = (day) => {
    clock.today = day;
    return scheduleTraining(context);
  };
  expect(await dueOn("2025-12-31")).toBe(false);
  await setSchedule(context, OPERATOR, { trainEachTerm: false });
  expect(await dueOn("2027-01-01")).toBe(false);
  await setSchedule(context, OPERATOR, { trainEachTerm: true });
  expect(await dueOn("2027-01-01")).toBe(true);
  expect(await dueOn("2027-01-02")).toBe(false);
  await cancelTraining(context, OPERATOR, { runId: 1 });
  expect(await dueOn("2027-01-01")).toBe(false);
  expect(await dueOn("2027-01-02")).toBe(true);
});

test("the schedule does not repeat a run that found too little to learn from", async () => {
  const { context, clock, rows } = await openGrowingCollege();
  await rows(`update evidence set voided_at = now() where day < '2026-07-01'
              and id not in (select min(id) from evidence group by teacher_id)`);
  clock.today = "2027-01-01";
  expect(await scheduleTraining(context)).toBe(true);
  const tooLittle = { outcome: "too-little-history" };
  expect(await trainWaitingRun(context)).toMatchObject({ tracer: tooLittle, forecaster: tooLittle });
  clock.today = "2027-01-02";
  expect(await scheduleTraining(context)).toBe(false);
});
