import { describe, expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { exportEvidence } from "../export/export-evidence";
import { movePerson } from "../people/move-person";
import { openCollege, ROSTER, SCORES_HEADER, tableRows } from "../testing/open-college";
import { renameUnit } from "../unit/edit-units";
import { importFile } from "./import-file";

const MIXED = `${SCORES_HEADER}007,2026-03-05,observation,tool-use,4,1,5,R1
7,2026-03-05,observation,tool-use,4,1,5,R1
T2,2026-03-05,observation,tool-use,6,1,5,R1
T2,2026-02-31,observation,tool-use,3,1,5,R1
T2,2026-03-05,observation,tool-use,3,1,5,t2
t3,2026-03-06,self,teaching-design,2,1,5,
`;

const stored = (college) =>
  college.rows(
    "select (select count(*) from evidence)::int as evidence, (select count(*) from scoring_queue)::int as queued, (select count(*) from imports)::int as imports",
  );

describe("scores", () => {
  test("a file with bad rows imports nothing, and names each row and its fault", async () => {
    const college = await openCollege();
    const report = await college.import("scores", MIXED);
    expect(report).toMatchObject({ outcome: "refused", refused: 4 });
    expect(report.problems.map(({ row, text }) => [row, text.en])).toEqual([
      [3, expect.stringMatching(/no teacher has the staff id “7”.*“007”/)],
      [4, expect.stringContaining("6")],
      [5, expect.stringContaining("2026-02-31")],
      [6, expect.stringContaining("own rater")],
    ]);
    expect(await stored(college)).toEqual([{ evidence: 0, queued: 0, imports: 1 }]);
  });

  test("skipping bad rows imports the rest, and the corrected file then adds only what was missing", async () => {
    const college = await openCollege();
    expect(await college.import("scores", MIXED, { skipBadRows: true })).toMatchObject({
      outcome: "imported",
      added: 2,
      refused: 4,
    });
    expect(
      await college.rows("select staff_id, value from evidence join people on people.id = teacher_id order by 1"),
    ).toEqual([
      { staff_id: "007", value: 75 },
      { staff_id: "T3", value: 25 },
    ]);
    const corrected = MIXED.replace("\n7,", "\nT4,")
      .replace(",6,1,5", ",5,1,5")
      .replace("02-31", "02-28")
      .replace(",t2", ",R2");
    expect(await college.import("scores", corrected)).toMatchObject({ outcome: "imported", added: 4, repeated: 2 });
  });

  test("a dry run counts exactly, and stores nothing", async () => {
    const college = await openCollege();
    expect(await college.import("scores", MIXED, { skipBadRows: true, dryRun: true })).toMatchObject({
      outcome: "previewed",
      added: 2,
    });
    expect(await stored(college)).toEqual([{ evidence: 0, queued: 0, imports: 1 }]);
  });

  test("a row is the same row however it is spelt, and two identical rows are two ratings", async () => {
    const college = await openCollege();
    const row = "T2,2026-03-05,observation,tool-use,4,1,5,R1\n";
    expect(await college.import("scores", SCORES_HEADER + row + row)).toMatchObject({ added: 2 });
    const respelt = "Staff ID;Date;Source;Keyword;Score;Min;Max;Rater\nt2;2026年3月5日;Observation;Tool use;4,0;1;5;r1";
    expect(await college.import("scores", respelt)).toMatchObject({ outcome: "imported", added: 0, repeated: 1 });
  });

  test("two imports of one file at the same moment store it once", async () => {
    const college = await openCollege();
    const reports = await Promise.all([1, 2].map(() => college.import("scores", MIXED, { skipBadRows: true })));
    expect(reports.map((report) => report.added).sort()).toEqual([0, 2]);
  });

  test("the rater of student feedback is not stored", async () => {
    const college = await openCollege();
    await college.import("scores", `${SCORES_HEADER}T2,2026-03-05,feedback,tool-use,4,1,5,Student 17`);
    expect(await college.rows("select rater from evidence")).toEqual([{ rater: "" }]);
  });

  test("someone who is rated becomes a teacher, and has a level only where there is evidence", async () => {
    const college = await openCollege();
    await college.import("scores", `${SCORES_HEADER}H1,2026-03-05,observation,tool-use,4,1,5,R1`);
    const levels = (await college.scores()).filter((row) => row.staff_id === "H1").map((row) => row.level);
    expect(levels).toEqual([expect.any(Number), null, null]);
  });
});

describe("logs", () => {
  const standing = (college) =>
    college.rows("select day, max(value) as value from evidence where voided_at is null group by day order by day");

  test("actions become one count for each keyword and day, which grows by voiding", async () => {
    const college = await openCollege();
    const first = await college.import(
      "logs",
      "staff_id,time,action\nT2,2026-03-05 09:00,quiz_created\nT2,2026-03-05 09:00,quiz_created\nT2,2026-03-05 09:01,signed in",
    );
    expect(first).toMatchObject({ added: 3, unmatchedActions: [{ action: "signed in", count: 1 }] });
    expect(await standing(college)).toEqual([{ day: "2026-03-05", value: 2 }]);
    await college.import(
      "logs",
      "staff_id,time,action\nT2,2026-03-05 09:00,quiz_created\nT2,2026-03-05T23:30:00-02:00,quiz_created\nT2,2026-03-05 10:00,quiz_created",
    );
    expect(await standing(college)).toEqual([
      { day: "2026-03-05", value: 3 },
      { day: "2026-03-06", value: 1 },
    ]);
    expect(await college.rows("select distinct value from evidence where voided_at is not null")).toEqual([
      { value: 2 },
    ]);
    expect((await college.scores()).every((row) => row.level === null)).toBe(true);
  });

  test("the command exports the log evidence of staff who do not teach as well", async () => {
    const college = await openCollege();
    await college.import("logs", "staff_id,time,action\nH1,2026-03-05 09:00,screencasting");
    expect(await tableRows(await exportEvidence(college.context, OPERATOR, {}))).toMatchObject([
      { staff_id: "H1", value: 1 },
    ]);
  });

  test("an id makes a repeat, but an id given to another action is refused and not dropped", async () => {
    const college = await openCollege();
    const file = "staff_id,time,action,id\nT2,2026-03-05 09:00,quiz_created,1\n";
    await college.import("logs", file);
    await college.rows("update settings set time_zone = 'Asia/Shanghai'");
    expect(await college.import("logs", file)).toMatchObject({ outcome: "imported", added: 0, repeated: 1 });
    const reused = await college.import("logs", file.replace("03-05", "04-05"));
    expect(reused).toMatchObject({ outcome: "refused", repeated: 0, problems: [{ row: 2 }] });
  });
});

describe("roster", () => {
  const rolesOf = async (college, staffId) => (await college.as(staffId))?.grants.map((grant) => grant.role).sort();

  test("it builds the unit tree, and changes nothing the second time", async () => {
    const college = await openCollege();
    expect(await college.rows("select name, cardinality(path) as depth from units order by 2, 1")).toEqual([
      { name: "Institution", depth: 1 },
      { name: "Arts", depth: 2 },
      { name: "Engineering", depth: 2 },
      { name: "Robotics", depth: 3 },
      { name: "Welding", depth: 3 },
    ]);
    expect(await college.import("roster", ROSTER)).toMatchObject({ added: 0, updated: 0, repeated: 8 });
  });

  test("a partial file keeps what it does not mention, and a new department is a dated move", async () => {
    const college = await openCollege();
    expect(await college.import("roster", "staff_id,name,department\n007,Teacher 7,robotics")).toMatchObject({
      updated: 1,
    });
    expect(await college.rows("select name, email, attributes from people where staff_id = '007'")).toEqual([
      { name: "Teacher 7", email: "seven@example.org", attributes: { campus: "North" } },
    ]);
    expect(
      await college.rows(
        `select name, from_day, until_day from memberships join units on units.id = unit_id where person_id = ${await college.id("007")} order by memberships.id`,
      ),
    ).toEqual([
      { name: "Welding", from_day: null, until_day: "2026-11-20" },
      { name: "Robotics", from_day: "2026-11-20", until_day: null },
    ]);
  });

  test("it takes away observer and head, also on a move, but never teacher or administrator", async () => {
    const college = await openCollege();
    await college.import(
      "roster",
      "staff_id,name,department,role\nO1,O,,teacher\nH1,H,Arts,\nA1,A,,teacher\nT2,T,,observer\nH2,H,,",
    );
    expect(await rolesOf(college, "O1")).toEqual(["teacher"]);
    expect(await rolesOf(college, "H1")).toEqual([]);
    expect(await rolesOf(college, "A1")).toEqual(["administrator", "teacher"]);
    expect(await rolesOf(college, "T2")).toEqual(["observer", "teacher"]);
    expect(await rolesOf(college, "H2")).toEqual(["head"]);
  });

  test("the order of its rows does not shape the tree", async () => {
    const rows = ["A,A,Engineering > Design", "B,B,Design > Graphics", "C,C,Graphics"];
    for (const ordered of [rows, rows.toReversed()]) {
      const college = await openCollege({ roster: ["staff_id,name,department", ...ordered].join("\n") });
      const placed = await college.rows(
        "select parent.name as parent, units.name from units join units parent on parent.id = units.parent_id order by 1, 2",
      );
      expect(placed.map(({ parent, name }) => `${parent} > ${name}`)).toEqual([
        "Design > Graphics",
        "Engineering > Design",
        "Institution > Design",
        "Institution > Engineering",
      ]);
    }
  });

  test("an observer's save does not wait for a roster that is changing the same people", async () => {
    const college = await openCollege();
    await college.context.db.transaction(async (tx) => {
      const roster = Buffer.from("staff_id,name,email\n007,Renamed,new@example.org\nO1,Renamed,other@example.org");
      expect(
        await importFile({ ...college.context, db: tx }, OPERATOR, { kind: "roster", fileName: "" }, roster),
      ).toMatchObject({ updated: 2 });
      await college.observe("007", "2026-11-20", 3);
    });
    expect(await college.rows("select from records")).toHaveLength(1);
  });

  test("an old roster finds a renamed unit by its former name", async () => {
    const college = await openCollege();
    await renameUnit(college.context, OPERATOR, { unitId: await college.unit("Engineering"), name: "Making" });
    expect(await college.import("roster", ROSTER)).toMatchObject({ added: 0, updated: 0, repeated: 8 });
    expect(await college.rows("select from units")).toHaveLength(5);
  });

  test("an old roster does not bring a leaver back", async () => {
    const college = await openCollege();
    await movePerson(college.context, OPERATOR, { personId: await college.id("H1"), unitId: null, day: "2026-11-01" });
    await college.import("roster", ROSTER);
    expect(await college.as("H1")).toBeNull();
  });

  test("a taken email, an ambiguous department and a head of nothing are bad rows, and leave no unit behind", async () => {
    const college = await openCollege();
    const report = await college.import(
      "roster",
      "staff_id,name,email,department,role\nN1,N,,Arts > Welding,\nN2,N,seven@example.org,,\nN3,N,,Welding,\nN4,N,,,head\nN5,N,,Institution,head",
    );
    expect(report.problems.map(({ row, text }) => [row, text.en])).toEqual([
      [3, expect.stringContaining("belongs to Teacher Seven")],
      [4, expect.stringContaining("several units")],
      [5, expect.stringContaining("needs a department")],
    ]);
    expect(await college.rows("select from units where name = 'Welding'")).toHaveLength(1);
  });
});
