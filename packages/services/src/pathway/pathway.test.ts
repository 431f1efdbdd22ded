import { FIRST_SETTINGS, findGaps } from "@teachline/domain/pathways";
import { workbook } from "@teachline/formats/testing/workbooks";
import { beforeEach, expect, test, vi } from "vitest";
import { OPERATOR } from "../access/actor";
import { seedPathways } from "../demo/seed-pathways";
import { openCollege } from "../testing/open-college";
import { grading, publishFeedback } from "../testing/publish-feedback";
import { analyseTable, analyseTableInput } from "./analyse-table";
import { addFigures } from "./cases/add-figures";
import { startFromFile } from "./cases/from-file";
import { startFromUnits } from "./cases/from-units";
import { copyAnalysis, deleteAnalysis, saveSettings } from "./edit-analysis";
import { checkRobustness, findNearestPaths, plotPaths } from "./examine-model";
import { listAnalyses, readAnalysis } from "./read-analysis";
import { readCalibration } from "./read-calibration";
import { readResult } from "./read-result";
import { readTruthTable } from "./read-truth-table";
import { listReviews, saveReview } from "./review/unit-reviews";
import { JOBS } from "./runner/jobs";
import { quickJobs, searches } from "./runner/lanes";
import { asUpload, COLLEGES, reviewed, SETTINGS } from "./testing/open-pathways";

// Jobs are done here, on copies as in their own process. The tests of the lanes and of the API start that process.
beforeEach(() => {
  const run = async (name, input) => structuredClone(await JOBS[name](structuredClone(input)));
  for (const lane of [quickJobs, searches]) vi.spyOn(lane, "run").mockImplementation(run);
});

const termsOf = ({ models }) => models[0].terms.map(({ term }) => term).sort();

test("an uploaded table is walked to its result, which is saved and reopened without another search", async () => {
  const { context, as } = await openCollege();
  const head = await as("H1");
  const asked = { ...(await startFromFile(context, head, asUpload(COLLEGES))), settings: SETTINGS };
  const { columns } = await readCalibration(context, head, asked);
  expect(columns.map(({ anchors }) => anchors?.crossover)).toEqual([undefined, undefined, 500]);

  const result = await readResult(context, head, asked);
  expect(termsOf(result.present.analysis.parsimonious)).toEqual(["c1*c2"]);
  expect(termsOf(result.absent.analysis.parsimonious)).toEqual(["~c1", "~c2"]);
  const model = { ...asked, negated: false, terms: ["c1*c2"] };
  expect((await plotPaths(context, head, { ...model, from: 0, count: 6 })).paths[0].typical.sort()).toEqual([0, 1]);
  const [nearest] = await findNearestPaths(context, head, { ...model, position: 2 });
  expect(nearest.lacks).toMatchObject([{ condition: "c2", present: true }]);
  const { trials } = await checkRobustness(context, head, { ...model, solution: "parsimonious" });
  expect(trials.find(({ cutOffs }) => cutOffs.frequency === 3).verdict).toBe("no-rows");

  expect((await readAnalysis(context, head, asked)).settings).toEqual(FIRST_SETTINGS);
  await saveSettings(context, head, asked);
  const copy = await copyAnalysis(context, head, { ...asked, title: "Copy" });
  await deleteAnalysis(context, head, asked);
  searches.run.mockClear();
  expect(await readResult(context, head, { ...copy, settings: SETTINGS })).toEqual(result);
  expect(searches.run).not.toHaveBeenCalled();
  expect(await listAnalyses(context, head)).toMatchObject([{ title: "Copy", cases: 6 }]);
});

