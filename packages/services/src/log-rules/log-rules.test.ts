import { addDays } from "@teachline/domain/calendar";
import { DEFAULT_LOG_RULES } from "@teachline/domain/log-rules";
import { DEFAULT_ENTRIES } from "@teachline/domain/log-rules/entries";
import { defaultModel } from "@teachline/models/model";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { OPERATOR } from "../access/actor";
import { addLogActions } from "../evidence/add-log-actions";
import { fingerprint } from "../evidence/fingerprint";
import { loadLogMatcher } from "../evidence/load-log-matcher";
import { prepareInstallation } from "../installation/prepare-installation";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "../model/load-model";
import { storeModel } from "../model/store-model";
import { enqueue } from "../scoring/enqueue";
import { rebuildScores } from "../scoring/rebuild-scores";
import { startScoring } from "../scoring/start-scoring";
import { openCollege, ROSTER } from "../testing/open-college";
import { readRules } from "./read-rules";
import { recountSome } from "./recount-logs";
import { rulesInput, saveRules } from "./save-rules";

const TEACHERS = ["007", "T2", "T3", "T4", "T5", "T6"];
const ACTIONS = ["quiz created", "assignment graded", "lathe twin calibrated", "course viewed"];
const HEADER = "staff_id,time,action\n";
const LOGS = TEACHERS.flatMap((staffId, teacher) =>
  Array.from(
    { length: 12 },
    (_, n) => `${staffId},${addDays("2026-10-01", n * 3)} 09:00,${ACTIONS[(n + teacher) % 4]}\n`,
  ),
).join("");

// One action gains a keyword, one changes its keyword and one loses it.
const EDITED = [
  { when: [["lathe twin"]], keywords: ["workshop-simulation"], stage: "in-class" },
  { when: [["quiz"], ["create"]], keywords: ["question-banks"] },
  { when: [["graded"]], keywords: [] },
  ...DEFAULT_ENTRIES,
];

async function save(college, entries, revision?) {
  const input = { revision: revision ?? (await readRules(college.context, OPERATOR)).revision, entries };
  await saveRules(college.context, await college.as("A1"), rulesInput.parse(input));
}

async function openWithLogs({ entries = null, more = "" } = {}) {
  const college = await openCollege({ roster: `${ROSTER}T5,Five,,Arts,teacher,\nT6,Six,,Arts,teacher,\n` });
  if (entries) await save(college, entries);
  await college.catchUp();
  await college.import("logs", HEADER + LOGS + more);
  for (const staffId of TEACHERS) await college.observe(staffId, "2026-10-20", 3);
  await college.catchUp();
  return college;
}

const logEvidence = (college) =>
  college.rows(`select staff_id, day, target, value from evidence join people on people.id = teacher_id
                where source = 'log' and voided_at is null order by 1, 2, 3`);
// Each installation numbers its own versions.
const stateOf = async (college) => ({
  scores: (await college.scores()).map(({ model_version, ...row }) => row),
  evidence: await logEvidence(college),
});
const modelOf = async ({ context }) => (await loadModel(context, (await readSettings(context)).modelId)).model;

async function putInUse({ context }, model, backtest = null) {
  await context.db.execute(sql`update settings set model_id = ${await storeModel(context.db, model, backtest)}`);
}

test("changing the rules ends as a fresh import under them would, and restoring the defaults goes back", async () => {
  const college = await openWithLogs();
  const before = await stateOf(college);
  await save(college, EDITED);
  const after = await stateOf(college);
  expect(after).toEqual(await stateOf(await openWithLogs({ entries: EDITED })));
  expect(new Set(after.evidence.map(({ target }) => target))).toEqual(
    new Set(["workshop-simulation", "question-banks"]),
  );
  expect(after.scores).not.toEqual(before.scores);
  expect(await readRules(college.context, OPERATOR)).toMatchObject({ entries: EDITED, own: true, recounted: null });

  await save(college, DEFAULT_ENTRIES);
  expect(await stateOf(college)).toEqual(before);
  expect(await modelOf(college)).toEqual(defaultModel());
  expect(
    await college.rows("select action, actor_id from audit_log where action like 'log-rules%' order by id"),
  ).toEqual([
    { action: "log-rules.edit", actor_id: await college.id("A1") },
    { action: "log-rules.default", actor_id: await college.id("A1") },
  ]);
});

test("a worker that starts after a stop half-way finishes the work, with what arrived meanwhile", async () => {
  const college = await openWithLogs();
  await save(college, EDITED);
  await recountSome(college.context);
  const { recounted } = await readRules(college.context, OPERATOR);
  expect([recounted > 0, recounted < 1]).toEqual([true, true]);
  const more = "007,2026-10-01 10:00,quiz created\nT6,2026-10-01 10:00,quiz created\n";
  await college.import("logs", HEADER + more);

  const errors = [];
  const worker = startScoring(college.context, college.inference, (error) => errors.push(error));
  onTestFinished(worker.stop);
  await vi.waitFor(async () => expect(await college.rows("select from log_recounts")).toEqual([]), 20_000);
  await worker.stop();
  expect(errors).toEqual([]);
  expect(await stateOf(college)).toEqual(await stateOf(await openWithLogs({ entries: EDITED, more })));
});

test("a second change half-way starts again from the first teacher", async () => {
  const college = await openWithLogs();
  await save(college, [{ when: [["quiz"]], keywords: ["slide-design"] }]);
  await recountSome(college.context);
  await save(college, EDITED);
  expect(await stateOf(college)).toEqual(await stateOf(await openWithLogs({ entries: EDITED })));
});

