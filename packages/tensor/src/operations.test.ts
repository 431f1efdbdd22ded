import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runOnce } from "./session";
import { input } from "./tensor";
import { gradientGap } from "./testing/check-gradients";
import { CASES, X } from "./testing/operation-cases";

test("every exported operation is in the table", async () => {
  const files = readdirSync(new URL("./ops", import.meta.url));
  const modules = await Promise.all(files.map((file) => import(`./ops/${file.replace(".ts", "")}.ts`)));
  expect(Object.keys(CASES).sort()).toEqual(modules.flatMap(Object.keys).sort());
});

describe.each(Object.entries(CASES))("%s", (_, { value: [build, expected], slopes }) => {
  test.each([
    ["float32", 4],
    ["float64", 10],
  ])("gives the known values in %s", async (type, digits) => {
    const x = input([2, 2], type);
    const { result } = await runOnce({ inputs: { x }, outputs: { result: build(x) } }, { x: X });
    expect([...result]).toEqual(expected.map((value) => expect.closeTo(value, digits)));
  });

  test("has the gradient of finite differences, within 1e-7", async () => {
    expect(slopes).not.toHaveLength(0);
    for (const [shapes, graph] of slopes) {
      const { gap, largestSlope } = await gradientGap(shapes, graph);
      expect(gap, JSON.stringify(shapes)).toBeLessThan(1e-7);
      expect(largestSlope).toBeGreaterThan(0.01);
    }
  });
});
