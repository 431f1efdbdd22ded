import { expect, test, vi } from "vitest";
import { ModelCache } from "./model-cache";

function cacheOfTwo() {
  const cache = new ModelCache(2);
  const released = [];
  const load = (hash) => cache.load(hash, async () => ({ release: async () => released.push(hash) }));
  return { cache, released, load };
}

test("the least recently used model makes way", async () => {
  const { cache, released, load } = cacheOfTwo();
  await load("a");
  await load("b");
  await cache.use("a", async () => {});
  await load("c");
  expect(released).toEqual(["b"]);
  expect(["a", "b", "c"].filter((hash) => cache.has(hash))).toEqual(["a", "c"]);
});

test("a model in use is released only when its work ends", async () => {
  const { cache, released, load } = cacheOfTwo();
  await load("a");
  await cache.use("a", async () => {
    await load("b");
    await load("c");
    expect(released).toEqual([]);
  });
  expect(released).toEqual(["a"]);
});

test("loads at the same time share one model, and a failed one can be tried again", async () => {
  const { cache, load } = cacheOfTwo();
  const create = vi.fn(() => Promise.reject(new Error("broken")));
  const outcomes = await Promise.allSettled([cache.load("a", create), cache.load("a", create)]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(["broken", "broken"]);
  expect(create).toHaveBeenCalledOnce();
  await load("a");
  expect(cache.has("a")).toBe(true);
});
