import { Refusal } from "@teachline/domain/refusal";
import { expect, test } from "vitest";
import { readSafetensors, writeSafetensors } from "./safetensors";

// Row 0 is all zeros, and each later row is larger than the one before.
const matrix = new Float32Array(64 * 65).map((_, index) => Math.floor(index / 65) * Math.sin(index));
const model = {
  metadata: { labels: "人名" },
  tensors: { matrix: { shape: [64, 65], values: matrix }, bias: { shape: [3], values: Float32Array.of(0.1, -2, 3e5) } },
};

function fileOf(header: unknown, data: number[] = []) {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Uint8Array.of(json.length, 0, 0, 0, 0, 0, 0, 0), json, Uint8Array.from(data)]);
}

test("a file laid out as the format describes is read, however it is aligned", () => {
  const bytes = fileOf({ ab: { dtype: "F32", shape: [1, 2], data_offsets: [0, 8] } }, [0, 0, 128, 63, 0, 0, 0, 192]);
  expect(readSafetensors(bytes).tensors).toEqual({ ab: { shape: [1, 2], values: Float32Array.of(1, -2) } });
});

test("float32 comes back exactly", () => {
  expect(readSafetensors(writeSafetensors(model, "float32"))).toEqual(model);
});

test("int8 is about a quarter of the size, rounds each row by its own scale, and keeps small tensors exact", () => {
  const bytes = writeSafetensors(model, "int8");
  const { tensors } = readSafetensors(bytes);
  expect(bytes.length).toBeLessThan(0.3 * matrix.byteLength);
  expect(Object.keys(tensors).sort()).toEqual(["bias", "matrix"]);
  expect(tensors.bias).toEqual(model.tensors.bias);
  const isClose = (value: number, index: number) =>
    Math.abs(value - Number(tensors.matrix?.values[index])) <= Math.floor(index / 65) / 253;
  expect(matrix.every(isClose)).toBe(true);
});

test.each([
  ["nothing", new Uint8Array()],
  ["a web page", Buffer.from("<!doctype html><title>Sign in</title>")],
  ["a file cut short", writeSafetensors(model).subarray(0, -1)],
  ["a header that is a list", fileOf([])],
  ["a tensor without a description", fileOf({ a: null })],
  [
    "a shape that its bytes do not fill",
    fileOf({ a: { dtype: "F32", shape: [2], data_offsets: [0, 4] } }, [0, 0, 0, 0]),
  ],
  ["half-precision weights", fileOf({ a: { dtype: "F16", shape: [1], data_offsets: [0, 2] } }, [0, 0])],
])("%s is refused", (_, bytes) => {
  expect(() => readSafetensors(bytes)).toThrow(Refusal);
});

test("weights that training ruined are not written", () => {
  const tensors = { bias: { shape: [1], values: Float32Array.of(Number.NaN) } };
  expect(() => writeSafetensors({ metadata: {}, tensors })).toThrow(/not all finite/);
});
