import { expect, test } from "vitest";
import { LimitReached } from "./deadline";
import { minimise } from "./minimise";
import { primesAvoiding } from "./prime-implicants";

// Six rows in a ring, which alternate terms cover in two ways.
const [positives, negatives] = [
  [1, 2, 3, 4, 5, 6],
  [0, 7],
];

function stoppedAfter(steps) {
  const deadline = {
    spend() {
      if (steps-- === 0) throw new LimitReached("time");
    },
  };
  const options = { maxModels: 10, irredundant: false, deadline };
  return minimise((until) => primesAvoiding(positives, negatives, 7, until), positives, options);
}

test("a search stopped at any step claims no more than it has proven", () => {
  const stages = new Set();
  for (let steps = 0; !stages.has("complete"); steps++) {
    const { status, models, unproven } = stoppedAfter(steps);
    stages.add(unproven ? `${status} with a model` : status);
    expect(models.map(({ length }) => length)).toEqual(models.map(() => 3));
    expect(models.length === 0).toBe(status === "stopped");
    if (status === "complete") expect(models).toHaveLength(2);
  }
  expect([...stages]).toEqual(["stopped", "stopped with a model", "partial-list", "complete"]);
});
