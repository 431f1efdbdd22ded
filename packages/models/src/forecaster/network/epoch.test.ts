import { expect, test } from "vitest";
import { compileEpoch } from "./epoch";
import { parameterShapes } from "./network";
import { fitObjective } from "./objective";

test("two steps follow equation 5", async () => {
  const examples = { features: Float32Array.of(1, 2), featureCount: 1, targets: Float32Array.of(1, -1) };
  const runner = await compileEpoch({
    shapes: parameterShapes([1, 1]),
    objective: fitObjective("regression", examples.targets),
    training: examples,
    validation: examples,
    batchSize: 1,
    batchCount: 2,
    momentum: 0.9,
    weightDecay: 0,
    device: "cpu",
  });
  const zeros = { weights0: Float32Array.of(0), biases0: Float32Array.of(0) };
  const result = await runner.run({ parameters: zeros, changes: zeros }, 0.1, Int32Array.of(0, 1));
  await runner.release();

  // Step 1 misses by -1, so w and b rise by 0.2. Step 2 misses by 1.6: Δw = -0.64 + 0.18 and Δb = -0.32 + 0.18.
  expect(result.descent.parameters.weights0[0]).toBeCloseTo(-0.26, 5);
  expect(result.descent.parameters.biases0[0]).toBeCloseTo(0.06, 5);
  expect(result.trainingError).toBeCloseTo((1 + 1.6 ** 2) / 2, 5);
  // The averages are w = -0.03 and b = 0.13.
  expect(result.validationError).toBeCloseTo((0.9 ** 2 + 1.07 ** 2) / 2, 5);
});
