import fc from "fast-check";
import { expect, test } from "vitest";
import { openFile } from "../file/open-file";
import { onerosterZip } from "../testing/oneroster";
import { listStaff } from "./list-staff";
import { listTeaching } from "./list-teaching";
import { openArchive } from "./open-archive";
import { fullName, readRecords } from "./read-records";
import { NO_RECORDS } from "./records";

const read = async (files, options, earlier = NO_RECORDS) =>
  (await readRecords(await openArchive(await openFile("export.zip", onerosterZip(files, options))), earlier)).records;

const SCHOOL = {
  academicSessions: "sourcedId,startDate,endDate\nautumn,2026-08-25,2027-01-15\nyear,2026-09-01,2027-06-30",
  users: "sourcedId,role,givenName,familyName\nt0,teacher,A,B\nt1,teacher,C,D",
};

test("a Chinese name has its family name first, and no space", () => {
  expect([fullName("小明", "", "王"), fullName("Ana", "M.", "Example"), fullName("王小明", "", "王小明")]).toEqual([
    "王小明",
    "Ana M. Example",
    "王小明",
  ]);
});

test("a semester is one term and a school year two, and classes of one name are told apart", async () => {
  const records = await read({
    ...SCHOOL,
    classes: "sourcedId,title,classCode,termSourcedId\na,Section 1,A1,autumn\nb,Section 1,B1,year",
    enrollments:
      "sourcedId,classSourcedId,userSourcedId,role,endDate\n1,a,t0,teacher,\n2,b,t1,teacher,\n3,a,s,student,\n4,b,s,student,\n5,b,s,student,\n6,a,z,student,2026-09-03",
  });
  expect(listTeaching(records, [1, 7]).rows.map((row) => [row.term.start, row.className, row.classSize])).toEqual([
    ["2026-07-01", "Section 1 (A1)", 1],
    ["2026-07-01", "Section 1 (B1)", 1],
    ["2027-01-01", "Section 1", 1],
  ]);
});

test("organisations that are each other's parents do not loop", async () => {
  const orgs = "sourcedId,name,parentSourcedId\na,A,b\nb,B,a";
  const records = await read({ orgs, users: "sourcedId,role,givenName,familyName,orgSourcedIds\nt,teacher,A,B,a" });
  expect(listStaff(records, "2026-11-20").rows[0].department).toEqual(["B", "A"]);
});

test("a bulk export and a delta give the classes of the later bulk export, in any order of columns", async () => {
  const seats = fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(9)), { selector: String });
  const columns = ["sourcedId", "status", "classSourcedId", "userSourcedId", "role", "ext_note"];
  const order = fc.shuffledSubarray([...columns.keys()], { minLength: columns.length });
  const classes = "sourcedId,title,termSourcedIds\nc0,X,autumn\nc1,Y,autumn\nc2,Z,autumn";
  const sizes = (records) =>
    listTeaching(records, [1, 7])
      .rows.map((row) => `${row.className} ${row.staffId} ${row.classSize}`)
      .sort();
  await fc.assert(
    fc.asyncProperty(seats, seats, order, async (first, second, places) => {
      const row =
        (status) =>
        ([group, user]) => [
          `e${group}-${user}`,
          status,
          `c${group}`,
          user < 2 ? `t${user}` : `pupil${user}`,
          user < 2 ? "teacher" : "student",
          "x",
        ];
      const csv = (rows) => [columns, ...rows].map((cells) => places.map((place) => cells[place]).join()).join("\n");
      const without = (some, others) => some.filter((seat) => !others.map(String).includes(String(seat)));
      const bulk = (rows) => read({ ...SCHOOL, classes, enrollments: csv(rows.map(row(""))) });
      const changes = [...without(first, second).map(row("tobedeleted")), ...without(second, first).map(row("active"))];
      const changed = await read({ enrollments: csv(changes) }, { mode: "delta" }, await bulk(first));
      const expected = second
        .filter(([, user]) => user < 2)
        .map(
          ([group, user]) =>
            `${"XYZ"[group]} t${user} ${second.filter((seat) => seat[0] === group && seat[1] >= 2).length}`,
        );
      expect(sizes(changed)).toEqual(expected.filter((line) => !line.endsWith(" 0")).sort());
      expect(sizes(changed)).toEqual(sizes(await bulk(second)));
      expect(JSON.stringify(changed)).not.toContain("pupil");
    }),
    { seed: 11, numRuns: 20 },
  );
});
