import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Encoder } from "./encoder";
import { openFeatureCache } from "./feature-cache";
import { scratchFolder } from "./testing/scratch-folder";

const statesOf = (ids: number[]) =>
  new Float32Array(ids.length * 40).map((_, index) => Math.sin(index * Number(ids[0])));

function open(folder: string, changes: Partial<Encoder> = {}) {
  const encode = vi.fn(async (ids) => statesOf(ids));
  const encoder = { id: "a", precision: "int8", width: 10, layerCount: 4, encode, ...changes } as Encoder;
  const cache = openFeatureCache(encoder, folder);
  onTestFinished(cache.close);
  return { ...cache, encode };
}

test("features are computed once, within 8 bits, and a cache that is already open finds them", async () => {
  const folder = scratchFolder();
  const [writer, reader] = [open(folder), open(folder)];
  const computed = await writer.features([3, 4, 5]);
  expect([...computed]).toEqual(Array.from(statesOf([3, 4, 5]), (value) => expect.closeTo(value, 2)));
  expect(await writer.features([3, 4, 5])).toEqual(computed);
  expect(await reader.features(Int32Array.of(3, 4, 5))).toEqual(computed);
  expect([writer.encode.mock.calls.length, reader.encode.mock.calls.length]).toEqual([1, 0]);
  expect(await reader.features([])).toHaveLength(0);
  expect(await writer.features([])).toHaveLength(0);
});

test("other ids, other weights and another precision are computed afresh", async () => {
  const folder = scratchFolder();
  await open(folder).features([3]);
  for (const [changes, ids] of [
    [{}, [4]],
    [{ id: "b" }, [3]],
    [{ precision: "float32" }, [3]],
  ] as const) {
    const cache = open(folder, changes);
    await cache.features(ids);
    expect(cache.encode).toHaveBeenCalledOnce();
  }
});

test.each([
  ["an index cut short", ".index", (bytes: Buffer) => bytes.subarray(0, -5)],
  ["data cut short", ".data", (bytes: Buffer) => bytes.subarray(0, -5)],
  ["data that never reached the disk", ".data", (bytes: Buffer) => bytes.fill(0, bytes.length - 5)],
])("after %s, only the last record is computed again, and once", async (_, ending, damage) => {
  const folder = scratchFolder();
  const readBoth = async ({ features }: ReturnType<typeof open>) => [await features([1, 2]), await features([3])];
  const expected = await readBoth(open(folder));
  const path = join(
    folder,
    readdirSync(folder, { recursive: true, encoding: "utf8" }).find((name) => name.endsWith(ending)) as string,
  );
  writeFileSync(path, damage(readFileSync(path)));
  for (const calls of [[[[3]]], []]) {
    const cache = open(folder);
    expect(await readBoth(cache)).toEqual(expected);
    expect(cache.encode.mock.calls).toEqual(calls);
  }
});
