import { TRAINING_LIMITS } from "@teachline/domain/training";
import { expect, test } from "vitest";
import { openTraining } from "../testing/open-training";
import { overlap } from "../testing/overlap";
import { enrol, withdraw } from "./enrol";
import { saveGoal } from "./goals";
import { offerMentoring } from "./mentors";

test("the second of two withdrawals at once is not told that the training is over", async () => {
  const college = await openTraining();
  const teacher = await college.as("007");
  await enrol(college.context, teacher, { runId: await college.run("first-videos") });
  const [seat] = await college.rows("select id from training_enrolments");
  const leave = (context) => withdraw(context, teacher, seat);
  await expect(overlap(college, leave, leave)).rejects.toMatchObject({ kind: "not-found" });
});

test("of two lists of offers saved at once, the later stands alone", async () => {
  const college = await openTraining();
  const teacher = await college.as("007");
  const offer = (keyword) => (context) => offerMentoring(context, teacher, { keywords: [keyword] });
  await overlap(college, offer("screencasting"), offer("copyright"));
  expect(await college.rows("select keyword from training_mentors")).toEqual([{ keyword: "copyright" }]);
});

test("two goals set at once do not pass the limit together", async () => {
  const college = await openTraining();
  const teacher = await college.as("007");
  const set = (target) => (context) =>
    saveGoal(context, teacher, { target, level: 60, dueOn: "2027-06-01", shared: false });
  for (let goal = 1; goal < TRAINING_LIMITS.goals; goal++) await set(`target-${goal}`)(college.context);
  await expect(overlap(college, set("screencasting"), set("copyright"))).rejects.toThrow("Delete one first");
});
