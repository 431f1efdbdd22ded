import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { repeatedPassages } from "./repeated-passages";

const indexes = async (texts: string[]) =>
  (await repeatedPassages(texts)).map((group) => group.map(({ index }) => index));

test("copies and light rewordings are grouped, and sentences on one subject are not", async () => {
  const groups = await repeatedPassages([
    "我们要如实填写检验记录，对每一个数据负责。",
    "Record every reading honestly and sign the sheet before you leave the workshop.",
    "检验记录由班组长保管，每月交质检部门归档。",
    "我们要如实填写检验记录,对每一个数据负责",
    "Record every reading honestly and sign the sheet before you leave the lab.",
    "同学们要如实填写检验记录，对每一个数据负责。",
  ]);
  expect(groups).toEqual([
    [
      { index: 0, similarity: 1 },
      { index: 3, similarity: 1 },
      { index: 5, similarity: 17 / 20 },
    ],
    [
      { index: 1, similarity: 1 },
      { index: 4, similarity: 11 / 13 },
    ],
  ]);
});

test("short lines that recur by design are not repeats", async () => {
  expect(await indexes(["学习目标", "学习目标", "Check your answers below.", "Check your answers below.", ""])).toEqual(
    [],
  );
  expect(await indexes([])).toEqual([]);
});

test("among thousands of unrelated sentences, nearly every planted rewording is found, and nothing else", async () => {
  const random = seededRandom(3);
  const char = () => String.fromCharCode(0x4e00 + Math.floor(random.uniform() * 500));
  const originals = Array.from({ length: 2000 }, () => Array.from({ length: 24 }, char).join(""));
  // Two characters changed leave 19 of 27 pairs.
  const reworded = originals
    .slice(0, 200)
    .map((text) => `${text.slice(0, 6)}甲${text.slice(7, 15)}申${text.slice(16)}`);
  const groups = await indexes([...originals, ...reworded]);
  expect(groups.length).toBeGreaterThanOrEqual(198);
  expect(groups).toEqual(groups.map(([first = 0]) => [first, first + originals.length]));
});
