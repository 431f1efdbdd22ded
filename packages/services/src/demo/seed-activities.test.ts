import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { seedActivities } from "./seed-activities";

test("on a term's first day the demo's teacher has every kind finished, and a poll open with two to follow", async () => {
  const college = await openCollege({ today: "2026-12-31" });
  await college.teach("007", "Circuits", "E1");
  college.clock.today = "2027-01-01";
  await college.teach("007", "Circuits", "E1");
  await seedActivities(college.context, "007");
  const found = await college.rows(`
    select state, count(*)::int, count(distinct kind)::int as kinds, bool_and(responses > 0) as answered
    from activities join courses on courses.id = course_id where term = '2027-01-01' group by 1 order by 1`);
  expect(found).toEqual([
    { state: "draft", count: 2, kinds: 1, answered: false },
    { state: "open", count: 1, kinds: 1, answered: true },
    { state: "closed", count: 5, kinds: 4, answered: true },
  ]);
});
