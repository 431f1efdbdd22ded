import { KEYWORDS } from "@teachline/domain/keywords";
import { expect, test } from "vitest";
import { words } from "./words";

test("English is lower-cased, without stop words, numbers or punctuation", () => {
  expect(words("The teacher's 12 Quizzes weren't marked, in H5P!")).toEqual(["teacher", "quizzes", "marked", "h5p"]);
});

test("Chinese is cut into words, and a tool's name stays whole", () => {
  expect(words("我们在雨课堂和学习通上发起了投票。")).toEqual(["雨课堂", "学习通", "发起", "投票"]);
});

test("mixed text and full-width letters give the words of both languages", () => {
  expect(words("老师的Ｍｏｏｄｌｅ作业 is great 👍")).toEqual(["老师", "moodle", "作业", "great"]);
});

test("every Chinese name and synonym of the catalogue is one word", () => {
  const terms = KEYWORDS.flatMap(({ name, synonyms }) => [name.zh, ...synonyms.zh]);
  const whole = terms.filter((term) => /^\p{Script=Han}+$/u.test(term));
  expect(whole.length).toBeGreaterThan(200);
  expect(whole.filter((term) => words(term).join(" ") !== term)).toEqual([]);
});

test("text with no words gives none", () => {
  expect(words(" ……!? 2024 ")).toEqual([]);
});
