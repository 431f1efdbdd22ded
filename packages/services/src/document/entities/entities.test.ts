import { ENTITY_TYPES } from "@teachline/domain/entities";
import { expect, test } from "vitest";
import { startAnalysis } from "../analysis/control-analysis";
import { createWordFinder, openDocuments } from "../testing/open-documents";
import { compareTerms } from "./compare-terms";
import { correctPassage } from "./correct-passage";
import { createCounter } from "./count-occurrences";
import { judgeChange, logLikelihood } from "./judge-change";
import { listPassages } from "./list-passages";
import { readProfile } from "./read-profile";

const TEXT = "😀李明用雨课堂。We use Moodle and MOODLE. 😀李明用雨课堂。";
const PERSON = { start: 2, end: 4, type: "PER" };
const FOUND = { "TOOL 雨课堂": 2, "TOOL moodle": 2 };

test("a correction counts at once wherever the sentence stands, outlasts a new analysis and can be withdrawn", async () => {
  const { context, owner, add, analyseAll, counts, rows } = await openDocuments();
  const documentId = await add(TEXT);
  const correct = (entities) => correctPassage(context, owner, { documentId, position: 0, entities });
  await analyseAll();
  expect(await counts(documentId)).toEqual(FOUND);

  await correct([PERSON]);
  const corrected = { "PER 李明": 2, "TOOL moodle": 2 };
  expect(await counts(documentId)).toEqual(corrected);
  expect(await rows("select text, label from text_labels")).toEqual([{ text: "😀李明用雨课堂。", label: [PERSON] }]);
  await startAnalysis(context, owner, { documentId, task: "entities" });
  await analyseAll();
  expect(await counts(documentId)).toEqual(corrected);
  expect(await readProfile(context, owner, { documentId })).toMatchObject({
    correctedSentences: 1,
    types: { TOOL: { mentions: 2, terms: 1, top: [{ term: "Moodle", count: 2 }] }, SYSTEM: { mentions: 0 } },
  });
  const mentions = await listPassages(context, owner, {
    documentId,
    term: { type: "PER", key: "李明" },
    cursor: 0,
    limit: 1,
  });
  expect(mentions).toMatchObject({ rows: [{ position: 0, entities: [PERSON], corrected: true }], next: 2 });

  await correct(null);
  expect(await counts(documentId)).toEqual(FOUND);
  expect(await rows("select from text_labels")).toEqual([]);

  await expect(correct([PERSON, { ...PERSON, start: 3 }])).rejects.toThrow("overlap");
  for (const span of [{ start: 1 }, { end: 99 }, { start: 4 }]) {
    await expect(correct([{ ...PERSON, ...span }])).rejects.toThrow("whole characters");
  }
});

test("a comparison allows for length, and does not call a term new because the model missed it before", async () => {
  const inference = createWordFinder({
    纸质教案: "RESOURCE",
    考勤制度: "SYSTEM",
    校企合作: "MECHANISM",
    立德树人: "CONCEPT",
  });
  const { context, owner, add, analyseAll } = await openDocuments(inference);
  const write = (counts) =>
    Object.entries(counts)
      .flatMap(([term, count]) => Array(count).fill(`学院重视${term}。`))
      .join("");
  const before = await add(write({ 纸质教案: 2, 考勤制度: 10, 校企合作: 1, 立德树人: 5, 产教融合: 2 }));
  await analyseAll();
  Object.assign(inference.words, { 产教融合: "CONCEPT", 数字教材: "RESOURCE" });
  const after = await add(write({ 数字教材: 3, 考勤制度: 4, 校企合作: 19, 立德树人: 10, 产教融合: 4 }));
  const compare = () => compareTerms(context, owner, { before, after, types: ENTITY_TYPES, limit: 10 });
  await expect(compare()).rejects.toThrow("to the end");
  await analyseAll();

  const groups = Object.entries((await compare()).groups).map(([name, { rows }]) => [
    name,
    rows.map((row) => `${row.term} ${row.before} ${row.after}`),
  ]);
  expect(Object.fromEntries(groups)).toEqual({
    new: ["数字教材 0 3"],
    gone: ["纸质教案 2 0"],
    more: ["校企合作 1 19"],
    less: ["考勤制度 10 4"],
    same: ["立德树人 5 10", "产教融合 2 4"],
  });
  const untagged = await listPassages(context, owner, {
    documentId: before,
    term: { key: "产教融合" },
    cursor: 0,
    limit: 5,
  });
  expect(untagged.rows.map(({ position }) => position)).toEqual([18, 19]);
});

test("a comparison lists a term once however it was cut, and leaves out words that were tagged by a slip", async () => {
  const inference = createWordFinder({ 生均经费标准: "SYSTEM" });
  const { context, owner, add, analyseAll } = await openDocuments(inference);
  const before = await add("学院没有规定。");
  const after = await add(`一是生均经费标准。二是生均经费标准。三是生均经费标准。${"学院办学。".repeat(9)}`);
  await analyseAll();
  const entities = [{ start: 0, end: 1, type: "TOOL" }];
  await correctPassage(context, owner, { documentId: before, position: 0, entities });
  await correctPassage(context, owner, {
    documentId: after,
    position: 0,
    entities: [{ start: 4, end: 8, type: "SYSTEM" }],
  });
  const { groups } = await compareTerms(context, owner, { before, after, types: ENTITY_TYPES, limit: 10 });
  expect(Object.values(groups).flatMap(({ rows }) => rows.map(({ term }) => term))).toEqual(["生均经费标准"]);
});

test("a term is counted inside a longer Chinese one and in the plural, but not inside an English word", () => {
  const { add, counts } = createCounter(["学徒制", "现代学徒制", "ai", "grant"]);
  add("现代学徒制与ai。 training aid, grants, granted, a grant");
  expect(Object.fromEntries(counts)).toEqual({ 学徒制: 1, 现代学徒制: 1, ai: 1, grant: 2 });
});

test("a change must be both clear and large", () => {
  // SciPy: power_divergence([10, 4], [14 / 3, 28 / 3], lambda_="log-likelihood")
  expect(logLikelihood({ before: 10, after: 4 }, { before: 1000, after: 2000 })).toBeCloseTo(8.4644, 4);
  const chars = { before: 1e6, after: 1e6 };
  expect(
    [
      [1, 3],
      [5000, 5500],
      [20, 40],
    ].map(([before, after]) => judgeChange({ before, after }, chars)),
  ).toEqual([null, null, "more"]);
});
