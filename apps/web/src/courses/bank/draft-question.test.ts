import { expect, test } from "vitest";
import { tidyQuestion } from "./draft-question";

test("the right answer stays with its option when empty ones are dropped", () => {
  const draft = { type: "multiple", text: "Which?", options: ["", "Iron", " ", "Copper"], correct: [2, 3] };
  expect(tidyQuestion(draft)).toMatchObject({ options: ["Iron", "Copper"], correct: [1] });
  expect(tidyQuestion({ ...draft, type: "text" })).toMatchObject({ options: [], correct: [] });
});
