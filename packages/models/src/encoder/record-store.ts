import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

// An index entry: the key (32 bytes), then the record's position (6), length (6) and CRC-32 (4).
const KEY_BYTES = 32;
const [POSITION_AT, LENGTH_AT, CHECKSUM_AT, ENTRY_BYTES] = [32, 38, 44, 48];

type Segment = { data: number; index: number; indexedBytes: number };
type Place = { data: number; position: number; length: number; checksum: number; isChecked: boolean };

export type RecordStore = {
  get(key: Buffer): ArrayBuffer | undefined;
  put(key: Buffer, record: Uint8Array): void;
  close(): void;
};

/**
 * Records on disk, by keys of 32 bytes. Each writer appends to a data file and an index of its own, so none needs a
 * lock, and nothing is ever written after what a killed one left. A damaged record counts as missing.
 */
export function openRecordStore(folder: string): RecordStore {
  mkdirSync(folder, { recursive: true });
  const segments = new Map<string, Segment>();
  const places = new Map<string, Place[]>();
  let own: Segment | undefined;

  function openSegment(name: string, flags: string): Segment {
    const data = openSync(join(folder, `${name}.data`), flags);
    const index = openSync(join(folder, `${name}.index`), flags);
    const segment = { data, index, indexedBytes: 0 };
    segments.set(name, segment);
    return segment;
  }

  function readNewEntries(): void {
    const files = new Set(readdirSync(folder));
    for (const file of files) {
      const name = file.replace(/\.index$/, "");
      if (!files.has(`${name}.data`)) continue;
      const segment = segments.get(name) ?? openSegment(name, "r");
      const entries = Buffer.alloc(Math.max(0, fstatSync(segment.index).size - segment.indexedBytes));
      readSync(segment.index, entries, 0, entries.length, segment.indexedBytes);
      for (let at = 0; at + ENTRY_BYTES <= entries.length; at += ENTRY_BYTES) {
        const key = entries.toString("hex", at, at + KEY_BYTES);
        const place = {
          data: segment.data,
          position: entries.readUIntLE(at + POSITION_AT, 6),
          length: entries.readUIntLE(at + LENGTH_AT, 6),
          checksum: entries.readUInt32LE(at + CHECKSUM_AT),
          isChecked: false,
        };
        places.set(key, [...(places.get(key) ?? []), place]);
        segment.indexedBytes += ENTRY_BYTES;
      }
    }
  }

  function find(key: Buffer): ArrayBuffer | undefined {
    for (const place of places.get(key.toString("hex")) ?? []) {
      if (!place.isChecked && place.position + place.length > fstatSync(place.data).size) continue;
      const record = Buffer.allocUnsafeSlow(place.length);
      if (readSync(place.data, record, 0, place.length, place.position) < place.length) continue;
      place.isChecked ||= crc32(record) === place.checksum;
      if (place.isChecked) return record.buffer as ArrayBuffer;
    }
    return undefined;
  }

  return {
    get(key) {
      const record = find(key);
      if (record) return record;
      readNewEntries();
      return find(key);
    },
    put(key, record) {
      own ??= openSegment(randomUUID(), "ax+");
      const entry = Buffer.alloc(ENTRY_BYTES);
      key.copy(entry);
      entry.writeUIntLE(fstatSync(own.data).size, POSITION_AT, 6);
      entry.writeUIntLE(record.length, LENGTH_AT, 6);
      entry.writeUInt32LE(crc32(record), CHECKSUM_AT);
      appendFileSync(own.data, record);
      appendFileSync(own.index, entry);
    },
    close() {
      for (const { data, index } of segments.values()) for (const file of [data, index]) closeSync(file);
      segments.clear();
      places.clear();
      own = undefined;
    },
  };
}
