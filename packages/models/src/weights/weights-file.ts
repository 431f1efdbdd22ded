import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { damagedWeights, type Entry, readHeader, unsupportedType } from "./safetensors-header";

const SAMPLE_COUNT = 256;
const SAMPLE_BYTES = 4096;

/** A safetensors file too large to hold: tensors, or rows of them, are read when they are asked for. */
export type WeightsFile = {
  shapes: Map<string, number[]>;
  read(name: string): Float32Array;
  readRow(name: string, row: number): Float32Array;
  /** Hashes the size and a megabyte spread over the file. Training moves every weight, so this tells models apart; it does not prove a file whole. */
  fingerprint(): string;
  close(): void;
};

export function openWeightsFile(path: string): WeightsFile {
  const file = openSync(path, "r");
  const bytesAt = (start: number, end: number): Uint8Array => {
    const bytes = new Uint8Array(end - start);
    if (readSync(file, bytes, 0, bytes.length, start) < bytes.length) throw damagedWeights();
    return bytes;
  };
  try {
    const sizeBytes = fstatSync(file).size;
    const { entries } = readHeader(sizeBytes, bytesAt);
    const floats = (name: string): Entry => {
      const entry = entries.get(name) as Entry;
      if (entry.dtype !== "F32") throw unsupportedType(name, entry);
      return entry;
    };
    return {
      shapes: new Map([...entries].map(([name, { shape }]) => [name, shape])),
      read: (name) => new Float32Array(bytesAt(floats(name).start, floats(name).end).buffer),
      readRow(name, row) {
        const { start, end, shape } = floats(name);
        const [rowCount = 0] = shape;
        if (!(row >= 0 && row < rowCount)) throw new RangeError(`"${name}" has no row ${row}.`);
        const rowBytes = (end - start) / rowCount;
        return new Float32Array(bytesAt(start + row * rowBytes, start + (row + 1) * rowBytes).buffer);
      },
      fingerprint() {
        const hash = createHash("sha256").update(String(sizeBytes));
        const stride = Math.max(SAMPLE_BYTES, Math.ceil(sizeBytes / SAMPLE_COUNT));
        for (let start = 0; start < sizeBytes; start += stride) {
          hash.update(bytesAt(start, Math.min(start + SAMPLE_BYTES, sizeBytes)));
        }
        return hash.digest("hex").slice(0, 16);
      },
      close: () => closeSync(file),
    };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}
