import { onerosterZip } from "@teachline/formats/testing/oneroster";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { openCollege } from "../../testing/open-college";
import { undoImport } from "../undo/undo-import";

const USERS =
  "sourcedId,enabledUser,status,dateLastModified,orgSourcedIds,role,username,givenName,familyName,identifier,email,password\n";
const ENROLLMENTS = "sourcedId,classSourcedId,userSourcedId,role,status\n";
const BULK = {
  orgs: "sourcedId,name,parentSourcedId\ntop,The College,\ne,Engineering,top\nw,Welding,e",
  academicSessions: "sourcedId,title,startDate,endDate\nt1,Autumn,2026-09-01,2027-01-15",
  courses: "sourcedId,title\nk1,Arc welding",
  classes: "sourcedId,title,courseSourcedId,termSourcedId\nc1,W-1,k1,t1\nc2,W-2,k1,t1\nc3,W-3,k1,unknown",
  users: `${USERS}u1,TRUE,active,,"w,e",teacher,wang,老师甲,示例,0042,W@example.org,hunter2
u2,TRUE,,,e,teacher,b,Teacher,Bee,,,hunter2
u3,TRUE,,,top,administrator,c,Office,Clerk,C3,,hunter2
pupil1,TRUE,,,w,student,pupil,Pupil,One,,pupil@example.org,hunter2
pupil9,TRUE,,,w,guardian,pupil,Pupil,Parent,,,hunter2`,
  enrollments: `${ENROLLMENTS}1,c1,u1,teacher,\n2,c2,u2,teacher,\n3,c2,u1,teacher,\npupil-a,c1,pupil1,student,\npupil-b,c1,pupil2,student,\npupil-c,c2,pupil1,student,`,
  demographics: "sourcedId,birthDate\npupil1,2008-01-01",
};

const staff = (college) =>
  college.rows(`select staff_id, people.name, units.name as unit, array(select role::text from grants where person_id = people.id order by 1) as roles
    from people left join memberships on person_id = people.id and until_day is null left join units on units.id = unit_id order by 1`);
const classes = async (college) =>
  (
    await college.rows(
      "select concat_ws(' ', term, course, class, staff_id, class_size) as line from teaching join people on people.id = teacher_id order by 1",
    )
  ).map(({ line }) => line);

test("a bulk export gives units, staff and classes, and nothing of a student or a password", async () => {
  const college = await openCollege({ roster: "" });
  const report = await college.import(undefined, onerosterZip(BULK, { folder: "export/" }));
  expect(report).toMatchObject({
    kind: "roster",
    outcome: "imported",
    added: 6,
    ignored: [{ count: 2 }, { count: 1 }],
  });
  expect(await staff(college)).toEqual([
    { staff_id: "0042", name: "示例老师甲", unit: "Welding", roles: ["teacher"] },
    { staff_id: "C3", name: "Office Clerk", unit: "Institution", roles: [] },
    { staff_id: "u2", name: "Teacher Bee", unit: "Engineering", roles: ["teacher"] },
  ]);
  expect(await classes(college)).toEqual([
    "2026-07-01 Arc welding W-1 0042 2",
    "2026-07-01 Arc welding W-2 0042 1",
    "2026-07-01 Arc welding W-2 u2 1",
  ]);
  expect((await college.dump()) + JSON.stringify(report)).not.toMatch(
    /pupil\d|pupil[-@]|Pupil (One|Parent)|hunter2|2008-01/,
  );
  await college.import("roster", "staff_id,name,role\nu2,Teacher Bee,observer");
  expect(await college.import("roster", onerosterZip(BULK))).toMatchObject({ added: 0, updated: 0, repeated: 6 });
  expect((await staff(college))[2].roles).toEqual(["observer", "teacher"]);
});

test("1.2 takes staff from roles.csv, and a role that has ended is a leaving", async () => {
  const college = await openCollege({ roster: "" });
  const files = {
    orgs: BULK.orgs,
    users: "sourcedId,givenName,familyName,primaryOrgSourcedId\na,A,Example,\nb,B,Example,w\npupil1,Pupil,One,w",
    roles:
      "sourcedId,userSourcedId,roleType,role,endDate,orgSourcedId\n1,a,primary,teacher,,e\n2,a,secondary,systemAdministrator,,top\n3,b,primary,teacher,2026-06-30,w\n4,pupil1,primary,student,,w",
  };
  await college.import("roster", onerosterZip(files, { version: "1.2" }));
  expect(await staff(college)).toMatchObject([
    { staff_id: "a", unit: "Engineering", roles: ["teacher"] },
    { staff_id: "b", unit: null },
  ]);
  const { roles, ...rest } = files;
  await expect(college.import("roster", onerosterZip(rest, { version: "1.2" }))).rejects.toThrow(
    /staff cannot be told from students/,
  );
});

test("a delta changes only what it names, and can be undone", async () => {
  const college = await openCollege({ roster: "" });
  const delta = onerosterZip(
    {
      users: `${USERS}u2,,tobedeleted,2026-11-19,,,,,,,,`,
      enrollments: `${ENROLLMENTS}3,,,,tobedeleted\npupil-b,,,,tobedeleted\npupil-d,c1,pupil3,student,active\npupil-e,c1,pupil4,student,active`,
    },
    { mode: "delta" },
  );
  await expect(college.import("roster", delta)).rejects.toThrow(/Import a bulk export first/);
  await college.import("roster", onerosterZip(BULK));
  await college.import("roster", "staff_id,name\n0042,Renamed Here");
  const before = [await staff(college), await classes(college)];
  for (const _ of [1, 2]) {
    const { importId, roster, reading } = await college.import("roster", delta);
    expect([roster.leaves.people, roster.missing.count, reading.questions]).toMatchObject([[{ staffId: "u2" }], 0, []]);
    expect(await staff(college)).toMatchObject([{ name: "Renamed Here" }, { unit: "Institution" }, { unit: null }]);
    expect(await classes(college)).toEqual(["2026-07-01 Arc welding W-1 0042 3", "2026-07-01 Arc welding W-2 u2 1"]);
    await undoImport(college.context, OPERATOR, { importId });
    expect([await staff(college), await classes(college)]).toEqual(before);
  }
});

test("an incomplete export is refused for its cause", async () => {
  const college = await openCollege({ roster: "" });
  const { users, ...rest } = BULK;
  await expect(college.import("roster", onerosterZip(rest, { missing: ["users"] }))).rejects.toThrow(
    /lists users\.csv, but/,
  );
  await expect(college.import("roster", onerosterZip(BULK, { version: "1.0" }))).rejects.toThrow(/Only 1\.1 and 1\.2/);
  await expect(college.import("roster", users)).rejects.toThrow(/Import the whole zip/);
});
