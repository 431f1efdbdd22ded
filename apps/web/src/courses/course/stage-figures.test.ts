import { expect, test } from "vitest";
import { stageFigures } from "./stage-figures";

test("a stage's figures leave out drafts, and no activity counts for more than the whole class", () => {
  const draft = { state: "draft", responses: 0, shareRight: null };
  const run = [
    { state: "closed", responses: 50, shareRight: 0.8 },
    { state: "open", responses: 10, shareRight: null },
  ];
  expect(stageFigures([draft, ...run], 20)).toEqual({ run: 2, participation: 0.75, shareRight: 0.8 });
  expect(stageFigures([draft], 20)).toEqual({ run: 0, participation: null, shareRight: null });
});
