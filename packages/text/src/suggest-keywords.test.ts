import { KEYWORDS } from "@teachline/domain/keywords";
import { expect, test } from "vitest";
import { readNotes, suggestKeywords } from "./suggest-keywords";
import { countDocuments } from "./tf-idf";

const suggest = (text, earlier = []) =>
  suggestKeywords(readNotes(text), countDocuments(earlier.map((notes) => readNotes(notes).terms)));
const keywordsOf = (text) => suggest(text).map(({ keyword }) => keyword);

test("a weight is TF × IDF over the length of the notes' vector", () => {
  // 60 catalogue entries, one earlier interview and this one. The catalogue has Camtasia twice and "welding" never.
  const [camtasia, screencast, welding] = [Math.log(62 / 3), (1 + Math.log(2)) * Math.log(62 / 3), Math.log(62)];
  const [found] = suggest("Screencasts of welding. A screencast in Camtasia.", ["A screencast."]);
  expect(found.keyword).toBe("screencasting");
  expect(found.weight).toBeCloseTo(Math.hypot(screencast, camtasia / 2) / Math.hypot(screencast, camtasia, welding), 4);
});

test("every name and synonym finds its keyword, in both languages", () => {
  const phrases = KEYWORDS.flatMap(({ id, name, synonyms }) =>
    [name.en, name.zh, ...synonyms.en, ...synonyms.zh].map((phrase) => ({ id, phrase })),
  );
  const { found } = readNotes(phrases.map(({ phrase }) => phrase).join("\n"));
  const finds = ({ id, phrase }) => readNotesOf(phrase).some(({ keywords }) => keywords.includes(id));
  const readNotesOf = (phrase) => [...found.values()].filter(({ sentences }) => sentences.includes(phrase));
  expect(phrases.filter((one) => !finds(one))).toEqual([]);
});

test("inflections and other spellings match, and each suggestion quotes its sentences", () => {
  const suggestions = suggest("We met at noon. She ran two live-polls! Her Power Point is old, e.g. Unit 2.");
  expect(Object.fromEntries(suggestions.map(({ keyword, sentences }) => [keyword, sentences]))).toEqual({
    "interactive-polling": ["She ran two live-polls!"],
    "adapting-resources": ["Her Power Point is old, e.g. Unit 2."],
  });
  expect(suggest("天气很好。她说：“我用雨课堂发起投票。”然后下课。")).toMatchObject([
    { keyword: "interactive-polling", phrases: ["投票", "雨课堂"], sentences: ["她说：“我用雨课堂发起投票。”"] },
  ]);
});

test("a tool that is also a word needs its capital, and a phrase does not cross sentences", () => {
  expect(keywordsOf("They excel when I zoom in on the blackboard. It was a group. Work went well.")).toEqual([]);
  expect(keywordsOf("We meet on Zoom.")).toEqual(["live-online-teaching"]);
});

test("a tool of many uses counts for the one that the notes name", () => {
  expect(keywordsOf("I use Moodle.")).toEqual(["learning-platform"]);
  expect(keywordsOf("I keep a question bank in Moodle.")).toEqual(["question-banks"]);
});

test("what every interview of the institution says weighs less", () => {
  const notes = "Slides, slides and a digital twin.";
  expect(suggest(notes)[0].keyword).toBe("slide-design");
  expect(suggest(notes, new Array(20).fill("My slides."))[0].keyword).toBe("workshop-simulation");
});

test("a transcript without full stops is quoted around the phrase", () => {
  const [{ sentences }] = suggest(`${"and then ".repeat(500)}a screencast ${"and then ".repeat(500)}`);
  expect(sentences[0]).toMatch(/^….{100,200}screencast.{100,200}…$/);
});
