import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Refusal } from "@teachline/domain/refusal";
import { type Limits, MAX_FILE_BYTES } from "../limits";
import { damaged, tooLarge, unpacksLarge } from "./refusals";

/** Small enough that parsing one holds up nothing else. */
const CHUNK_BYTES = 2 ** 17;

/** `share` is how much of the file has been read, from 0 to 1. */
export type Chunk = { bytes: Buffer; share: number };

/** Bytes that can be walked more than once. `sizeBytes` is null where only unpacking them would tell. */
export type Source = { sizeBytes: number | null; chunks(): AsyncIterable<Chunk>; held?: Buffer };

export function fromBytes(bytes: Uint8Array): Source {
  const held = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    held,
    sizeBytes: held.length,
    async *chunks() {
      for (let at = 0; at < held.length; at += CHUNK_BYTES) {
        yield { bytes: held.subarray(at, at + CHUNK_BYTES), share: Math.min(1, (at + CHUNK_BYTES) / held.length) };
      }
    },
  };
}

export function fromStream(sizeBytes: number, open: () => AsyncIterable<Buffer>): Source {
  return {
    sizeBytes,
    async *chunks() {
      let readBytes = 0;
      for await (const bytes of open()) {
        readBytes += bytes.length;
        yield { bytes, share: readBytes / sizeBytes };
      }
    },
  };
}

/** Reads no further than `sizeBytes`, so that every pass sees the same rows of a log that is still growing. */
export function fromPath(path: string, sizeBytes: number): Source {
  if (sizeBytes === 0) return fromBytes(new Uint8Array());
  return fromStream(sizeBytes, () => createReadStream(path, { highWaterMark: CHUNK_BYTES, end: sizeBytes - 1 }));
}

export function gunzipped(source: Source, limits: Limits): Source {
  return {
    sizeBytes: null,
    async *chunks() {
      let share = 0;
      let unpackedBytes = 0;
      async function* packed(): AsyncGenerator<Buffer> {
        for await (const chunk of source.chunks()) {
          share = chunk.share;
          yield chunk.bytes;
        }
      }
      const input = Readable.from(packed(), { objectMode: false });
      try {
        // A failure reaches the loop through the last stream.
        for await (const bytes of pipeline(input, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) {
          unpackedBytes += bytes.length;
          if (unpackedBytes > limits.bytes) throw unpacksLarge(limits.bytes);
          yield { bytes, share };
        }
      } catch (error) {
        throw error instanceof Refusal ? error : damaged("gzip");
      }
    },
  };
}

/** At least `minBytes`, if there are that many. */
export async function headOf(source: Source, minBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const { bytes } of source.chunks()) {
    parts.push(bytes);
    length += bytes.length;
    if (length >= minBytes) break;
  }
  return Buffer.concat(parts);
}

export async function wholeOf(source: Source): Promise<Buffer> {
  if ((source.sizeBytes ?? 0) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);
  const bytes = source.held ?? (await headOf(source, MAX_FILE_BYTES + 1));
  if (bytes.length > MAX_FILE_BYTES) throw unpacksLarge(MAX_FILE_BYTES);
  return bytes;
}
