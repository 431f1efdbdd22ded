import { settings } from "@teachline/db/schema/institution";
import { gapOf } from "@teachline/domain/indicator-coverage";
import { INDICATORS } from "@teachline/domain/indicators";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";
import { openTextInference } from "../../text-model/testing/text-inference";
import { addDocument } from "../add-document";
import { startAnalysis } from "../analysis/control-analysis";
import { workOnAnalysis } from "../analysis/work-on-analysis";
import { compareEditions } from "./compare-editions";
import { deleteSet, importSet, listSets, previewSet } from "./labelled-sets";
import { listRepeats } from "./list-repeats";
import { listSentences } from "./list-sentences";
import { readCoverage, readHeatMap } from "./read-coverage";
import { labelSentence, readReviewQueue } from "./review-sentences";

/** Reads its answer from the sentence: "D3 at 90" is D3 with a confidence of 0.9. */
function answer({ text }) {
  const [, label, percent] = /(\w+) at (\d+)/.exec(text) ?? [];
  const detail = { runnersUp: [{ label: "C4", confidence: 0.05 }], words: [] };
  if (!label)
    return { label: null, confidence: 0, ...detail, skipped: text.includes(" ") ? "other-language" : "too-short" };
  return { label: label === "none" ? null : label, confidence: percent / 100, ...detail };
}

const PLEDGE = "We keep our word to every customer, D3 at 90.";
const BOOK = `# One\n\n## Safety\n\n${PLEDGE}\nD2 at 50.\nD2 at 49.\nWord.\n\n# Two\n\nTighten it, none at 30.\nBonjour à tous.\n${PLEDGE}`;

async function openBooks() {
  const college = await openCollege();
  const { context } = college;
  const owner = await college.as("007");
  const inference = openTextInference({
    shippedModel: async (task, size) => ({ task, size, version: 0, hash: "stub" }),
    readTexts: async ({ task }, texts) => texts.map((text) => (task === "indicators" ? answer(text) : [])),
  });
  async function analyse(documentId) {
    await startAnalysis(context, owner, { documentId, task: "indicators" });
    while (await workOnAnalysis(context, inference, expect.unreachable));
    return { documentId };
  }
  const add = async (text) =>
    analyse((await addDocument(context, owner, { title: "Book", shared: true }, Buffer.from(text))).documentId);
  const call = (service, ...input) => service(context, owner, ...input);
  return { college, add, analyse, call };
}

const PAGE = { page: 1, pageSize: 20 };
const positions = ({ sentences }) => sentences.map(({ position }) => position);

test("confident sentences count, uncertain and unread ones are kept apart, and a repeat does not fill a gap", async () => {
  const { add, call } = await openBooks();
  const book = await add(BOOK);
  const { indicators, sentences } = await call(readCoverage, book);
  expect(sentences).toEqual({ read: 5, counted: 3, uncertain: 1, none: 1, reviewed: 0, tooShort: 1, otherLanguage: 1 });
  expect(indicators).toMatchObject({ D2: { counted: 1, uncertain: 1 }, D3: { counted: 2, different: 1 } });
  expect([gapOf(indicators, "A1"), gapOf(indicators, "D3")]).toEqual(["absent", "thin"]);

  const [d2, d3] = [INDICATORS.indexOf("D2"), INDICATORS.indexOf("D3")];
  const { chapters } = await call(readHeatMap, book);
  expect(
    chapters.map(({ title, read, counted, uncertain }) => [title, read, counted[d2], uncertain[d2], counted[d3]]),
  ).toEqual([
    ["One", 3, 1, 1, 1],
    ["Safety", 3, 1, 1, 1],
    ["Two", 2, 0, 0, 1],
  ]);
  const opened = await call(listSentences, {
    ...book,
    ...PAGE,
    indicator: "D3",
    from: chapters[1].from,
    to: chapters[1].to,
  });
  expect(opened).toMatchObject({
    total: 1,
    sentences: [{ text: PLEDGE, place: ["One", "Safety"], standing: "sure", model: { confidence: 0.9 } }],
  });
  const { repeats } = await call(listRepeats, { ...book, ...PAGE });
  expect(repeats.map((repeat) => [repeat.indicator, positions(repeat)])).toEqual([["D3", [0, 6]]]);
});

