import fc from "fast-check";
import { expect, test } from "vitest";
import { SHORT_FORM } from "../testing/publish-feedback";
import { describeChoices, describeGroups, describeNumbers } from "./describe-questions";
import { describeRatings } from "./describe-ratings";
import { addTallies } from "./sum-tallies";
import { tallyFeedback } from "./tally";

const figuresOf = (...classes) => {
  const tallies = classes.map((responses) => JSON.parse(JSON.stringify(tallyFeedback(SHORT_FORM, responses))));
  return [describeRatings, describeGroups, describeChoices, describeNumbers].map((describe) =>
    describe(SHORT_FORM, addTallies(tallies), classes.flat().length),
  );
};

test("two classes' tallies give the figures of all their answers together", () => {
  const answers = fc.record(
    {
      clear: fc.nat(4),
      dull: fc.nat(4),
      fair: fc.oneof(fc.nat(4), fc.constant("n/a")),
      year: fc.constantFrom("first", "second"),
      devices: fc.subarray(["phone", "laptop"]),
      hours: fc.nat(20),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(answers), fc.array(answers), (some, others) => {
      expect(figuresOf(some, others)).toEqual(figuresOf([...some, ...others]));
    }),
    { seed: 3 },
  );
});

test("one answer throughout is judged on what was ticked, reversed items included", () => {
  const forms = [
    { clear: 4, dull: 4, fair: 4 },
    { clear: 4, dull: 0, fair: 4 },
    { clear: 4, dull: 4 },
  ];
  expect(tallyFeedback(SHORT_FORM, forms).uniform).toEqual([2, 1]);
});

test("a tally holds no comment", () => {
  expect(JSON.stringify(tallyFeedback(SHORT_FORM, [{ clear: 1, say: "Too fast" }]))).not.toContain("fast");
});
