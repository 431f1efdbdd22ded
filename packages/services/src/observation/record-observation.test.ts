import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { observed, openCollege } from "../testing/open-college";
import { listOwnObservations } from "./list-observations";
import { recordObservation } from "./record-observation";
import { withdrawObservation } from "./withdraw-observation";

const [ITEM] = Object.keys(observed(1));

test("ten sends of one sheet store one record, with one audit entry and one job", async () => {
  const college = await openCollege();
  const id = randomUUID();
  await Promise.all(
    Array.from({ length: 10 }, () => college.observe("007", "2026-11-20", 4, { id, answers: { [ITEM]: 4 } })),
  );
  expect(await college.rows("select target, value, score, rater, record_id from evidence")).toEqual([
    { target: ITEM, value: 75, score: 4, rater: "O1", record_id: id },
  ]);
  expect(await college.rows("select from audit_log where action = 'observation.record'")).toHaveLength(1);
  expect(await college.rows("select live from scoring_queue")).toEqual([{ live: true }]);
});

test("a sheet that was edited after it was stored is refused, not passed off as saved", async () => {
  const college = await openCollege();
  const { id } = await college.observe("007", "2026-11-20", 4);
  await expect(college.observe("007", "2026-11-20", 5, { id })).rejects.toMatchObject({ kind: "conflict" });
  await expect(college.observe("T2", "2026-11-20", 4, { id })).rejects.toMatchObject({ kind: "conflict" });
});

test.each([
  ["a score off the scale", { answers: { [ITEM]: 6 } }, /from 1 to 5/],
  ["a fraction", { answers: { [ITEM]: 2.5 } }, /whole number/],
  ["an unknown item", { answers: { nothing: 3 } }, /no item “nothing”/],
  ["no answers", { answers: {} }, /at least one/],
  ["a date in the future", { day: "2026-11-21" }, /future/],
])("%s is refused, and nothing is stored", async (_, fault, message) => {
  const college = await openCollege();
  await expect(college.observe("007", "2026-11-20", 4, fault)).rejects.toThrow(message);
  expect(await college.rows("select from records")).toEqual([]);
});

test("an observer who teaches cannot observe themselves, nor see or withdraw another observer's sheet", async () => {
  const college = await openCollege();
  await college.import("roster", "staff_id,name,role\nO1,Observer One,teacher;observer\nT2,Teacher Two,observer");
  await expect(college.observe("O1", "2026-11-20", 5)).rejects.toThrow(/their own/);
  const { id } = await college.observe("T2", "2026-11-20", 1);
  const [author, subject] = [await college.as("O1"), await college.as("T2")];
  expect((await listOwnObservations(college.context, subject, { page: 1 })).rows).toEqual([]);
  await expect(withdrawObservation(college.context, subject, { id })).rejects.toMatchObject({ kind: "not-found" });
  await withdrawObservation(college.context, author, { id });
  expect((await listOwnObservations(college.context, author, { page: 1 })).rows).toMatchObject([
    { id, withdrawn: true, answered: 12 },
  ]);
});

test("sheets that share a transaction each get their own answer", async () => {
  const college = await openCollege();
  const [observer, teacherId] = [await college.as("O1"), await college.id("007")];
  const sheet = (fault = {}) => ({
    id: randomUUID(),
    teacherId,
    day: "2026-11-20",
    answers: { [ITEM]: 4 },
    note: "",
    ...fault,
  });
  const twice = sheet();
  const sheets = [
    sheet(),
    sheet({ teacherId: 9999 }),
    twice,
    sheet({ day: "2026-11-21" }),
    { ...twice, note: "Edited" },
    twice,
    sheet(),
  ];
  const outcomes = await Promise.allSettled(sheets.map((one) => recordObservation(college.context, observer, one)));
  expect(outcomes.map((outcome) => outcome.reason?.kind ?? "saved")).toEqual([
    "saved",
    "not-found",
    "saved",
    "invalid",
    "conflict",
    "saved",
    "saved",
  ]);
  expect(
    await college.rows("select count(*)::int as rows, count(distinct xmin::text)::int as transactions from evidence"),
  ).toEqual([{ rows: 3, transactions: 2 }]);
});
