import { expect, test } from "vitest";
import { openingTerm } from "./opening-term";

test.each([
  ["the last ended term, if it has evidence", [true, true, true], 1],
  ["the running term, if the last ended one is empty", [true, false, true], 0],
  ["an earlier term, if both are empty", [false, false, true], 2],
  ["the running term, if all are empty", [false, false], 0],
])("reports open on %s", (_, evidence, expected) => {
  const terms = evidence.map((hasEvidence, index) => ({ hasEvidence, ended: index > 0 }));
  expect(openingTerm(terms)).toBe(terms[expected]);
});
