import { instruments } from "@teachline/db/schema/instruments";
import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { readObservation } from "./read-observation";
import { replyToObservation } from "./reply-to-observation";
import { timedNotesInput } from "./timed-notes";
import { withdrawObservation } from "./withdraw-observation";

async function openWithReaders() {
  const college = await openCollege();
  await college.import("roster", "staff_id,name,role\nO2,Observer Two,observer");
  return {
    ...college,
    by: async (staffId, service, input) => service(college.context, await college.as(staffId), input),
  };
}

test("the teacher is told once and reads the notes in the lesson's order; a repeat with other notes is refused", async () => {
  const college = await openWithReaders();
  const timedNotes = timedNotesInput.parse([
    { minute: 12, text: "<b>Poll</b>" },
    { minute: 5, text: " " },
    { minute: 0, text: "Recap" },
  ]);
  const { id } = await college.observe("007", "2026-11-20", 4, { timedNotes });
  await college.observe("007", "2026-11-20", 4, { id, timedNotes });
  await expect(college.observe("007", "2026-11-20", 4, { id })).rejects.toMatchObject({ kind: "conflict" });
  expect(await college.rows("select person_id, path, mail_at from reminders")).toEqual([
    { person_id: await college.id("007"), path: `/observations/${id}`, mail_at: null },
  ]);
  expect((await college.by("007", readObservation, { id })).content.timedNotes).toEqual([
    { minute: 0, text: "Recap" },
    { minute: 12, text: "<b>Poll</b>" },
  ]);
});

test("the observer and the head read a reply, and a co-observer reads nothing", async () => {
  const college = await openWithReaders();
  const { id } = await college.observe("007", "2026-11-20", 4);
  for (const text of ["Thank you", "Thank you"]) await college.by("007", replyToObservation, { id, text });
  for (const reader of ["O1", "H1"]) {
    expect((await college.by(reader, readObservation, { id })).content.reply.text).toBe("Thank you");
  }
  expect(await college.rows(`select from reminders where person_id = ${await college.id("O1")}`)).toHaveLength(1);
  await expect(college.by("O2", readObservation, { id })).rejects.toMatchObject({ kind: "not-found" });

  await college.by("O1", withdrawObservation, { id });
  expect(await college.by("007", readObservation, { id })).toMatchObject({ withdrawn: true, content: null });
  expect((await college.by("O1", readObservation, { id })).content).not.toBeNull();
  await expect(college.by("007", replyToObservation, { id, text: "Why?" })).rejects.toThrow(/withdrawn/);
});

test("a sheet may use any published observation form, and no other kind", async () => {
  const college = await openWithReaders();
  const items = [{ id: "pace", type: "rating", text: { en: "Pace" }, scale: { min: 0, max: 1, labels: [] } }];
  const form = JSON.stringify({ languages: ["en"], title: { en: "Walk" }, sections: [{ id: "a", title: {}, items }] });
  const instrument = { id: "walk", version: 1 };
  await college.context.db
    .insert(instruments)
    .values({ ...instrument, kind: "observation", form, publishedAt: new Date() });
  const { id } = await college.observe("007", "2026-11-20", 0, { instrument, answers: { pace: 1 } });
  expect(await college.by("007", readObservation, { id })).toMatchObject({
    instrument,
    content: { answers: { pace: 1 } },
  });
  const self = { instrument: { id: "self-assessment", version: 1 } };
  await expect(college.observe("007", "2026-11-20", 3, self)).rejects.toThrow(/no such form/);
});

test("a sheet that waited on a shared device is not stored under someone else", async () => {
  const college = await openWithReaders();
  const send = async (staffId) => college.observe("007", "2026-11-20", 3, { observerId: await college.id(staffId) });
  await expect(send("O2")).rejects.toMatchObject({ kind: "signed-out" });
  await send("O1");
});
