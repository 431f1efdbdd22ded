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
