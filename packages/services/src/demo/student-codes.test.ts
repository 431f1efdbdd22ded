import { randomUUID } from "node:crypto";
import { COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { answerAsStudent } from "@teachline/simulation/demo/students";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { answerTask, openDesk } from "../feedback/serve-student";
import { openCampaigns } from "../testing/open-campaigns";
import { takeStudentCode } from "./student-codes";

test("each visitor gets a code of their own that has answered nothing, until none is left", async () => {
  const { context, create, unit } = await openCampaigns();
  const take = (given) => takeStudentCode(context, "secret", given);
  await create("students");
  await expect(take(new Set())).rejects.toThrow("No open course-feedback campaign");

  await create("classes", { unitId: await unit("Arts") });
  const key = await take(new Set());
  const { tasks } = await openDesk(context, { key });
  expect(tasks).toMatchObject([{ subject: "Drawing", answered: false }]);
  const answers = answerAsStudent(seededRandom(1), COURSE_FEEDBACK, () => 60);
  await answerTask(context, { key, taskId: tasks[0].id, submissionId: randomUUID(), answers });

  // A restart forgets which codes were given, but not which have answered.
  const given = new Set();
  for (let visitor = 0; visitor < 9; visitor++) expect(await take(given)).not.toBe(key);
  await expect(take(given)).rejects.toThrow("unused code");
});
