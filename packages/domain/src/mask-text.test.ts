import { expect, test } from "vitest";
import { maskedParts, maskText } from "./mask-text";

const TEXT = "Ann Example and 张示例 😀 told Ann Example";

test("every occurrence is hidden, behind one mask whatever its length", () => {
  expect(maskText(TEXT, ["Ann Ex", "Example", "张示例", ""])).toBe("███ and ███ 😀 told ███");
});

test("a masked text gives back what it hides", () => {
  expect(maskedParts(TEXT, "███ and ███ 😀 told ███")).toEqual(["Ann Example", "张示例"]);
  expect(maskedParts(TEXT, TEXT)).toEqual([]);
});
