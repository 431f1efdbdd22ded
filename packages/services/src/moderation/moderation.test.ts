import { expect, test } from "vitest";
import { movePerson } from "../people/move-person";
import { openModeration, texts } from "../testing/open-moderation";
import { appoint, saying } from "../testing/publish-feedback";
import { dismissModerator } from "./appoint-moderator";
import { listModerators } from "./list-moderators";
import { readQueue } from "./read-queue";

const PLAIN = ["The videos helped", "More videos, videos, please", "<b>课堂投票</b>很好", "多一些课堂投票"];
const NAMING = "Teacher Two said the videos are old";
const DISTRESSED = "I feel hopeless";

const openQueue = (...posts) =>
  openModeration(posts, [
    ["007", "Welding", saying(...PLAIN, NAMING, DISTRESSED)],
    ["T2", "Cutting", saying("About two")],
    ["T4", "Drawing", saying("About four")],
  ]);

test("no role reads a comment before its release, nor a word of it", async () => {
  const { queue, comments, report } = await openQueue();
  for (const staffId of ["007", "H1", "A1"]) {
    await expect(queue(staffId)).rejects.toMatchObject({ kind: "forbidden" });
    expect((await comments(staffId)).total).toBe(0);
    expect((await report(staffId)).figures.comments).toEqual({ released: 0, moreToCome: true, keywords: [] });
  }
});

test("a moderator reads their units' comments, safety first and then the flagged, but none about themselves", async () => {
  const { college, queue, decide, releaseAll, comments } = await openQueue(["T2", "Engineering"]);
  const [first, second, ...rest] = texts(await queue("T2"));
  expect([first, second, rest.sort()]).toEqual([DISTRESSED, NAMING, PLAIN.toSorted()]);
  expect(texts(await queue("T2", "waiting", "about"))).toEqual([]);
  expect(await readQueue(college.context, await college.as("T2"))).toMatchObject([{ flagged: 2, unflagged: 4 }]);
  for (const text of ["About two", "About four"])
    await expect(decide("T2", text, "waiting", "released")).rejects.toMatchObject({ kind: "not-found" });
  await releaseAll("T2");
  expect([(await comments("T2")).total, (await comments("T4")).total]).toEqual([0, 0]);
});

test("a release in bulk leaves the flagged and the withheld, and two at once release each comment once", async () => {
  const { college, decide, releaseAll, comments, report } = await openQueue(
    ["H1", "Engineering"],
    ["A1", "Institution"],
  );
  await decide("H1", "About two", "waiting", "withheld");
  const [some, others] = await Promise.all([releaseAll("H1"), releaseAll("A1")]);
  expect(some.released + others.released).toBe(5);

  const shown = await comments("007");
  expect(texts(shown).sort()).toEqual(PLAIN.toSorted());
  expect(shown.rows.map(({ id }) => id)).toEqual(shown.rows.map(({ id }) => id).sort());
  expect((await comments("H1")).total).toBe(4);
  expect(texts(await comments("H2"))).toEqual(["About four"]);
  expect((await report("007")).figures.comments.keywords).toContainEqual({ word: "videos", comments: 2 });
  expect(texts(await comments("007", { word: "videos" })).sort()).toEqual(PLAIN.slice(0, 2).sort());
  expect(await college.rows("select from reminders where text ->> 'en' like '%comments are ready%'")).toHaveLength(2);
});

test("a comment that is taken back leaves the report and its keywords, and no release in bulk returns it", async () => {
  const { decide, releaseAll, comments, report } = await openQueue(["H1", "Engineering"]);
  await releaseAll("H1");
  await decide("H1", PLAIN[0], "released", "withheld");
  expect(await releaseAll("H1")).toEqual({ released: 0 });
  expect(texts(await comments("007"))).not.toContain(PLAIN[0]);
  expect((await report("007")).figures.comments.keywords.map(({ word }) => word)).not.toContain("videos");
});

test("masked words reach no reader and no keyword", async () => {
  const { college, decide, comments } = await openQueue(["H1", "Engineering"]);
  await decide("H1", NAMING, "waiting", "released", ["Teacher", "cher Two", "videos"]);
  await decide("H1", NAMING, "released", "withheld");
  await decide("H1", NAMING, "withheld", "released");
  expect(texts(await comments("007"))).toEqual(["███ said the ███ are old"]);
  expect((await comments("007", { word: "videos" })).total).toBe(0);
  expect(JSON.stringify(await college.rows("select detail from audit_log"))).not.toContain("videos");
});

test("a decision on a stale page does not undo a colleague's, and a repeated one changes nothing", async () => {
  const { college, decide } = await openQueue(["H1", "Engineering"], ["A1", "Institution"]);
  for (const _attempt of [1, 2]) await decide("H1", NAMING, "waiting", "withheld");
  await expect(decide("A1", NAMING, "waiting", "released")).rejects.toMatchObject({ kind: "conflict" });
  expect(await college.rows("select action from audit_log where action like 'comment.%'")).toEqual([
    { action: "comment.withhold" },
  ]);
});

test("closing tells the moderators, and tells the administrator where comments have none", async () => {
  const { college } = await openQueue(["T2", "Engineering"], ["O1", "Robotics"]);
  const told = await college.rows(
    "select staff_id from reminders join people on people.id = person_id where text->>'en' like '%omments from%' order by 1",
  );
  expect(told.map((row) => row.staff_id)).toEqual(["A1", "T2"]);
  expect((await listModerators(college.context, await college.as("A1"))).uncovered).toMatchObject([
    { name: "Arts", waiting: 1 },
    { name: "Welding", waiting: 1 },
  ]);
});

test("the permission is audited, and ends with dismissal or with leaving, even for someone who returns", async () => {
  const { college, queue } = await openQueue();
  const { context } = college;
  const administrator = await college.as("A1");
  await dismissModerator(context, administrator, await appoint(college, "H1", "Engineering"));
  const { personId, unitId } = await appoint(college, "O1", "Arts");
  expect(texts(await queue("O1"))).toEqual(["About four"]);
  await movePerson(context, administrator, { personId, unitId: null, day: "2026-11-20" });
  await expect(appoint(college, "O1", "Arts")).rejects.toMatchObject({ kind: "conflict" });
  await movePerson(context, administrator, { personId, unitId, day: "2026-11-20" });
  for (const staffId of ["H1", "O1"]) await expect(queue(staffId)).rejects.toMatchObject({ kind: "forbidden" });
  const audited = await college.rows("select action from audit_log where action like 'moderator.%' order by id");
  expect(audited.map(({ action }) => action)).toEqual(["moderator.appoint", "moderator.dismiss", "moderator.appoint"]);
});