test("a review changes the figures at once, outlasts a new analysis, stays in its edition and can be withdrawn", async () => {
  const { college, add, analyse, call } = await openBooks();
  const [book, revised] = [await add(BOOK), await add(`${PLEDGE}\nB4 at 80.`)];
  const queue = await call(readReviewQueue, book);
  expect(positions(queue)).toEqual([4, 2, 1, 0]);
  expect(queue.sentences[0]).toMatchObject({ before: null, after: "Bonjour à tous." });
  expect(positions(await call(readReviewQueue, { ...book, cursor: { confidence: 0.49, position: 2 } }))).toEqual([
    1, 0,
  ]);

  const reviews = [
    [2, "D2"],
    [1, "none"],
    [6, "C4"],
    [5, "B4"],
  ];
  for (const [position, label] of reviews) await call(labelSentence, { ...book, position, label });
  const reviewed = await call(readCoverage, book);
  expect(reviewed.sentences).toEqual({
    read: 6,
    counted: 4,
    uncertain: 0,
    none: 2,
    reviewed: 5,
    tooShort: 1,
    otherLanguage: 0,
  });
  expect(reviewed.indicators).toMatchObject({
    D2: { counted: 1 },
    D3: { counted: 0 },
    C4: { counted: 2 },
    B4: { counted: 1 },
  });
  expect(positions(await call(readReviewQueue, book))).toEqual([4]);
  expect(positions(await call(readReviewQueue, { ...book, indicator: "C4" }))).toEqual([4]);
  expect(positions(await call(readReviewQueue, { ...book, indicator: "A1" }))).toEqual([]);
  expect(JSON.stringify(await college.rows("select action, subject_id, detail from audit_log"))).not.toMatch(
    /"(D2|C4)"/,
  );

  await analyse(book.documentId);
  const { before, after } = await call(compareEditions, { before: book.documentId, after: revised.documentId });
  expect(before.analysisId).not.toBe(reviewed.analysisId);
  expect(before).toMatchObject({ indicators: reviewed.indicators, own: { C4: 0, D2: 1 } });
  expect(after).toMatchObject({ indicators: { D3: { counted: 1 } }, own: { D3: 0, B4: 1 } });
  expect(positions(await call(listSentences, { ...revised, ...PAGE, absentFrom: book.documentId }))).toEqual([1]);

  await call(labelSentence, { ...book, position: 0, label: "model" });
  expect((await call(readCoverage, book)).indicators.D3.counted).toBe(2);
  await expect(call(labelSentence, { ...book, position: 7, label: "A1" })).rejects.toThrow("no such sentence");

  await college.context.db.update(settings).set({ moralIndicators: false });
  for (const service of [
    readCoverage,
    readHeatMap,
    listSentences,
    listRepeats,
    readReviewQueue,
    labelSentence,
    listSets,
    previewSet,
    importSet,
  ]) {
    await expect(call(service, { ...book, ...PAGE, position: 0, label: "A1" })).rejects.toThrow("switched off");
  }
});

test("a labelled set names every bad row, stores the good ones, and belongs to whoever imported it", async () => {
  const { college, call } = await openBooks();
  const csv = (...rows) => ({ name: "set.csv", bytes: Buffer.from(["句子,指标", ...rows].join("\n")) });
  const file = csv("信守承诺。,诚信尽责", "拧紧螺栓。,无", "遵守规则。,E9", ",A1", "信守承诺。,D3", "信守承诺。,D2");
  const preview = await call(previewSet, file);
  expect(preview).toMatchObject({ usable: 2, repeats: 1, counts: { D3: 1, none: 1, D2: 0 } });
  expect(preview.problems.map(({ row }) => row)).toEqual([4, 5, 7]);
  const stored = () => college.rows("select text, label from text_labels order by id");
  expect(await stored()).toEqual([]);

  const set = { name: "Spring" };
  await call(importSet, set, csv("旧的句子。,A1"));
  await call(importSet, set, file);
  expect(await stored()).toEqual([
    { text: "信守承诺。", label: "D3" },
    { text: "拧紧螺栓。", label: null },
  ]);
  expect(await call(listSets)).toMatchObject([{ ...set, sentences: 2, indicators: 1, isOwn: true }]);
  await expect(call(importSet, set, csv("遵守规则。,E9"))).rejects.toThrow("No row");

  const [{ context }, colleague] = [college, await college.as("T2")];
  expect(await listSets(context, colleague)).toEqual([]);
  await expect(importSet(context, colleague, set, file)).rejects.toThrow("Someone else");
  await expect(deleteSet(context, colleague, set)).rejects.toThrow("no such labelled set");
  await deleteSet(context, await college.as("A1"), set);
  expect(await stored()).toEqual([]);
});
