import { referencesTo } from "@teachline/db/references";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";
import { MERGE_RULES } from "./merge-people";

test("each reference to a person that could clash in a merge, or relates two people, has a rule", async () => {
  const references = await referencesTo((await openCollege({ roster: "" })).context.db, "people");
  const tableOf = ({ name }) => name.split(".")[0];
  const delicate = references.filter(
    (one) => one.constrained || references.some((other) => other !== one && tableOf(other) === tableOf(one)),
  );
  const cleared = MERGE_RULES.flatMap((rule) => rule.clears);
  expect(delicate.map(({ name }) => name).sort()).toEqual(cleared.sort());
});
