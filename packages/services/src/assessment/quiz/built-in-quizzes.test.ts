import { createHash } from "node:crypto";
import { checkForm } from "@teachline/domain/form/check-form";
import { untranslated } from "@teachline/domain/form/form-texts";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { BUILT_IN_QUIZZES } from "./built-in-quizzes";
import { drawQuestions, paperOf, questionsOf } from "./draw-questions";

/** An installation stores each version once. To change a quiz, raise its version and add a line here. */
const RELEASED = {
  "data-privacy-quiz 1": "4c767eaef0a34aed",
  "account-security-quiz 1": "acff95a248f1a9a2",
  "copyright-and-licensing-quiz 1": "8d2cb3b5a580f269",
  "accessible-materials-quiz 1": "e71ea1b962f3a23c",
  "formative-assessment-quiz 1": "92e57863cd815d61",
  "ai-assistants-quiz 1": "1a4212ac7a333821",
};

test.each(BUILT_IN_QUIZZES)("$id has not changed without a new version", (quiz) => {
  const hash = createHash("sha256").update(JSON.stringify(quiz)).digest("hex").slice(0, 16);
  expect(hash).toBe(RELEASED[`${quiz.id} ${quiz.version}`]);
});

test.each(BUILT_IN_QUIZZES)("$id could be published, in both languages, and no right option is the longest", (quiz) => {
  expect(checkForm(quiz, "quiz")).toEqual([]);
  for (const language of quiz.languages) {
    expect(untranslated(quiz, language)).toEqual([]);
    for (const { id, options, correct } of questionsOf(quiz)) {
      const lengths = (isRight) =>
        options.filter((option) => correct.includes(option.id) === isRight).map(({ text }) => text[language].length);
      expect(lengths(true)[0], `${id} in ${language}`).toBeLessThanOrEqual(Math.max(...lengths(false)));
    }
  }
});

test("the right option is drawn into each place about as often", () => {
  const [quiz] = BUILT_IN_QUIZZES;
  const random = seededRandom(1);
  const keys = Array.from({ length: 400 }, () => paperOf(quiz, drawQuestions(quiz, [], random)))
    .flat()
    .map(({ correct }) => correct[0]);
  for (const place of ["o1", "o2", "o3", "o4"]) {
    expect(keys.filter((key) => key === place).length / keys.length).toBeCloseTo(0.25, 1);
  }
});