test("each fault of the data is named with its column and case, and leaving the case out clears it", async () => {
  const { context, as } = await openCollege();
  const head = await as("H1");
  const csv =
    "college,half,gap,raw,flat,y\nAlder,0.5,1,30,1,0.9\nBirch,0.9,,20,1,0.1\nCedar,0.1,0,10,1,0.2\nElm,0.8,1,5,1,0.1";
  const started = await startFromFile(context, head, asUpload(csv));
  const settings = {
    ...FIRST_SETTINGS,
    outcome: "c5",
    conditions: ["c1", "c2", "c3", "c4"],
    calibrations: { c3: "none" },
  };
  const { columns } = await readCalibration(context, head, { ...started, settings });
  expect(columns.flatMap(({ problems }) => problems.map(({ en }) => en))).toEqual([
    expect.stringMatching(/"half" has a membership of exactly 0.5 for case "Alder"/),
    expect.stringMatching(/"gap" has no value for case "Birch"/),
    expect.stringMatching(/"raw" is not calibrated: case "Alder" has 30/),
    expect.stringMatching(/"flat" is constant/),
  ]);
  await expect(readResult(context, head, { ...started, settings })).rejects.toThrow(/"gap" has no value/);

  const gaps = findGaps((await readAnalysis(context, head, started)).snapshot, settings);
  expect(gaps).toMatchObject([{ name: "Birch", position: 1 }]);
  const mended = { ...started, settings: { ...settings, conditions: ["c2"], leftOut: [1] }, negated: false };
  expect((await readTruthTable(context, head, mended)).problem.en).toMatch(/No row .* passes the cut-offs for "y"/);
});

test("a workbook's sheet can be chosen, and otherwise a note says which was read", async () => {
  const { context, as } = await openCollege();
  const head = await as("H1");
  const rows = COLLEGES.trim()
    .split("\n")
    .map((line) => line.split(","));
  const bytes = workbook({ Old: rows.slice(0, 3), New: rows, Empty: [] });
  const open = async (sheet) =>
    (await readAnalysis(context, head, await startFromFile(context, head, { name: "a.xlsx", bytes, sheet }))).snapshot;
  expect(await open()).toMatchObject({
    cases: { length: 2 },
    notes: [{ en: expect.stringMatching(/"Old" was read, and not the others \(New\)/) }],
  });
  expect(await open("new")).toMatchObject({ cases: { length: 6 }, notes: [] });
});

const ROSTER = `staff_id,name,department,role
${["W1", "W2", "W3"].map((id) => `${id},${id},Engineering > Welding,teacher`).join("\n")}
${["R1", "R2"].map((id) => `${id},${id},Engineering > Robotics,teacher`).join("\n")}
O1,Observer,Arts,observer
H1,Head,Engineering,head
H3,Head of Welding,Engineering > Welding,head
A1,Administrator,,administrator`;

async function openUnits() {
  const college = await openCollege({ roster: ROSTER });
  const [welding, robotics, head] = [
    await college.unit("Welding"),
    await college.unit("Robotics"),
    await college.as("H1"),
  ];
  const start = (unitIds = [welding, robotics]) =>
    startFromUnits(college.context, head, { title: "Units", unitIds, from: "2026-11-01", to: "2026-11-01" });
  async function valuesIn(analysis) {
    const { snapshot } = await readAnalysis(college.context, head, analysis);
    return { cases: snapshot.cases, ...Object.fromEntries(snapshot.columns.map(({ key, values }) => [key, values])) };
  }
  return { college, context: college.context, welding, robotics, head, start, valuesIn };
}

test("a unit's figure needs three teachers, feedback needs whole released results, and a snapshot stays as taken", async () => {
  const { college, context, head, start, valuesIn } = await openUnits();
  for (const staffId of ["W1", "W2", "W3", "R1", "R2"]) await college.observe(staffId, "2026-10-05", 4);
  for (const staffId of ["W1", "W2"]) await college.observe(staffId, "2026-03-05", 2);
  const classes = ["W1", "W2", "W3", "R1", "R2"].map((staffId) => [
    staffId,
    `Course ${staffId}`,
    grading(3, 3, 3, 3, 3),
  ]);
  const campaign = await publishFeedback(college, [...classes, ["W1", "Small class", grading(0, 0)]], { close: false });
  expect((await valuesIn(await start())).feedback).toEqual([null, null]);
  await campaign.close();
  await college.catchUp();

  const analysis = await start();
  const values = await valuesIn(analysis);
  expect(values).toMatchObject({
    cases: ["Robotics", "Welding"],
    level: [null, expect.any(Number)],
    growth: [null, null],
    "observation-coverage": [null, 100],
    "training-uptake": [null, null],
    "leadership-support": [null, null],
    feedback: [null, 75],
  });
  await college.observe("W3", "2026-11-05", 1);
  await college.catchUp();
  expect(await valuesIn(analysis)).toEqual(values);
  expect((await valuesIn(await start())).level[1]).toBeLessThan(values.level[1]);

  await college.rows("update campaigns set unit_id = (select id from units where name = 'Arts')");
  expect((await valuesIn(await start())).feedback).toEqual([null, null]);

  await college.rows("delete from campaigns");
  expect((await valuesIn(analysis)).feedback).toEqual([null, null]);
  const settings = { ...FIRST_SETTINGS, outcome: "level", conditions: ["feedback"] };
  await expect(readResult(context, head, { ...analysis, settings })).rejects.toThrow(/has been undone/);
});

