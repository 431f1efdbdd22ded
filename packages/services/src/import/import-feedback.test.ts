import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { openCollege } from "../testing/open-college";
import { undoImport } from "./undo/undo-import";

const HEADER = "staff_id,date,course,response,keyword,score,min,max\n";
const student = (id, score, { staff = "007", day = "2026-06-10", course = "Welding" } = {}) =>
  `${staff},${day},${course},pupil#${id},tool-use,${score},1,5\n${staff},${day},${course},pupil#${id},teaching-design,3,0,4\n`;
const students = (scores, options, from = 0) =>
  scores.map((score, index) => student(from + index, score, options)).join("");
const evidence = (college) => college.rows("select day, target, value, rater from evidence order by day, target");

test("five responses become one rating for each keyword, and their ids are not kept", async () => {
  const college = await openCollege();
  expect(await college.import("feedback", HEADER + students([5, 4, 4, 3, 1]))).toMatchObject({
    outcome: "imported",
    added: 10,
  });
  expect(await evidence(college)).toEqual([
    { day: "2026-06-10", target: "teaching-design", value: 75, rater: "" },
    { day: "2026-06-10", target: "tool-use", value: 60, rater: "" },
  ]);
  expect((await college.dump()).match(/pupil#./g)).toBeNull();
});

test("four are left out with a note, and a fuller file can bring them", async () => {
  const college = await openCollege();
  const report = await college.import("feedback", HEADER + students([5, 4, 4, 3]));
  expect(report).toMatchObject({
    outcome: "imported",
    added: 0,
    notes: [{ en: expect.stringMatching(/^4 of the responses/) }],
  });
  expect(await college.rows("select from feedback_answers union all select from evidence")).toEqual([]);
  expect(await college.import("feedback", HEADER + students([5, 4, 4, 3, 1]))).toMatchObject({ added: 10 });
});

test("the same answers in any order and numbering are a repeat; a sixth is refused", async () => {
  const college = await openCollege();
  await college.import("feedback", HEADER + students([5, 4, 4, 3, 1]));
  const before = await evidence(college);
  const again = await college.import("feedback", HEADER + students([1, 3, 4, 4, 5], { course: "WELDING" }, 70));
  expect(again).toMatchObject({ outcome: "imported", added: 0, repeated: 10 });
  const grown = await college.import("feedback", HEADER + students([5, 4, 4, 3, 1, 2]), { skipBadRows: true });
  expect(grown).toMatchObject({ added: 0, refused: 12 });
  expect(grown.problems[0].text.en).toMatch(/closed form/);
  const later = await college.import(
    "feedback",
    HEADER + students([5, 4, 4, 3, 1]) + student(9, 2, { day: "2026-06-11" }),
  );
  expect(later).toMatchObject({ added: 0, repeated: 10 });
  expect(await evidence(college)).toEqual(before);
});

test("small courses pool by teacher and term, and one student on several days is one student", async () => {
  const college = await openCollege();
  const file = [
    students([5, 5, 5]),
    students([1, 1], { course: "Cutting", day: "2026-06-12" }),
    students([1, 1, 1], { day: "2026-07-01" }),
    ...["01", "02", "03", "04", "05"].map((day) => student(1, 5, { staff: "T2", day: `2026-06-${day}` })),
  ];
  await college.import("feedback", HEADER + file.join(""));
  expect(await college.rows("select course, responses, day from feedback_results")).toEqual([
    { course: null, responses: 5, day: "2026-06-12" },
  ]);
});

test("a form that lies within the days of a later one is known again, in whatever order they are stored", async () => {
  const college = await openCollege();
  const middle = students([5, 4, 4, 3, 1]);
  const all = students([1, 2, 3], { day: "2026-06-01" }) + middle + students([4, 5], { day: "2026-06-20" }, 3);
  await college.import("feedback", HEADER + middle);
  expect(await college.import("feedback", HEADER + all)).toMatchObject({ added: 10, repeated: 10 });
  await college.rows("update imported_forms set course = course where first_day = last_day");
  expect(await college.import("feedback", HEADER + all)).toMatchObject({ refused: 0, repeated: 20 });
});

test("an undo does not reopen a form to a sixth answer, but the same or a quite different file can follow it", async () => {
  const college = await openCollege();
  async function importAndUndo(scores) {
    const { importId, added, refused } = await college.import("feedback", HEADER + students(scores));
    if (importId) await undoImport(college.context, OPERATOR, { importId });
    return [added, refused];
  }
  expect(await importAndUndo([5, 5, 4, 4, 4])).toEqual([10, 0]);
  expect(await importAndUndo([5, 5, 4, 4, 4, 1])).toEqual([0, 12]);
  expect(await importAndUndo([5, 5, 4, 4, 4])).toEqual([10, 0]);
  expect(await importAndUndo([1, 1, 2, 2, 2, 3])).toEqual([12, 0]);
});
