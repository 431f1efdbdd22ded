import { randomUUID } from "node:crypto";
import { instruments } from "@teachline/db/schema/instruments";
import { itemsOf } from "@teachline/domain/form/form";
import { INTERVIEW_GUIDE, LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { exportEvidence } from "../export/export-evidence";
import { evidenceInput, listEvidence } from "../teacher/list-evidence";
import { tableRows } from "../testing/open-college";
import { listInterviews } from "./list-interviews";
import { readInterview } from "./read-interview";
import { storeInterview } from "./store-interview";
import { interviewed, NOTES } from "./testing/interviewed";

test("notes suggest keywords, and only those that are confirmed and rated become evidence, with their weights", async () => {
  const college = await interviewed();
  const { suggestions } = await college.read("O1");
  expect(suggestions.map(({ keyword }) => keyword).sort()).toEqual(["interactive-polling", "screencasting"]);
  expect(await college.standing()).toEqual([]);

  await college.confirm({ screencasting: 4, "video-editing": 2 });
  expect(await college.standing()).toEqual([
    { source: "interview", target: "screencasting", value: 75, rater: "O1" },
    { source: "interview", target: "video-editing", value: 25, rater: "O1" },
  ]);
  expect((await college.scores()).filter(({ level }) => level !== null)).toMatchObject([
    { staff_id: "007", dimension: "resource-development" },
  ]);
  const sent = college.inference.jobs.flatMap((job) => job.evidence);
  expect(Object.fromEntries(sent.map(({ target, mention }) => [target, mention]))).toEqual({
    screencasting: suggestions.find(({ keyword }) => keyword === "screencasting").weight,
    "video-editing": undefined,
  });
});

test("simultaneous retries store one interview and one set of ratings, and tell the teacher once of each", async () => {
  const college = await interviewed();
  await Promise.all([college.save(), college.save()]);
  await Promise.all([1, 2, 3].map(() => college.confirm({ screencasting: 4 })));
  await college.save();
  expect(await college.rows("select voided_at from evidence")).toEqual([{ voided_at: null }]);
  expect(await college.rows("select person_id from reminders")).toEqual(
    new Array(2).fill({ person_id: college.teacherId }),
  );
  expect(await college.rows("select action from audit_log where action like 'interview%' order by id")).toEqual([
    { action: "interview.save" },
    { action: "interview.record" },
  ]);
});

test("a correction voids the earlier ratings, and withdrawing voids all and erases the notes for good", async () => {
  const college = await interviewed();
  await college.confirm({ screencasting: 4, "interactive-polling": 3 });
  await college.confirm({ screencasting: 2 });
  expect(await college.standing()).toMatchObject([{ target: "screencasting", value: 25 }]);
  expect(await college.rows("select from evidence")).toHaveLength(3);

  await college.withdraw();
  await college.save();
  expect(await college.standing()).toEqual([]);
  expect((await college.scores()).filter(({ level }) => level !== null)).toEqual([]);
  expect(JSON.stringify(await college.rows("select * from interviews"))).not.toContain("zirconium");
  await expect(college.confirm({ screencasting: 2 })).rejects.toThrow("no such interview");
});

test("notes are the interviewer's and the teacher's until the teacher shares them with their own heads", async () => {
  const college = await interviewed();
  await college.confirm({ screencasting: 4 });
  async function readers() {
    const found = [];
    for (const staffId of ["O1", "007", "O2", "T2", "H1", "H2", "A1"]) {
      const notes = await college.read(staffId).then(
        (read) => read.notes,
        () => null,
      );
      const { total } = await listInterviews(college.context, await college.as(staffId), { page: 1 });
      expect(total).toBe(notes ? 1 : 0);
      if (["007", "H1", "A1"].includes(staffId)) {
        const input = evidenceInput.parse({ teacherId: college.teacherId });
        const { sittings } = await listEvidence(college.context, await college.as(staffId), input);
        expect(sittings[0].interviewIds).toEqual(notes ? [college.interviewId] : []);
      }
      if (notes === NOTES) found.push(staffId);
    }
    return found;
  }
  expect(await readers()).toEqual(["O1", "007"]);
  await expect(college.share("T2", true)).rejects.toThrow("no such interview");
  await college.share("007", true);
  expect(await readers()).toEqual(["O1", "007", "H1", "A1"]);
  expect(await college.rows("select from audit_log where action = 'interview.read'")).toHaveLength(2);
  await college.share("007", false);
  expect(await readers()).toEqual(["O1", "007"]);
});

test("a head sees the ratings, and no word of the notes, in evidence, exports, reminders or the audit log", async () => {
  const college = await interviewed();
  await college.confirm({ screencasting: 4 });
  await college.catchUp();
  const [head, { context, teacherId }] = [await college.as("H1"), college];
  for (const shown of [
    await listEvidence(context, head, evidenceInput.parse({ teacherId })),
    await tableRows(await exportEvidence(context, head, { teacherId })),
  ]) {
    expect(JSON.stringify(shown)).toContain("screencasting");
    expect(JSON.stringify(shown)).not.toContain("zirconium");
  }
  for (const table of ["records", "reminders", "audit_log"]) {
    expect(JSON.stringify(await college.rows(`select * from ${table}`))).not.toContain("zirconium");
  }
});

test("notes can change until they are confirmed, which ends their sharing", async () => {
  const college = await interviewed();
  await college.share("007", true);
  await college.save({ notes: "He keeps a question bank." });
  expect(await college.read("O1")).toMatchObject({ shared: false, suggestions: [{ keyword: "question-banks" }] });
  await expect(college.save({ teacherId: await college.id("T2") })).rejects.toThrow("another teacher");
  await college.confirm({ "question-banks": 3 });
  await expect(college.save()).rejects.toThrow("already confirmed");
});

test("wrong people, dates, guides and ratings are refused", async () => {
  const college = await interviewed();
  const [other, id] = [await college.as("O2"), randomUUID()];
  await expect(college.save({ id, teacherId: other.id }, other)).rejects.toThrow("themselves");
  await expect(college.save({ id, teacherId: await college.id("H1") })).rejects.toThrow("no such teacher");
  await expect(college.save({ id, day: "2026-11-21" })).rejects.toThrow("future");
  await expect(college.save({ id, notes: " " })).rejects.toThrow("Write some notes");
  await expect(college.save({ id, guide: LESSON_OBSERVATION })).rejects.toThrow("no such form");
  for (const attempt of [
    () => college.save({}, other),
    () => college.confirm({ screencasting: 3 }, other),
    () => college.withdraw(other),
  ]) {
    await expect(attempt()).rejects.toThrow("no such interview");
  }
  await expect(college.confirm({})).rejects.toThrow("at least one");
  await expect(college.confirm({ screencasting: 6 })).rejects.toThrow("from 1 to 5");
  await expect(college.confirm({ juggling: 3 })).rejects.toThrow("juggling");
});

test("a guide's answers are read for keywords, and its own ratings count once the interview is confirmed", async () => {
  const college = await interviewed();
  const [question] = itemsOf(INTERVIEW_GUIDE);
  const rating = { ...itemsOf(LESSON_OBSERVATION)[0], tags: [{ keyword: "data-privacy", weight: 1 }] };
  const form = { ...INTERVIEW_GUIDE, sections: [{ id: "all", title: {}, items: [question, rating] }] };
  const guide = { id: "ours", version: 1 };
  await college.context.db
    .insert(instruments)
    .values({ ...guide, kind: "interview", form: JSON.stringify(form), publishedAt: new Date() });
  await college.save({ guide, notes: "", answers: { [question.id]: "A virtual lab.", [rating.id]: 5 } });
  expect((await college.read("007")).suggestions).toMatchObject([{ keyword: "workshop-simulation" }]);
  expect(await college.standing()).toEqual([]);
  await college.confirm({ "workshop-simulation": 3 });
  expect(await college.read("007")).toMatchObject({
    ratings: { "workshop-simulation": 3 },
    guideRatings: [{ target: "data-privacy", score: 5 }],
  });
});

test("a command stores notes for an observer to confirm, weighed against the institution's other interviews", async () => {
  const college = await interviewed();
  const notes = { id: randomUUID(), teacherId: college.teacherId, day: "2026-11-11", notes: "Screencasts. Podcasts." };
  const store = async (staffId) =>
    storeInterview(college.context, OPERATOR, { ...notes, interviewerId: await college.id(staffId) });
  await expect(store("T2")).rejects.toThrow("must be an observer");
  expect([await store("O2"), await store("O2")]).toEqual(["added", "repeated"]);
  const [rare, common] = (await readInterview(college.context, await college.as("O2"), notes)).suggestions;
  expect([rare.keyword, common.keyword]).toEqual(["video-editing", "screencasting"]);
  expect(common.weight / rare.weight).toBeCloseTo(Math.log(62 / 3) / Math.log(62 / 2), 3);
});