test("cases are units that the author follows, none within another, with reviews and outside figures by unit", async () => {
  const { college, context, welding, robotics, head, start, valuesIn } = await openUnits();
  await expect(start([welding, await college.unit("Engineering")])).rejects.toThrow(
    /“Welding” is part of “Engineering”/,
  );
  await expect(start([welding, await college.unit("Arts")])).rejects.toThrow(/no such unit/);

  const review = (actor, unitId, score) =>
    saveReview(context, actor, { unitId, term: "2026-11-01", answers: reviewed(score) });
  await expect(review(head, welding, 1)).rejects.toThrow(/head of its own/);
  await expect(review(head, robotics, 6)).rejects.toThrow(/from 1 to 5/);
  await review(await college.as("H3"), welding, 3);
  await review(await college.as("A1"), welding, 4);
  await review(head, robotics, 2);
  expect(await listReviews(context, head, { term: "2026-07-01" })).toMatchObject([
    { name: "Engineering", savedAt: null, mayFill: true },
    { name: "Robotics", author: "Head" },
    { name: "Welding", author: "Administrator", mayFill: false },
  ]);

  const analysis = await start();
  const add = (csv) => addFigures(context, head, analysis.analysisId, asUpload(csv));
  await expect(add("unit,GDP\nWelding,1\nWelding,2")).rejects.toThrow(/more than one row for case "Welding"/);
  expect(await add("unit,GDP\nwelding,80\nArts,50")).toMatchObject({
    added: ["GDP"],
    unmatched: ["Arts"],
    lacking: ["Robotics"],
  });
  expect(Object.values(await valuesIn(analysis)).at(-1)).toEqual([null, 80]);
  expect(await add("unit,GDP\nWelding,81\nRobotics,60")).toMatchObject({ added: [], replaced: ["GDP"] });
  const values = await valuesIn(analysis);
  expect([values.concept, Object.values(values).at(-1)]).toEqual([
    [2, 4],
    [60, 81],
  ]);

  const moved = { ...head, grants: [{ role: "head", unitId: welding }] };
  expect(await listAnalyses(context, moved)).toEqual([]);
  await expect(readAnalysis(context, moved, analysis)).rejects.toThrow(/no such analysis/);
});

test("the demo's example finds the two paths that were simulated, and cannot be changed", async () => {
  const { context, as } = await openCollege();
  await seedPathways(context);
  const head = await as("H2");
  const [{ id: analysisId }] = await listAnalyses(context, head);
  const asked = { analysisId, settings: (await readAnalysis(context, head, { analysisId })).settings };
  const { present, absent } = await readResult(context, head, asked);
  expect(termsOf(present.analysis.parsimonious)).toEqual([
    "goal-type*leadership-support",
    "task-properties*resource-input*economy",
  ]);
  for (const { core } of absent.analysis.intermediate.models.flatMap(({ terms }) => terms))
    expect(core).not.toEqual([]);
  await expect(saveSettings(context, head, asked)).rejects.toThrow(/Make a copy/);
});

test("a table sent with its settings is analysed, and a column that does not fit is named", async () => {
  const columns = [
    { name: "turnover", values: [2, 3, 20, 25] },
    { name: "growth", values: [1, 0.9, 0.1, 0] },
  ];
  const ask = (more) =>
    analyseTable(
      OPERATOR,
      analyseTableInput.parse({ table: { cases: [..."abcd"], columns }, outcome: "growth", ...more }),
    );
  const answer = await ask({ calibrate: { turnover: "falling" }, both: true, robustness: true });
  expect([termsOf(answer.intermediate), termsOf(answer.opposite.analysis.intermediate)]).toEqual([
    ["turnover"],
    ["~turnover"],
  ]);
  expect(answer.robustness.trials[0].verdict).toBe("same");
  await expect(ask({})).rejects.toThrow(/"turnover" is not calibrated/);
  await expect(ask({ calibrate: { budget: "rising" } })).rejects.toThrow(/no column “budget”/);
  await expect(ask({ table: { cases: ["a"], columns } })).rejects.toThrow(/4 values for 1 cases/);
});
