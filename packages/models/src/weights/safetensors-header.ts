import { Refusal } from "@teachline/domain/refusal";

// The format: the header's length in 8 bytes, the header as JSON, then the tensors' bytes, all little-endian.
export const LENGTH_BYTES = 8;
/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;
const ELEMENT_BYTES: Record<string, number> = { F32: 4, I8: 1 };

/** `start` and `end` count bytes from the start of the file. */
export type Entry = { dtype: string; shape: number[]; start: number; end: number };
export type Header = { metadata: Record<string, string>; entries: Map<string, Entry> };

export function damagedWeights(): Refusal {
  return new Refusal("invalid", {
    en: "The weights file is damaged or cut short, or is not in the safetensors format. Fetch or copy it again.",
    zh: "权重文件已损坏、不完整或不是 safetensors 格式，请重新下载或复制。",
  });
}

export function unsupportedType(name: string, { dtype }: Entry): Refusal {
  return new Refusal("invalid", {
    en: `The weights "${name}" are stored as ${dtype}. Save the model in 32-bit floats.`,
    zh: `权重“${name}”的存储类型为 ${dtype}，请以 32 位浮点数保存模型。`,
  });
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const areCounts = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((item) => Number.isSafeInteger(item) && item >= 0);

/** Reads the header of a file of `sizeBytes`, and checks that every tensor lies within the file. */
export function readHeader(sizeBytes: number, read: (start: number, end: number) => Uint8Array): Header {
  if (sizeBytes < LENGTH_BYTES) throw damagedWeights();
  const dataStart = LENGTH_BYTES + Number(Buffer.from(read(0, LENGTH_BYTES)).readBigUInt64LE());
  if (dataStart > Math.min(sizeBytes, MAX_HEADER_BYTES)) throw damagedWeights();
  const { __metadata__: metadata = {}, ...described } = parseObject(read(LENGTH_BYTES, dataStart));
  if (!isObject(metadata) || Object.values(metadata).some((value) => typeof value !== "string")) throw damagedWeights();

  const entries = new Map<string, Entry>();
  for (const [name, description] of Object.entries(described)) {
    const {
      dtype,
      shape,
      data_offsets: offsets,
    } = isObject(description) ? description : ({} as Record<string, unknown>);
    if (typeof dtype !== "string" || !areCounts(shape) || !areCounts(offsets)) throw damagedWeights();
    if (offsets.length !== 2) throw damagedWeights();
    const [start, end] = offsets.map((offset) => dataStart + offset) as [number, number];
    const expectedBytes = shape.reduce((product, size) => product * size, ELEMENT_BYTES[dtype] ?? 0);
    if (end > sizeBytes || (dtype in ELEMENT_BYTES && end - start !== expectedBytes)) throw damagedWeights();
    entries.set(name, { dtype, shape, start, end });
  }
  return { metadata: metadata as Header["metadata"], entries };
}

function parseObject(bytes: Uint8Array): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (isObject(parsed)) return parsed;
  } catch {
    // Refused below.
  }
  throw damagedWeights();
}
