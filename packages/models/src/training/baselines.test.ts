import { termOf } from "@teachline/domain/terms";
import { expect, test } from "vitest";
import { toSittings } from "../scoring/sittings";
import { MODEL } from "../testing/histories";
import { baselinesFor, observedTerms } from "./baselines";

const rating = (day, value, source = "observation") => ({ day, source, rater: "R", target: "tool-use", value });

test("the baselines repeat or extend the earlier terms' observed means, and see nothing else", () => {
  const evidence = [
    ...[rating("2025-02-01", 30), rating("2025-03-01", 50), rating("2025-09-01", 50), rating("2026-02-01", 60)],
    ...[rating("2026-03-01", 0, "self"), rating("2026-07-01", 0)],
  ];
  const terms = observedTerms(toSittings(MODEL.tracer, evidence), [1, 7]);
  const on = (day) => baselinesFor(terms, 0, termOf(day, [1, 7]));
  expect(on("2026-08-01")).toEqual({ lastValue: expect.closeTo(60), trend: expect.closeTo(70, 0) });
  expect(on("2025-08-01")).toEqual({ lastValue: expect.closeTo(40), trend: expect.closeTo(40) });
  expect(on("2025-01-01")).toBeNull();
});
