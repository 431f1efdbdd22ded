import { expect, test } from "vitest";
import { linkedGroups } from "./linked-groups";

test("a chain of any length is one group, and others stay apart", () => {
  const links = linkedGroups();
  for (let member = 0; member < 50_000; member++) links.link(member + 1, member);
  expect([0, 1, 25_000, -1].map(links.groupOf)).toEqual([50_000, 50_000, 50_000, -1]);
});
