import { createRuleFinder } from "@teachline/domain/log-rules";
import { expect, test } from "vitest";
import { ruleFor, sameRules, splitPhrases } from "./edit-entries";

test("phrases are split at commas of either language", () => {
  expect(splitPhrases(" rig built, 焊接，车床、 ,")).toEqual(["rig built", "焊接", "车床"]);
});

test.each(["mod_rig: rigBuilt, twice", "焊接，完成", "lathe oiled ".repeat(200)])(
  "the rule made for action %# takes it, and stays one phrase when edited",
  (action) => {
    const rule = ruleFor(action);
    expect(createRuleFinder([rule])(action)).toBe(rule);
    expect(splitPhrases(rule.when[0][0])).toEqual(rule.when[0]);
  },
);

test("a rule switched off and on again is no change", () => {
  const rule = ruleFor("rig");
  expect([false, true].map((off) => sameRules([rule], [{ ...rule, off }]))).toEqual([true, false]);
});
