import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { exportScores } from "../export/export-scores";
import { csvText } from "../export/table";
import { openCollege } from "../testing/open-college";
import { createUnit, removeUnit, renameUnit } from "../unit/edit-units";
import { listUnits } from "../unit/list-units";
import { movePerson } from "./move-person";
import { addPerson, updatePerson } from "./save-person";

const DETAILS = { name: "Someone", email: null, roles: ["teacher"], headOf: [] };

test("a staff id or an email belongs to one person", async () => {
  const college = await openCollege();
  const person = { ...DETAILS, staffId: "N1", unitId: await college.unit("Arts") };
  await expect(addPerson(college.context, OPERATOR, { ...person, staffId: "t2" })).rejects.toThrow(
    "Teacher Two already has",
  );
  await expect(addPerson(college.context, OPERATOR, { ...person, email: "seven@example.org" })).rejects.toThrow(
    "Teacher Seven already has",
  );
  await addPerson(college.context, OPERATOR, person);
  expect((await college.as("N1")).grants).toMatchObject([{ role: "teacher" }]);
});

test("an administrator cannot lock themselves out, nor hide a rated teacher's record from them", async () => {
  const college = await openCollege();
  const administrator = await college.as("A1");
  const update = async (staffId, roles) =>
    updatePerson(college.context, administrator, { ...DETAILS, personId: await college.id(staffId), roles });
  await expect(update("A1", ["teacher"])).rejects.toMatchObject({ kind: "conflict" });
  await expect(
    movePerson(college.context, administrator, { personId: administrator.id, unitId: null, day: "2026-11-20" }),
  ).rejects.toMatchObject({ kind: "conflict" });
  await college.observe("007", "2026-11-20", 3);
  await expect(update("007", [])).rejects.toThrow(/has ratings/);
  await update("T2", ["observer"]);
  expect((await college.as("T2")).grants).toMatchObject([{ role: "observer" }]);
});

test("moves go forward in time, end a headship, and can be corrected in place", async () => {
  const college = await openCollege();
  const personId = await college.id("H1");
  const move = async (unit, day) =>
    movePerson(college.context, OPERATOR, { personId, unitId: await college.unit(unit), day });
  await move("Arts", "2026-09-01");
  expect((await college.as("H1")).grants).toEqual([]);
  await expect(move("Welding", "2026-08-31")).rejects.toThrow("2026-09-01");
  await expect(move("Welding", "2026-11-21")).rejects.toMatchObject({ kind: "invalid" });
  await move("Welding", null);
  expect(
    await college.rows(
      `select name, from_day from memberships join units on units.id = unit_id where person_id = ${personId} order by memberships.id`,
    ),
  ).toEqual([
    { name: "Engineering", from_day: null },
    { name: "Welding", from_day: "2026-09-01" },
  ]);
});

test("units are listed as a tree, have distinct names among neighbours, and go only when never used", async () => {
  const { context, unit, as } = await openCollege();
  const { id } = await createUnit(context, OPERATOR, { parentId: await unit("Engineering"), name: "Casting" });
  await expect(renameUnit(context, OPERATOR, { unitId: id, name: "welding" })).rejects.toMatchObject({
    kind: "conflict",
  });
  expect((await listUnits(context, await as("H1"))).map((one) => one.name)).toEqual([
    "Engineering",
    "Casting",
    "Robotics",
    "Welding",
  ]);
  await expect(removeUnit(context, OPERATOR, { unitId: await unit("Welding") })).rejects.toMatchObject({
    kind: "conflict",
  });
  await removeUnit(context, OPERATOR, { unitId: id });
  expect(await listUnits(context, OPERATOR)).toHaveLength(5);
});

test("a name that looks like a formula stays text in an export", async () => {
  const college = await openCollege({ roster: "staff_id,name\nT1,=1+1" });
  const csv = await text(csvText(await exportScores(college.context, OPERATOR, { framework: "teachline" })));
  expect(csv.split("\r\n")[1]).toMatch(/^T1,"'=1\+1",tool-use,,,/);
});
