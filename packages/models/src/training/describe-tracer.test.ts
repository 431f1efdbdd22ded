import { expect, test } from "vitest";
import { defaultTracer } from "../tracer/default-tracer";
import { describeTracer } from "./describe-tracer";

test("a tracer is described alike whether its sources or its keywords carry the noise", () => {
  const moved = defaultTracer();
  for (const keyword of moved.keywords) keyword.noiseScale = 0.5;
  for (const noise of Object.values(moved.sources)) {
    noise.itemSd *= 2;
    noise.sittingSd *= 2;
  }
  expect(describeTracer(moved)).toEqual(describeTracer(defaultTracer()));
  expect(describeTracer(moved).sources).toContainEqual({
    source: "observation",
    error: expect.closeTo(15.8, 1),
    lean: 0,
  });
});

test("every lean that scoring takes off is described, a campaign's together with feedback's usual one", () => {
  const measuredLeans = { quiz: -9, feedback: 21, campaigns: { "2026-01-10": -6, "2026-06-30": 9 } };
  expect(describeTracer({ ...defaultTracer(), measuredLeans })).toMatchObject({
    quizLean: -9,
    campaignLeans: [
      { day: "2026-06-30", lean: 30 },
      { day: "2026-01-10", lean: 15 },
    ],
  });
});
