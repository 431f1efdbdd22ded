import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";

const HEADER = "term,course,class,staff_id,class_size\n";
const TABLE = `${HEADER}2026 autumn,Welding,W1,007,30\n2026 autumn,Welding,W1,T2,30\n2026-2027-2,Drawing,W1,T2,30\n`;
const stored = (college) => college.rows("select term, course, class, class_size from teaching order by id");

test("a table says how its terms were read, and a second one only adds pairs and corrects sizes", async () => {
  const college = await openCollege();
  const { notes, added } = await college.import("teaching", TABLE);
  expect([added, notes[1].en]).toEqual([3, "“2026-2027-2” is read as the term from 2027-01-01 to 2027-06-30."]);
  const second = `${HEADER}2026H2,WELDING,w1,007,30\n2026-09-01,welding,W1,t2,28\n2026秋,Safety,w1,T3,30\n`;
  expect(await college.import("teaching", second)).toMatchObject({ added: 1, updated: 1, repeated: 1 });
  expect(await stored(college)).toEqual([
    { term: "2026-07-01", course: "Welding", class: "W1", class_size: 30 },
    { term: "2026-07-01", course: "Welding", class: "W1", class_size: 28 },
    { term: "2027-01-01", course: "Drawing", class: "W1", class_size: 30 },
    { term: "2026-07-01", course: "Safety", class: "W1", class_size: 30 },
  ]);
});

test("each bad row is named, and nothing is stored", async () => {
  const college = await openCollege();
  const bad = "next term,A,B,007,30\n2026H2,A,B,X9,30\n2026H2,A,B,007,0\n2026H2,Welding,W1,007,31\n";
  const { problems } = await college.import("teaching", TABLE + bad);
  expect(problems.map(({ row, text }) => `${row} ${text.en}`)).toEqual([
    expect.stringMatching(/^5 .*does not name one term/),
    expect.stringMatching(/^6 no teacher/),
    expect.stringMatching(/^7 .*whole number/),
    expect.stringMatching(/^8 Row 2 .* 30 students, not 31/),
  ]);
  expect(await stored(college)).toEqual([]);
});
