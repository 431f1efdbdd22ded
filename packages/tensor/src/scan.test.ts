import { expect, test } from "vitest";
import { gradients } from "./gradients";
import { add, mul } from "./ops/arithmetic";
import { fill } from "./ops/layout";
import { sum } from "./ops/reductions";
import { scan } from "./scan";
import { compile } from "./session";
import { input } from "./tensor";

test("one compiled scan serves any batch size and length, with its gradients", async () => {
  const items = input(["steps", "batch"]);
  const decay = input([]);
  const { state, outputs } = scan({ state: { total: fill(["batch"], 0) }, sequences: { items } }, (state, item) => {
    const total = add(mul(state.total, decay), item.items);
    return { state: { total }, outputs: { totals: total } };
  });
  const slopes = gradients(sum(state.total), { decay, items });
  const session = await compile({ inputs: { items, decay }, outputs: { ...state, ...outputs, ...slopes } });

  expect(await session.run({ items: [1, 2, 3], decay: [0.5] }, { steps: 3, batch: 1 })).toEqual({
    total: Float32Array.of(4.25),
    totals: Float32Array.of(1, 2.5, 4.25),
    decay: Float32Array.of(3),
    items: Float32Array.of(0.25, 0.5, 1),
  });
  const wider = await session.run({ items: [1, 2, 3, 4, 5, 6], decay: [2] }, { steps: 2, batch: 3 });
  expect([...wider.total]).toEqual([6, 9, 12]);
  await session.release();
});
