import { expect, test } from "vitest";
import { masksBetween, maskText, occurrences } from "./mask-text";

const TEXT = "Ann Example and 张示例 😀 told Ann Example";

test("every occurrence is hidden, behind one mask whatever its length", () => {
  const masks = ["Example", "Ann Ex", "张示例", ""].flatMap((part) => occurrences(TEXT, part));
  expect(maskText(TEXT, masks)).toBe("███ and ███ 😀 told ███");
  expect(maskText(TEXT, [])).toBe(TEXT);
});

test("a masked text gives back what it hides", () => {
  const masks = masksBetween(TEXT, "███ and ███ 😀 told ███");
  expect(masks.map(({ start, end }) => TEXT.slice(start, end))).toEqual(["Ann Example", "张示例", "Ann Example"]);
  expect(masksBetween(TEXT, TEXT)).toEqual([]);
});
