import { randomUUID } from "node:crypto";
import { keywordRatings } from "@teachline/domain/form/score-answers";
import { choice, formOf, rating, say } from "@teachline/domain/testing/forms";
import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { createInstrument } from "./create-instrument";
import { deleteDraft } from "./delete-draft";
import { listInstruments } from "./list-instruments";
import { listOfferedInstruments } from "./list-offered-instruments";
import { openInstrument } from "./open-instrument";
import { publishInstrument } from "./publish-instrument";
import { readInstrument } from "./read-instrument";
import { retireInstrument } from "./retire-instrument";
import { saveDraft } from "./save-draft";
import { startNextVersion } from "./start-next-version";

const FORM = formOf(rating("q"));
const titled = (title) => ({ ...FORM, title: say(title) });

async function openWithDraft(form = FORM, kind = "self") {
  const college = await openCollege();
  const administrator = await college.as("A1");
  const call = (service, input) => service(college.context, administrator, input);
  const id = randomUUID();
  await call(createInstrument, { id, kind, form });
  /** The latest version, as an editor that has just opened it refers to it. */
  const seen = async () => {
    const { version, stamp } = await call(openInstrument, { id });
    return { id, version, stamp };
  };
  const offered = async () =>
    (await listOfferedInstruments(college.context, { kind })).map((each) => `${each.id} ${each.version}`);
  return { college, call, id, seen, offered };
}

test("a draft is neither offered nor readable until it is published, and then it leads the list", async () => {
  const { college, call, id, seen, offered } = await openWithDraft();
  expect(await offered()).toEqual(["self-assessment 1"]);
  await expect(call(readInstrument, { id, version: 1 })).rejects.toMatchObject({ kind: "not-found" });
  await call(publishInstrument, await seen());
  expect(await offered()).toEqual([`${id} 1`, "self-assessment 1"]);
  expect(await readInstrument(college.context, await college.as("007"), { id, version: 1 })).toMatchObject(FORM);
  expect(await college.rows("select action from audit_log where action like 'instrument.%' order by id")).toEqual([
    { action: "instrument.create" },
    { action: "instrument.publish" },
  ]);
});

test("a draft with problems is saved and cannot be published; one that the editor could not show is not saved", async () => {
  const { call, seen } = await openWithDraft();
  await call(saveDraft, { ...(await seen()), form: formOf(rating("q", { text: {}, weight: 0 })) });
  await expect(call(publishInstrument, await seen())).rejects.toThrow(
    "Item 1.1: The question is empty. Other problems: 1.",
  );
  await expect(call(saveDraft, { ...(await seen()), form: formOf(rating("q"), rating("q")) })).rejects.toThrow(
    "used twice",
  );
});

test("a published version can be neither changed nor deleted", async () => {
  const { call, id, seen } = await openWithDraft();
  await call(publishInstrument, await seen());
  const ref = await seen();
  await expect(call(saveDraft, { ...ref, form: titled("Changed") })).rejects.toThrow("has been published");
  await expect(call(deleteDraft, ref)).rejects.toThrow("has been published");
  await call(createInstrument, { id, kind: "self", form: titled("Changed") });
  expect((await call(openInstrument, { id })).form).toEqual(FORM);
});

test("answers keep their meaning after a version that reverses and retags their item", async () => {
  const { call, id, seen, offered } = await openWithDraft();
  await call(publishInstrument, await seen());
  await call(startNextVersion, { id });
  const form = formOf(rating("q", { reverse: true, tags: [{ keyword: "slide-design", weight: 1 }] }));
  await call(saveDraft, { ...(await seen()), form });
  expect(await offered()).toContain(`${id} 1`);
  await call(publishInstrument, await seen());
  expect(await offered()).toEqual([`${id} 2`, "self-assessment 1"]);
  const meaning = async (version) => keywordRatings(await call(readInstrument, { id, version }), { q: 4 });
  expect(await meaning(1)).toEqual([{ target: "screencasting", score: 4, min: 0, max: 4 }]);
  expect(await meaning(2)).toEqual([{ target: "slide-design", score: 0, min: 0, max: 4 }]);
});

test("of several saves from the same copy one is stored, and only it may be repeated", async () => {
  const { call, id, seen } = await openWithDraft();
  const ref = await seen();
  const saves = ["A", "B", "C", "D"].map((title) => ({ ...ref, form: titled(title) }));
  const results = await Promise.allSettled(saves.map((save) => call(saveDraft, save)));
  expect(results.map(({ reason }) => reason?.kind ?? "saved").sort()).toEqual([
    "conflict",
    "conflict",
    "conflict",
    "saved",
  ]);
  const winner = results.findIndex(({ value }) => value);
  expect(await call(saveDraft, saves[winner])).toEqual(results[winner].value);
  expect(await call(openInstrument, { id })).toMatchObject({ form: saves[winner].form, ...results[winner].value });
});

test("nobody publishes or deletes changes that they have not seen", async () => {
  const { call, seen } = await openWithDraft();
  const stale = await seen();
  await call(saveDraft, { ...stale, form: titled("Theirs") });
  for (const service of [publishInstrument, deleteDraft])
    await expect(call(service, stale)).rejects.toThrow("another administrator");
});

test("two who edit a published instrument get the same draft, and deleting it leaves the published version", async () => {
  const { call, id, seen } = await openWithDraft();
  await call(publishInstrument, await seen());
  const refs = await Promise.all([call(startNextVersion, { id }), call(startNextVersion, { id })]);
  expect(refs.map(({ version }) => version)).toEqual([2, 2]);
  expect((await call(listInstruments))[0]).toMatchObject({ id, publishedVersion: 1, draftVersion: 2 });
  await call(deleteDraft, await seen());
  expect((await call(listInstruments))[0]).toMatchObject({ id, publishedVersion: 1, draftVersion: null });
});

test("a retired instrument stays readable and stays off offer through a new version, until it is restored", async () => {
  const { call, id, seen, offered } = await openWithDraft();
  await call(publishInstrument, await seen());
  await call(retireInstrument, { id, retired: true });
  await call(startNextVersion, { id });
  await call(publishInstrument, await seen());
  expect(await offered()).toEqual(["self-assessment 1"]);
  expect((await call(listInstruments))[0]).toMatchObject({ id, retired: true });
  expect(await call(readInstrument, { id, version: 1 })).toMatchObject(FORM);
  await call(retireInstrument, { id, retired: false });
  expect(await offered()).toContain(`${id} 2`);
});

test("a built-in instrument cannot be edited", async () => {
  const { call } = await openWithDraft();
  const { id, version, stamp } = await call(openInstrument, { id: "self-assessment" });
  await expect(call(startNextVersion, { id })).rejects.toThrow("Copy it");
  await expect(call(saveDraft, { id, version, stamp, form: FORM })).rejects.toMatchObject({ kind: "conflict" });
});

test("a quiz's key reaches administrators only", async () => {
  const form = formOf(choice("q", { correct: ["b"], tags: [{ keyword: "screencasting", weight: 1 }] }));
  const { college, call, id, seen } = await openWithDraft(form, "quiz");
  await call(publishInstrument, await seen());
  const hasKey = async (staffId) =>
    JSON.stringify(await readInstrument(college.context, await college.as(staffId), { id, version: 1 })).includes(
      "correct",
    );
  expect([await hasKey("007"), await hasKey("H1"), await hasKey("A1")]).toEqual([false, false, true]);
});
