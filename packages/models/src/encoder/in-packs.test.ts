import { expect, test } from "vitest";
import { inPacks } from "./in-packs";

test("items that are asked for at once share packs, and a pack that fails takes no other with it", async () => {
  const packs = [];
  const shout = inPacks(4, async (words) => {
    packs.push(words.join());
    if (words.includes("wrong")) throw new Error("No.");
    return words.map((word) => word.toUpperCase());
  });
  const answers = await Promise.all(["a", "bcd", "e", "wrong", "f"].map((word) => shout(word).catch(String)));
  expect([...answers, await shout("g")]).toEqual(["A", "BCD", "E", "Error: No.", "F", "G"]);
  expect(packs).toEqual(["a,bcd", "e", "wrong", "f", "g"]);
});
