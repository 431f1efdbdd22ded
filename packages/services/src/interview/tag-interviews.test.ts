import { INTERVIEW_GUIDE } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { LISTED_MODEL, listedTagger } from "../testing/listed-tagger";
import { countInterviewMentions } from "./count-interview-mentions";
import { tagInterviews } from "./tag-interviews";
import { interviewed } from "./testing/interviewed";

const TOOLS = { 雨课堂: "TOOL", Moodle: "TOOL", Algebra: "COURSE", She: "PER" };

test("the courses and tools of the notes are shown, and summed, only to those who may read the notes", async () => {
  const college = await interviewed({ guide: INTERVIEW_GUIDE, answers: { made: "Algebra quizzes, 用雨课堂" } });
  const summary = async (staffId) => countInterviewMentions(college.context, await college.as(staffId));
  expect((await college.read("007")).mentions).toEqual({ rows: [], models: [], unread: 1, failed: 0 });
  await tagInterviews(college.context, listedTagger(TOOLS));
  expect((await college.read("007")).mentions).toEqual({
    rows: [
      { type: "TOOL", name: "雨课堂", count: 2 },
      { type: "COURSE", name: "Algebra", count: 1 },
    ],
    models: [LISTED_MODEL],
    unread: 0,
    failed: 0,
  });
  for (const staffId of ["O1", "007"])
    expect((await summary(staffId)).rows).toMatchObject([{ count: 1 }, { count: 1 }]);
  for (const staffId of ["H1", "A1", "O2"])
    expect(await summary(staffId)).toEqual({ rows: [], models: [], unread: 0, failed: 0 });
  await college.share("007", true);
  expect([(await summary("H1")).rows.length, (await summary("H2")).rows.length]).toEqual([2, 0]);
  expect(await college.rows("select actor_id as id from audit_log where action = 'interview.summarise'")).toEqual([
    { id: await college.id("H1") },
  ]);
  await college.withdraw();
  expect(await college.dump()).not.toContain("Algebra");
});

test("notes that the tagger always fails on are given up, until they are edited", async () => {
  const college = await interviewed();
  await college.save({ notes: "Poison" });
  const tagger = Object.assign(listedTagger(TOOLS), { failsOn: "Poison" });
  for (let round = 0; round < 7; round++) {
    await tagInterviews(college.context, tagger);
    await college.rows("update interviews set tag_after = now()");
  }
  expect(await college.rows("select tag_failures from interviews")).toEqual([{ tag_failures: 5 }]);
  expect((await college.read("O1")).mentions).toMatchObject({ unread: 0, failed: 1 });
  await college.save({ notes: "Algebra" });
  await tagInterviews(college.context, tagger);
  expect((await college.read("O1")).mentions).toMatchObject({ rows: [{ name: "Algebra" }], failed: 0 });
});

test("notes that are edited, even while the tagger reads them, keep no tool of their earlier text", async () => {
  const college = await interviewed();
  const tagger = listedTagger(TOOLS);
  async function tag(meanwhile = async () => {}) {
    await tagInterviews(college.context, Object.assign(tagger, { meanwhile }));
    return (await college.read("O1")).mentions;
  }
  await tag();
  await college.save({ notes: "Algebra" });
  expect(await tag(() => college.save({ notes: "Moodle ".repeat(4000) }))).toMatchObject({ rows: [], unread: 1 });
  tagger.calls.length = 0;
  expect((await tag()).rows).toEqual([{ type: "TOOL", name: "Moodle", count: 4000 }]);
  expect(tagger.calls.map(({ lane }) => lane)).toEqual(["bulk", "bulk"]);
});
