import { expect, test } from "vitest";
import { TEMPLATES } from "./templates";
import { READERS } from "./testing/own-layouts";
import { OPTIONS, withoutNumbers } from "./testing/read-sample";

const read = async (kind, locale) =>
  withoutNumbers(await READERS[kind](Buffer.from(TEMPLATES[kind][locale]), { ...OPTIONS, termStartMonths: [1, 7] }));

test.each(["en", "zh"])(
  "the templates in %s have no bad row, and are about the people of their roster",
  async (locale) => {
    const roster = (await read("roster", locale)).map((row) => row.staffId);
    for (const kind of Object.keys(READERS)) {
      const named = (await read(kind, locale)).map((row) => row.staffId);
      expect(named.length).toBeGreaterThan(2);
      expect(roster).toEqual(expect.arrayContaining(named));
    }
  },
);

test("the Chinese templates have Chinese headings, and the same scores", async () => {
  for (const { zh } of Object.values(TEMPLATES)) expect(zh.split("\r")[0]).not.toMatch(/[a-z]/);
  expect(await read("scores", "zh")).toEqual(await read("scores", "en"));
});
