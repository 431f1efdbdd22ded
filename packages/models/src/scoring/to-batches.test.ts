import { expect, test } from "vitest";
import { toBatches } from "./to-batches";

const loads = (count, ratings, ratedSittings) => Array(count).fill({ ratings, ratedSittings });
const ratingsIn = (batches) => batches.map((batch) => batch.map(({ ratings }) => ratings));

test("on a CPU, a long history runs apart from many short ones, and like loads run together", () => {
  const teachers = [...loads(1, 40, 4), ...loads(2, 6, 1), ...loads(3, 4, 1)];
  expect(ratingsIn(toBatches(teachers, "cpu"))).toEqual([[4, 4, 4, 6, 6], [40]]);
  expect(ratingsIn(toBatches(teachers, "cuda"))).toEqual([[4, 4, 4, 6, 6, 40]]);
  expect(toBatches(loads(70, 4, 1), "cpu").map((batch) => batch.length)).toEqual([32, 32, 6]);
  expect(toBatches([], "cpu")).toEqual([]);
});
