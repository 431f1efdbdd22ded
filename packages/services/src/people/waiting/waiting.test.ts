import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { fingerprint } from "../../evidence/fingerprint";
import { runImport } from "../../import/run-import";
import { undoImport } from "../../import/undo/undo-import";
import { importedForm, standingEvidence } from "../../testing/import-samples";
import { openCollege, ROSTER } from "../../testing/open-college";
import { holdActions, holdForms, holdRatings, MAX_HELD_EACH } from "../held-rows";
import { loadMatcher, noteUnmatched } from "../identities";
import { dismissIdentity, matchIdentity, reopenIdentity } from "./decide-identity";
import { listIdentities } from "./list-identities";
import { settleDueIdentities } from "./settle-identities";
import { createSuggester } from "./suggest-people";

const identity = { kind: "platform-id", value: "58" };
const action = (minute) => {
  const clock = `2026-03-05T09:0${minute}:00.000Z`;
  return {
    identity,
    time: new Date(clock),
    clock,
    day: "2026-03-05",
    action: "quiz_created",
    fingerprint: fingerprint([clock]),
  };
};
const rating = (rater) => ({
  identity,
  day: "2026-03-06",
  source: "observation",
  target: "tool-use",
  score: 1,
  min: 0,
  max: 4,
  rater,
  fingerprint: fingerprint([rater]),
});

async function openWaiting() {
  const college = await openCollege();
  const { context } = college;
  const list = async (decided = false) =>
    (await listIdentities(context, OPERATOR, { decided, search: "", page: 1 })).rows;
  const bring = (rows = 4) =>
    runImport(context, OPERATOR, { kind: "logs", fileName: "log.csv" }, async ({ tx, importId }) => {
      await noteUnmatched(tx, [{ identity, label: "Seven, Teacher", rows, importId }]);
      await holdRatings(tx, [rating("O1")], importId);
      await holdForms(tx, [{ identity, ...importedForm("2026-03-07") }], importId);
      return {
        added: 0,
        updated: 0,
        repeated: 0,
        problems: [],
        ...(await holdActions(tx, [action(1), action(2)], importId)),
      };
    });
  const first = await bring();
  const [{ id }] = await list();
  const match = async (staffId) => matchIdentity(context, OPERATOR, { id, personId: await college.id(staffId) });
  const owners = async () => [...new Set((await standingEvidence(college)).map((row) => row.staff_id))];
  return { ...college, id, personId: college.id, first, list, bring, match, owners };
}

test("ids outrank names, and a name that two people share matches nobody", async () => {
  const college = await openCollege({ roster: `${ROSTER}Z1,示 例,,,,\nZ2,Teacher Two,,,,` });
  const match = await loadMatcher(college.context.db);
  const name = (value) => ({ kind: "name", value });
  expect(match([name("示例")])).toBe(await college.id("Z1"));
  expect(match([name("示例"), { kind: "email", value: "Seven@Example.org" }])).toBe(await college.id("007"));
  expect([match([name("Teacher Two")]), match([{ kind: "staff-id", value: "7" }])]).toEqual([null, null]);
});

test("a match brings the held rows in exactly once, rescores, and is remembered", async () => {
  const college = await openWaiting();
  expect(await college.bring()).toMatchObject({ held: 0, repeated: 2 });
  const [waiting] = await college.list();
  expect([waiting.held, waiting.sources, waiting.suggestions[0].staffId]).toEqual([4, ["log.csv"], "007"]);
  const before = await college.scores();
  const outcomes = await Promise.allSettled([college.match("007"), college.match("007")]);
  expect(outcomes.flatMap((outcome) => outcome.value ?? [])).toEqual([{ brought: 4, importAgain: [] }]);
  expect(await college.scores()).not.toEqual(before);
  expect((await loadMatcher(college.context.db))([identity])).toBe(await college.personId("007"));
  const evidence = await standingEvidence(college);
  await undoImport(college.context, OPERATOR, college.first);
  expect(await standingEvidence(college)).toEqual(evidence);
});

test("a match names the files whose rows were not held, and brings no rating of oneself", async () => {
  const college = await openWaiting();
  await college.bring(30);
  expect(await college.match("O1")).toEqual({ brought: 3, importAgain: ["log.csv"] });
});

test("removing a wrong match takes back what it brought and nothing else", async () => {
  const college = await openWaiting();
  await college.observe("T2", "2026-03-01", 3);
  const before = await college.scores();
  await college.match("T2");
  expect(await college.list(true)).toMatchObject([{ state: "matched", held: 4, person: { staffId: "T2" } }]);
  await reopenIdentity(college.context, OPERATOR, college);
  expect(await college.scores()).toEqual(before);
  expect(await college.match("007")).toMatchObject({ brought: 4 });
});

test("someone who is no teacher loses their rows and their name, and is not listed again", async () => {
  const college = await openWaiting();
  await dismissIdentity(college.context, OPERATOR, college);
  expect(await college.bring()).toMatchObject({ held: 0, dismissed: 2 });
  expect(await college.list()).toEqual([]);
  expect(await college.dump()).not.toMatch(/^held_rows|Seven, Teacher/m);
});

test("a roster that knows them brings their rows in", async () => {
  const college = await openWaiting();
  await college.import("roster", "staff_id,name,platform_id\nN1,New One,58");
  expect([await college.list(), await college.owners()]).toEqual([[], ["N1"]]);
});

test("a row that a feed held just after the match is brought in by the chore", async () => {
  const college = await openWaiting();
  await college.match("007");
  await holdActions(college.context.db, [action(3)], null);
  await settleDueIdentities(college.context);
  await settleDueIdentities(college.context);
  expect(await college.rows("select import_id from log_actions")).toHaveLength(3);
});

test("undoing the only import that named someone takes them off the list", async () => {
  const college = await openWaiting();
  const second = await college.bring();
  await undoImport(college.context, OPERATOR, college.first);
  expect(await college.list()).toMatchObject([{ held: 4 }]);
  await undoImport(college.context, OPERATOR, second);
  expect(await college.list()).toEqual([]);
});

test("held rows are bounded", async () => {
  const college = await openWaiting();
  await college.rows(`update identities set held = ${MAX_HELD_EACH - 1}`);
  expect(await holdActions(college.context.db, [1, 3, 4, 5].map(action), null)).toEqual({
    held: 1,
    repeated: 1,
    dismissed: 0,
    overflow: 2,
  });
});

test("suggestions allow for a typo, a title and lost zeros, and not for the next staff id", () => {
  const people = [
    [42, "示例甲", "0042", "", ""],
    [43, "Ana Exámple", "0043", "", ""],
  ];
  const suggest = (kind, value) => createSuggester(people)({ kind, value }, null);
  expect([
    suggest("name", "示例申老师"),
    suggest("email", "example.ana@x.org"),
    suggest("staff-id", "42"),
    suggest("staff-id", "0044"),
  ]).toEqual([[42], [43], [42], []]);
});
