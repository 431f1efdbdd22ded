import { type Day, dayNumber } from "@teachline/domain/calendar";
import { memoize } from "@teachline/formats/values/memoize";
import type { IdentifiedAction } from "./identify-entries";

// Rows in the binary format of COPY (PostgreSQL's manual, COPY, "Binary Format"): a count of fields, and each field
// after its length. Dates and times are counted from the year 2000.

export const SEGMENT_COLUMNS = "teacher_id, day, occurred_at, import_id, fingerprint, clock, action";

const HEADER = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
const TRAILER = Buffer.from([0xff, 0xff]);
const FIELDS = 7;
/** A row but for its two texts. */
const FIXED_BYTES = 2 + 4 * FIELDS + 4 + 4 + 8 + 4 + 16;
const EPOCH = "2000-01-01";
const EPOCH_MS = Date.parse(EPOCH);

const daysSinceEpoch = memoize((day: Day) => dayNumber(day) - dayNumber(EPOCH));

const FULL_BYTES = 2 ** 24;
/** A row with an id is kept as an object too, which takes about this much. */
const OBJECT_BYTES = 400;

type Rows = { bytes: Buffer; length: number; days: Set<Day> };

/**
 * Actions on their way to PostgreSQL, which gets them teacher by teacher, as both indexes are ordered. It then visits
 * each page of an index once for a segment and not once for a row, so the larger the segment, the better. Held as bytes,
 * a row takes a quarter of the memory, and no time of the garbage collector's.
 */
export class Segment {
  count = 0;
  readonly withIds: IdentifiedAction[] = [];
  readonly teachers = new Map<number, Rows>();
  readonly actions = new Map<string, { bytes: Buffer; count: number }>();
  private sizeBytes = 0;

  constructor(private readonly importId: number) {}

  get isFull(): boolean {
    return this.sizeBytes + OBJECT_BYTES * this.withIds.length >= FULL_BYTES;
  }

  add(one: IdentifiedAction): void {
    const { teacherId, time, clock, day, fingerprint } = one;
    const action = this.countAction(one.action);
    const size = FIXED_BYTES + clock.length + action.length;
    const rows = this.withRoom(teacherId, size);
    const { bytes } = rows;
    const microseconds = (time.getTime() - EPOCH_MS) * 1000;
    let at = bytes.writeInt16BE(FIELDS, rows.length);
    at = bytes.writeInt32BE(teacherId, bytes.writeInt32BE(4, at));
    at = bytes.writeInt32BE(daysSinceEpoch(day), bytes.writeInt32BE(4, at));
    at = bytes.writeInt32BE(Math.floor(microseconds / 2 ** 32), bytes.writeInt32BE(8, at));
    at = bytes.writeInt32BE(microseconds | 0, at);
    at = bytes.writeInt32BE(this.importId, bytes.writeInt32BE(4, at));
    at = bytes.writeInt32BE(16, at);
    at = bytes.writeInt32BE(clock.length, at + bytes.write(fingerprint, at, 16, "hex"));
    at = bytes.writeInt32BE(action.length, at + bytes.write(clock, at, clock.length, "latin1"));
    bytes.set(action, at);

    rows.length += size;
    rows.days.add(day);
    this.sizeBytes += size;
    this.count += 1;
    if (one.id !== null) this.withIds.push(one);
  }

  /** Each teacher's rows keep their order. */
  toCopy(): Buffer {
    const inOrder = [...this.teachers].sort(([a], [b]) => a - b);
    return Buffer.concat([HEADER, ...inOrder.map(([, { bytes, length }]) => bytes.subarray(0, length)), TRAILER]);
  }

  private countAction(text: string): Buffer {
    const action = this.actions.get(text) ?? { bytes: Buffer.from(text), count: 0 };
    if (action.count++ === 0) this.actions.set(text, action);
    return action.bytes;
  }

  private withRoom(teacherId: number, size: number): Rows {
    const rows = this.teachers.get(teacherId) ?? { bytes: Buffer.allocUnsafe(size), length: 0, days: new Set() };
    if (rows.length === 0) this.teachers.set(teacherId, rows);
    if (rows.length + size > rows.bytes.length) rows.bytes = Buffer.concat([rows.bytes], 2 * (rows.length + size));
    return rows;
  }
}
