import { hash } from "node:crypto";
import { join } from "node:path";
import { dequantise, quantise } from "@teachline/tensor/quantise";
import type { Encoder } from "./encoder";
import { openRecordStore } from "./record-store";

/** A few of BERT's dimensions are many times larger than the rest. Short blocks keep them from coarsening all the others. */
const BLOCK_LENGTH = 64;

export type FeatureCache = {
  /** What `encode` gives, rounded to 8 bits: the same values whether computed now or read back. */
  features(ids: ArrayLike<number>): Promise<Float32Array>;
  close(): void;
};

/** Keeps an encoder's output on disk, at a little over a byte a value. Several processes and encoders may share a folder. */
export function openFeatureCache(encoder: Encoder, folder: string): FeatureCache {
  const store = openRecordStore(join(folder, `${encoder.id}-${encoder.precision}`));
  return {
    async features(ids) {
      const key = hash("sha256", Int32Array.from(ids), "buffer");
      const record = store.get(key);
      if (record) {
        const scales = new Float32Array(
          record,
          0,
          Math.ceil((ids.length * encoder.layerCount * encoder.width) / BLOCK_LENGTH),
        );
        return dequantise({ scales, codes: new Int8Array(record, scales.byteLength) }, BLOCK_LENGTH);
      }
      const rounded = quantise(await encoder.encode(ids), BLOCK_LENGTH);
      store.put(key, Buffer.concat([rounded.scales, rounded.codes].map(({ buffer }) => new Uint8Array(buffer))));
      return dequantise(rounded, BLOCK_LENGTH);
    },
    close: store.close,
  };
}
