import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { evolveParameters, randomParameters } from "./initial-weights";
import { parameterShapes } from "./network";
import { fitObjective } from "./objective";

test("the genetic search beats the best of as many random draws", async () => {
  const random = seededRandom(1);
  const shapes = parameterShapes([30, 1]);
  // Each row switches on one feature, so the best weights are the targets themselves.
  const targets = new Float32Array(30).map(() => random.normal());
  const features = new Float32Array(900).map((_, index) => Number(index % 31 === 0));
  const errorOf = ({ weights0 }) => targets.reduce((sum, target, row) => sum + (target - weights0[row]) ** 2, 0);

  const examples = { features, featureCount: 30, targets };
  const objective = fitObjective("regression", targets);
  const evolved = await evolveParameters({ shapes, examples, objective, random, device: "cpu" });
  const drawn = Array.from({ length: 600 }, () => errorOf(randomParameters(shapes, random)));
  expect(errorOf(evolved)).toBeLessThan(Math.min(...drawn));
});
