import { expect, test } from "vitest";
import { listSubmissions } from "../assessment/list-submissions";
import { openCollege } from "../testing/open-college";
import { seedAssessments } from "./seed-assessments";

test("the teacher has a review, a waiting submission and a quiz, and both reviewers have a queue", async () => {
  const college = await openCollege();
  await seedAssessments(college.context, { teacher: "007", observer: "O1", head: "H1" });
  const statuses = async (staffId, list) =>
    (await listSubmissions(college.context, await college.as(staffId), { list, page: 1 })).rows.map(
      (row) => row.status,
    );
  expect(await statuses("007", "own")).toEqual(["waiting", "reviewed"]);
  expect([await statuses("H1", "waiting"), await statuses("O1", "waiting")]).toEqual([
    ["waiting", "waiting"],
    ["waiting"],
  ]);
  expect(await college.rows("select value from evidence where target = 'data-privacy'")).toEqual([{ value: 58 }]);
});
