import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { refund, spend } from "./throttle";

test("two right passwords at once, which each take back the same slips, earn no extra guesses", async () => {
  const { db } = (await openCollege()).context;
  const counters = ["guesser", "account"].map((limit) => ({ limit, key: "someone" }));
  for (let stranger = 0; stranger < 20; stranger++) await spend(db, counters.slice(1));
  for (let slip = 0; slip < 5; slip++) await spend(db, counters);
  const [[first], [second]] = [await spend(db, counters), await spend(db, counters)];
  await refund(db, counters, first);
  await refund(db, counters, second);
  expect(await spend(db, counters)).toEqual([1, 21]);
});
