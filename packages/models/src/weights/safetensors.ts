import { dequantise, quantise } from "@teachline/tensor/quantise";
import { damagedWeights, type Entry, LENGTH_BYTES, readHeader, unsupportedType } from "./safetensors-header";

export type Precision = "float32" | "int8";
export type StoredTensor = { shape: number[]; values: Float32Array };
export type Safetensors = { metadata: Record<string, string>; tensors: Record<string, StoredTensor> };

/** Ends the name of the tensor that holds an int8 tensor's scales, one for each row along its last axis. */
const SCALES = ":scales";
/** Smaller tensors, such as biases and a CRF's transitions, are kept exact: rounding them would save next to nothing. */
const MIN_QUANTISED_VALUES = 4096;

export function readSafetensors(bytes: Uint8Array): Safetensors {
  const { metadata, entries } = readHeader(bytes.length, (start, end) => bytes.subarray(start, end));
  // Copied, since floats must be aligned and a Buffer may start anywhere.
  const bufferOf = ({ start, end }: Entry): ArrayBuffer => new Uint8Array(bytes.subarray(start, end)).buffer;

  function valuesOf(name: string, entry: Entry): Float32Array {
    if (entry.dtype === "F32") return new Float32Array(bufferOf(entry));
    const scalesEntry = entries.get(name + SCALES);
    if (entry.dtype !== "I8" || scalesEntry?.dtype !== "F32") throw unsupportedType(name, entry);
    const [codes, scales] = [new Int8Array(bufferOf(entry)), new Float32Array(bufferOf(scalesEntry))];
    const rowLength = entry.shape.at(-1) ?? 1;
    if (scales.length * rowLength !== codes.length) throw damagedWeights();
    return dequantise({ codes, scales }, rowLength);
  }

  const tensors = [...entries]
    .filter(([name]) => !name.endsWith(SCALES))
    .map(([name, entry]) => [name, { shape: entry.shape, values: valuesOf(name, entry) }]);
  return { metadata, tensors: Object.fromEntries(tensors) };
}

type Part = { name: string; shape: number[]; values: Float32Array | Int8Array };

/** int8 makes large matrices a quarter of the size, and moves no value by more than 1/254 of the largest in its row. */
export function writeSafetensors({ metadata, tensors }: Safetensors, precision: Precision = "float32"): Uint8Array {
  const parts = Object.entries(tensors)
    .flatMap(([name, tensor]) => partsOf(name, tensor, precision))
    // Floats first, so that each is aligned.
    .sort((a, b) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT);
  let offset = 0;
  const described = parts.map(({ name, shape, values }) => {
    const start = offset;
    offset += values.byteLength;
    return [name, { dtype: values instanceof Int8Array ? "I8" : "F32", shape, data_offsets: [start, offset] }];
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(described) }));
  const header = Buffer.alloc(LENGTH_BYTES + Math.ceil(json.length / 8) * 8, " ");
  header.writeBigUInt64LE(BigInt(header.length - LENGTH_BYTES));
  json.copy(header, LENGTH_BYTES);
  const data = parts.map(({ values }) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  return Buffer.concat([header, ...data]);
}

function partsOf(name: string, { shape, values }: StoredTensor, precision: Precision): Part[] {
  if (values.length !== shape.reduce((product, size) => product * size, 1)) {
    throw new Error(`The ${values.length} values of "${name}" do not fill the shape [${shape.join(", ")}].`);
  }
  if (!values.every(Number.isFinite)) throw new Error(`The weights "${name}" are not all finite.`);
  if (precision === "float32" || shape.length < 2 || values.length < MIN_QUANTISED_VALUES) {
    return [{ name, shape, values }];
  }
  const { codes, scales } = quantise(values, shape.at(-1) as number);
  return [
    { name, shape, values: codes },
    { name: name + SCALES, shape: shape.slice(0, -1), values: scales },
  ];
}
