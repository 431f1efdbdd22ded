import type { Target, Targets } from "../tracer/targets";

const FORMAT = 1;
const [DAY_AT, RATED_DAY_AT, HEADER_BYTES] = [1, 5, 9];

/** Every number takes 16 bits over its own range, which gives steps of 0.003 points or finer. */
type Range = { min: number; step: number };
const range = (min: number, max: number): Range => ({ min, step: (max - min) / 0xffff });
const LEVEL = range(-50, 150);
const SD = range(0, 100);
const SHARE = range(0, 1);
const SHIFT = range(-100, 100);

/**
 * What is known of a teacher just after a sitting, read and written in place. Little-endian:
 *
 *     format u8, day i32, day of the last rating i32
 *     for each target: level without the lift from use u16, its standard deviation on the last rating's day u16
 *     for each keyword: use u16
 *     for each dimension: the forecaster's shift from the level u16
 *     for each target: one bit, set once it has a rating
 *     only once an interview has given a mention, for each keyword: mention on the last rating's day u16
 */
export class Reading {
  private view: DataView;
  private readonly useAt: number;
  private readonly shiftAt: number;
  private readonly ratedAt: number;
  private readonly mentionAt: number;

  constructor(
    targets: Targets,
    public bytes: Uint8Array,
  ) {
    this.mentionAt = Reading.byteLength(targets);
    const mentionBytes = bytes.length - this.mentionAt;
    if (bytes[0] !== FORMAT || (mentionBytes !== 0 && mentionBytes !== 2 * targets.keywords.length)) {
      throw new Error("This reading was not written by this model.");
    }
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.useAt = HEADER_BYTES + 4 * targets.all.length;
    this.shiftAt = this.useAt + 2 * targets.keywords.length;
    this.ratedAt = this.shiftAt + 2 * targets.dimensions.length;
  }

  /** Without mentions. */
  static byteLength({ all }: Targets): number {
    return HEADER_BYTES + 6 * all.length + Math.ceil(all.length / 8);
  }

  static blank(targets: Targets): Reading {
    return new Reading(targets, new Uint8Array(Reading.byteLength(targets)).fill(FORMAT, 0, 1));
  }

  get day(): number {
    return this.view.getInt32(DAY_AT, true);
  }

  set day(day: number) {
    this.view.setInt32(DAY_AT, day, true);
  }

  get ratedDay(): number {
    return this.view.getInt32(RATED_DAY_AT, true);
  }

  set ratedDay(day: number) {
    this.view.setInt32(RATED_DAY_AT, day, true);
  }

  level({ index }: Target): number {
    return this.read(HEADER_BYTES + 4 * index, LEVEL);
  }

  sd({ index }: Target): number {
    return this.read(HEADER_BYTES + 4 * index + 2, SD);
  }

  setEstimate({ index }: Target, level: number, sd: number): void {
    this.write(HEADER_BYTES + 4 * index, LEVEL, level);
    this.write(HEADER_BYTES + 4 * index + 2, SD, sd);
  }

  use(keyword: number): number {
    return this.read(this.useAt + 2 * keyword, SHARE);
  }

  setUse(keyword: number, use: number): void {
    this.write(this.useAt + 2 * keyword, SHARE, use);
  }

  mention(keyword: number): number {
    return this.bytes.length > this.mentionAt ? this.read(this.mentionAt + 2 * keyword, SHARE) : 0;
  }

  /** One for each keyword. The first that is not zero lengthens the reading. */
  setMentions(mentions: Float32Array): void {
    if (this.bytes.length === this.mentionAt) {
      if (mentions.every((mention) => mention === 0)) return;
      const longer = new Uint8Array(this.mentionAt + 2 * mentions.length);
      longer.set(this.bytes);
      this.bytes = longer;
      this.view = new DataView(longer.buffer);
    }
    for (const [keyword, mention] of mentions.entries()) this.write(this.mentionAt + 2 * keyword, SHARE, mention);
  }

  shift(dimension: number): number {
    return this.read(this.shiftAt + 2 * dimension, SHIFT);
  }

  setShift(dimension: number, shift: number): void {
    this.write(this.shiftAt + 2 * dimension, SHIFT, shift);
  }

  isRated({ index }: Target): boolean {
    return (this.view.getUint8(this.ratedAt + (index >> 3)) & (1 << (index & 7))) !== 0;
  }

  setRated({ index }: Target): void {
    const at = this.ratedAt + (index >> 3);
    this.view.setUint8(at, this.view.getUint8(at) | (1 << (index & 7)));
  }

  private read(at: number, { min, step }: Range): number {
    return min + step * this.view.getUint16(at, true);
  }

  private write(at: number, { min, step }: Range, value: number): void {
    this.view.setUint16(at, Math.max(0, Math.min(0xffff, (value - min) / step + 0.5)), true);
  }
}
