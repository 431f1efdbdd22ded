import { expect, test } from "vitest";
import { tanh } from "./ops/activations";
import { profile } from "./profile";
import { scan } from "./scan";
import { runOnce } from "./session";
import { input, scalar } from "./tensor";

test("the profile names each node that ran once, even inside a loop, and hears only its own work", async () => {
  const x = input([3]);
  const { outputs } = scan({ state: { last: scalar(0) }, sequences: { x } }, (_, item) => ({
    state: { last: item.x },
    outputs: { y: tanh(item.x) },
  }));
  const work = () => runOnce({ inputs: { x }, outputs }, { x: [0, 0, 0] });
  const heard = [];
  const nodes = await profile(work, ({ y }) => heard.push([...y]));
  await work();
  expect(nodes.filter(({ operator }) => operator === "Tanh")).toEqual([{ operator: "Tanh", device: "cpu" }]);
  expect(heard).toEqual([[0, 0, 0]]);
});

test("nodes in the same place of two loops are both counted", async () => {
  const x = input([3]);
  const step = (_, item) => ({ state: { last: item.x }, outputs: { y: tanh(item.x) } });
  const loop = (x) => scan({ state: { last: scalar(0) }, sequences: { x } }, step).outputs.y;
  const nodes = await profile(() => runOnce({ inputs: { x }, outputs: { y: loop(loop(x)) } }, { x: [0, 0, 0] }));
  expect(nodes.filter(({ operator }) => operator === "Tanh")).toHaveLength(2);
});
