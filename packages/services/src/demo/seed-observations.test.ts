import { termBefore, termOf } from "@teachline/domain/terms";
import { demoCollege } from "@teachline/simulation/demo-college";
import { expect, test } from "vitest";
import { importCollege } from "../import/import-college";
import { readOwnAgreement } from "../observation/agreement/read-agreement";
import { listOwnAssignments } from "../observation/assignment/list-own-assignments";
import { listOwnObservations, listReceivedObservations } from "../observation/list-observations";
import { openCollege } from "../testing/open-college";
import { seedObservations } from "./seed-observations";

test("even on a term's first day, the demo's observer has lessons overdue and due, and its teacher a sheet to answer", async () => {
  const today = "2027-07-01";
  const { context, as, rows } = await openCollege({ roster: null, today });
  const college = demoCollege(today);
  await importCollege(context, { ...college, ratings: [], logs: [] });
  for (const { start } of [termBefore(today, [1, 7]), termOf(today, [1, 7])]) {
    await rows(`insert into teaching (term, course, class, teacher_id, class_size)
                select '${start}', 'Course', person_id, person_id, 30 from grants where role = 'teacher'`);
  }
  await seedObservations(context, college);

  const [observer, teacher] = [await as(college.personas.observer), await as(college.personas.teacher)];
  const { assignments } = await listOwnAssignments(context, observer);
  expect(new Set(assignments.map(({ state }) => state))).toEqual(new Set(["overdue", "open"]));
  expect((await listOwnObservations(context, observer, { page: 1 })).rows.some(({ replied }) => replied)).toBe(true);
  expect((await listReceivedObservations(context, teacher, { page: 1 })).rows[0]).toMatchObject({
    day: today,
    replied: false,
  });
  expect((await readOwnAgreement(context, observer)).own.estimate).not.toBeNull();
});
