import { expect, test } from "vitest";
import { chooseLocale } from "./choose-locale";

test.each([
  ["en", "zh-CN,zh;q=0.9", "en"],
  [undefined, "zh-CN,zh;q=0.9,en;q=0.8", "zh"],
  [undefined, "fr-FR, ZH;q=0.8, en;q=0.5", "zh"],
  ["xx", "zh", "zh"],
  [undefined, "de", "en"],
  [undefined, null, "en"],
])("the cookie %s and the header %s choose %s", (cookie, header, locale) => {
  expect(chooseLocale(cookie, header)).toBe(locale);
});
