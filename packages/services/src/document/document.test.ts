import { expect, test } from "vitest";
import { switchFeature } from "../feature/switch-feature";
import { mayJoin } from "../live/may-join";
import { addDocument } from "./add-document";
import { startAnalysis } from "./analysis/control-analysis";
import { shareDocument } from "./edit-document";
import { readPart } from "./entities/read-part";
import { layOut } from "./lay-out";
import { listDocuments } from "./list-documents";
import { describeDocument, listSections } from "./read-document";
import { openDocuments } from "./testing/open-documents";

test("a document is its owner's alone until shared, and then others read it but do not replace its analysis", async () => {
  const { context, owner, as, add } = await openDocuments();
  const documentId = await add("She makes screencasts.", { title: "100% Interview" });
  const [administrator, colleague] = [await as("A1"), await as("T2")];
  const titles = async (actor, search = "") =>
    (await listDocuments(context, actor, { search, page: 1 })).rows.map(({ title }) => title);
  expect(await titles(administrator)).toEqual([]);
  expect(await mayJoin(context, administrator, `document:${documentId}`)).toBe(false);

  await shareDocument(context, owner, { documentId, shared: true });
  expect(await mayJoin(context, colleague, `document:${documentId}`)).toBe(true);
  expect([await titles(colleague, "% inter"), await titles(colleague, "seven"), await titles(colleague, "%%")]).toEqual(
    [["100% Interview"], ["100% Interview"], []],
  );
  await startAnalysis(context, colleague, { documentId, task: "indicators" });
  await expect(
    startAnalysis(context, colleague, { documentId, task: "entities", size: "small" }),
  ).rejects.toMatchObject({ kind: "forbidden" });
});

test("the same text is stored once for each person, and text that cannot be read says why", async () => {
  const { context, as, add } = await openDocuments();
  const [first, second] = await Promise.all([add("One sentence here.\r\n"), add("One sentence here.")]);
  expect(second).toBe(first);
  const theirs = await addDocument(
    context,
    await as("T2"),
    { title: "Mine", shared: false },
    Buffer.from("One sentence here."),
  );
  expect(theirs.isNew).toBe(true);
  await expect(add(" \n")).rejects.toThrow("holds no text");
  await expect(add("<!-- only a comment -->")).rejects.toThrow("no sentence");
  await expect(add("字".repeat(1_000_001))).rejects.toThrow("longer than 1,000,000");
});

test("article numbers and bullets are kept for the reader, apart from the sentences", () => {
  const { passages } = layOut("第一条 学院办学。学生学习。\n\n（一）按时上课；\n\n- <b>Be kind.</b> Be clear.");
  expect(passages.map(({ gap, text }) => [gap, text]).slice(0, 3)).toEqual([
    ["\n第一条 ", "学院办学。"],
    ["", "学生学习。"],
    ["\n（一） ", "按时上课；"],
  ]);
  expect(
    passages
      .slice(3)
      .map(({ gap, text }) => gap + text)
      .join(""),
  ).toBe("\n• Be kind. Be clear.");
});

test("the reader's parts hold every sentence once, and each heading leads to its first", async () => {
  const { context, owner, add } = await openDocuments();
  const chapters = [0, 1, 2].map((chapter) =>
    Array.from({ length: 300 }, (_, index) => `这是第${chapter}部分里编号${index}的句子😀。`),
  );
  const documentId = await add(
    chapters.map((sentences, index) => `# 标题${index}\n\n${sentences.join("")}`).join("\n\n"),
  );
  const { partCount } = await describeDocument(context, owner, { documentId });
  const parts = [];
  for (let position = 0; parts.length < partCount; position += parts.at(-1).passages.length) {
    parts.push(await readPart(context, owner, { documentId, position }));
  }
  expect(partCount).toBeGreaterThan(3);
  expect(parts.flatMap(({ passages }) => passages.map(({ text }) => text))).toEqual(chapters.flat());
  expect(parts.map(({ previous }) => previous)).toEqual([
    null,
    ...parts.slice(0, -1).map(({ passages }) => passages[0].position),
  ]);
  expect((await listSections(context, owner, { documentId })).map(({ passage }) => passage)).toEqual([0, 300, 600]);
});

test("the list shows no analysis of moral indicators while they are switched off", async () => {
  const { context, owner, as, add, analyseAll } = await openDocuments();
  const documentId = await add("She makes screencasts.");
  await analyseAll();
  await startAnalysis(context, owner, { documentId, task: "indicators" });
  const unfinished = async () => (await listDocuments(context, owner, { search: "", page: 1 })).rows[0].unfinished;
  expect(await unfinished()).toMatchObject({ status: "running" });
  await switchFeature(context, await as("A1"), { feature: "moralIndicators", on: false });
  await analyseAll();
  expect(await unfinished()).toBeNull();
});