test("actions that began under the old rules are waited for, and hold up neither the save nor a live form", async () => {
  const college = await openWithLogs();
  const { context } = college;
  const time = new Date("2026-11-19T09:00:00Z");
  const action = { teacherId: await college.id("007"), time, clock: "", day: "2026-11-19", action: "quiz created" };
  await context.db.transaction(async (tx) => {
    const keywordsOf = await loadLogMatcher(context, tx, (await readSettings(context, tx)).modelId);
    await save(college, EDITED);
    expect(await recountSome(context)).toBe("waiting");
    await college.observe("T2", "2026-11-19", 4);
    const { changes } = await addLogActions(tx, [{ ...action, fingerprint: fingerprint(["late"]) }], keywordsOf, null);
    await enqueue(tx, "live", changes);
  });
  const lateDay = async () =>
    (await logEvidence(college)).filter(({ day }) => day === "2026-11-19").map((row) => row.target);
  expect(await lateDay()).toEqual(["formative-assessment", "online-quizzes"]);
  await college.catchUp();
  expect(await lateDay()).toEqual(["question-banks"]);
});

test("a writer that read the version just before a change gets the new rules", async () => {
  const college = await openCollege();
  const { modelId } = await readSettings(college.context);
  await save(college, EDITED);
  const keywordsOf = await college.context.db.transaction((tx) => loadLogMatcher(college.context, tx, modelId));
  expect(keywordsOf("quiz created")).toEqual(["question-banks"]);
});

test("a rebuild derives log evidence again", async () => {
  const college = await openWithLogs();
  const before = await stateOf(college);
  await college.rows(
    "update evidence set value = 9, target = 'slide-design' where source = 'log' and id % 3 = 0 and target = 'online-marking'",
  );
  await college.rows("delete from evidence where source = 'log' and target = 'online-quizzes'");
  await rebuildScores(college.context, OPERATOR);
  expect(await stateOf(college)).toEqual(before);
});

test("of two administrators who edit the same rules one is told, and a retry is not", async () => {
  const college = await openCollege();
  const { revision } = await readRules(college.context, OPERATOR);
  const edits = [EDITED, EDITED.slice(1)];
  const outcomes = await Promise.allSettled(edits.map((entries) => save(college, entries, revision)));
  expect(outcomes.map(({ reason }) => reason?.kind).sort()).toEqual(["conflict", undefined]);
  const winner = edits[outcomes.findIndex(({ status }) => status === "fulfilled")];
  await save(college, winner, revision);
  expect((await readRules(college.context, OPERATOR)).entries).toEqual(winner);
  expect(await college.rows("select from models")).toHaveLength(2);
});

test("a save keeps the forecaster, and its backtest, that were promoted while the rules were edited", async () => {
  const college = await openCollege();
  const { revision } = await readRules(college.context, OPERATOR);
  const forecaster = { learnedThrough: "2026-06-30" };
  await putInUse(college, { ...defaultModel(), forecaster }, { teachers: 40 });
  await save(college, EDITED, revision);
  expect(await modelOf(college)).toMatchObject({ forecaster, tracer: defaultModel().tracer, ownLogRules: true });
  expect(await college.rows("select backtest from models join settings on model_id = models.id")).toEqual([
    { backtest: { teachers: 40 } },
  ]);
});

test("an installation with an earlier release's rules gets the defaults, and one with its own keeps them", async () => {
  const college = await openWithLogs();
  const expected = await stateOf(college);
  await putInUse(college, { ...defaultModel(), logRules: [{ when: [["quiz"]], keywords: ["slide-design"] }] });
  await rebuildScores(college.context, OPERATOR);
  expect(await stateOf(college)).not.toEqual(expected);
  await prepareInstallation(college.context, "UTC");
  expect((await modelOf(college)).logRules).toEqual(DEFAULT_LOG_RULES);
  expect(await stateOf(college)).toEqual(expected);

  await save(college, EDITED);
  await prepareInstallation(college.context, "UTC");
  expect((await readRules(college.context, OPERATOR)).entries).toEqual(EDITED);
});

test.each([
  [[{ when: [["quiz"]], keywords: ["juggling"] }], "Rule 1: there is no keyword “juggling”."],
  [[{ when: [["quiz"]], keywords: ["slide-design", "slide-design"] }], "Rule 1: “slide-design” is listed twice."],
  [[EDITED[0], { when: [["quiz", ".*"]], keywords: [] }], "Rule 2: “.*” has no letters or digits to look for."],
  [[{ bundle: "names" }, { bundle: "names" }], "Rule 2: these catalogue rules are already in the list."],
])("%j is refused", async (entries, message) => {
  await expect(save(await openCollege(), entries)).rejects.toThrow(message);
});

test("stored actions are listed by frequency, and rare kinds beyond the list are still counted", async () => {
  const college = await openCollege();
  const rare = Array.from({ length: 2005 }, (_, n) => `T2,2026-10-01 09:00,lathe ${n} oiled\n`).join("");
  await college.import("logs", `${HEADER}${rare}${"T2,2026-10-01 09:00,rig built\n".repeat(3)}`);
  const { actions, unlisted } = await readRules(college.context, OPERATOR);
  expect([actions[0], actions.length, unlisted]).toEqual([{ action: "rig built", count: 3 }, 2000, 6]);
});
