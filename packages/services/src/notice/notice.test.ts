import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { overlap } from "../testing/overlap";
import { publishNotice, reviewNotice } from "./notice";

test("of two notices published at once, the same words make one version, and other words are refused", async () => {
  const college = await openCollege();
  const administrator = await college.as("A1");
  const { version } = await reviewNotice(college.context, administrator);
  const publish = (edited, en) => (context) =>
    publishNotice(context, administrator, { version: edited, text: { en, zh: "告知" } });
  await overlap(college, publish(version, "One"), publish(version, "One"));
  await expect(overlap(college, publish(version + 1, "Two"), publish(version + 1, "Three"))).rejects.toThrow(
    "Someone else",
  );
  expect(await reviewNotice(college.context, administrator)).toMatchObject({
    version: version + 2,
    text: { en: "Two" },
  });
});
