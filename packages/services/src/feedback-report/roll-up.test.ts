import { ROLL_UP_PAGE_SIZE } from "@teachline/domain/paging";
import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { grading, publishFeedback } from "../testing/publish-feedback";

test("a long list's pages hold each row once, and its download and its search reach past the first", async () => {
  const college = await openCollege();
  const { rollUp } = await publishFeedback(college, [["007", "Welding", grading(1, 2, 2, 2, 3)]]);
  await college.rows(`insert into student_forms (campaign_id, class_id, teacher_id, course, unit_id, expected, link_key)
    select campaign_id, class_id, teacher_id, 'Course ' || n, unit_id, expected, n from student_forms, generate_series(1, ${ROLL_UP_PAGE_SIZE}) n`);
  const courses = (more) => rollUp("H1", "courses", more);

  const [first, second] = [await courses({ page: 1 }), await courses({ page: 2 })];
  expect(first).toHaveLength(ROLL_UP_PAGE_SIZE);
  expect(second).toMatchObject([{ name: "Welding", responses: 5, score: { value: 50 } }]);
  expect(await courses({ all: true, page: 2 })).toEqual([...first, ...second]);
  expect(await courses({ search: "weld", page: 2 })).toEqual(second);
  expect(await courses({ search: "%" })).toEqual([]);
});
