import { expect, test } from "vitest";
import { bandOf } from "./bands";

test.each([
  [-1, "starting"],
  [0, "starting"],
  [19.99, "starting"],
  [20, "exploring"],
  [40, "applying"],
  [79.99, "extending"],
  [80, "guiding"],
  [100, "guiding"],
])("a level of %d is %s", (level, id) => {
  expect(bandOf(level).id).toBe(id);
});
