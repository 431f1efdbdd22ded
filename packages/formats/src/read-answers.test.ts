import { expect, test } from "vitest";
import { openFile } from "./file/open-file";
import { readAnswers } from "./read-answers";
import { file, refusalOf } from "./testing/read-sample";

const read = async (...lines) => readAnswers(await openFile("x.csv", file(...lines)));

test("answers keep their order and their ids as text, and no other column is read", async () => {
  expect(await read("score;learner;keyword;item;repeat", "0,5;007;k;9;1", "yes;7;k;;0")).toEqual([
    { row: 2, learner: "007", keyword: "k", score: 0.5, item: "9" },
    { row: 3, learner: "7", keyword: "k", score: "yes" },
  ]);
});

test("a blank score, a missing column and a file without rows are each refused by name", async () => {
  expect(await refusalOf(read("learner,keyword,score", "a,k,1", "a,k,"))).toBe("x.csv, row 3: score is blank.");
  expect(await refusalOf(read("learner,score", "a,1"))).toMatch(/keyword/);
  expect(await refusalOf(read("learner,keyword,score"))).toBe("x.csv has no answers.");
});
