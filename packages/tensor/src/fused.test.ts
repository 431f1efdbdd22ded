import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { attention, plainAttention } from "./fused";
import { runOnce } from "./session";
import { input } from "./tensor";

test("attention from plain operators and a mask gives what the fused operator gives a sentence at a time", async () => {
  const random = seededRandom(1);
  const draw = (count) => Float32Array.from({ length: count }, () => random.normal());
  const [query, key, value] = [input(["n", 12]), input(["n", 12]), input(["n", 12])];
  const pack = { lengths: input([3], "int32"), owners: input(["n"]) };
  const attending = { query, key, value, bias: draw(36), headCount: 3 };
  const outputs = { fused: attention(attending, pack), plain: plainAttention(attending, pack) };
  const feeds = { query: draw(72), key: draw(72), value: draw(72), lengths: [3, 1, 2], owners: [0, 0, 0, 1, 2, 2] };
  const { fused, plain } = await runOnce({ inputs: { query, key, value, ...pack }, outputs }, feeds, {
    sizes: { n: 6 },
  });
  expect([...plain]).toEqual([...fused].map((one) => expect.closeTo(one, 4)));
});
