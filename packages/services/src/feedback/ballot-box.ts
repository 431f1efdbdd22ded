// A form's answers and its spent marks are each kept sorted, in one row. So the row is the same whoever answered what,
// and in whatever order, and its transaction id belongs to no answer in particular.

import { hash, randomInt } from "node:crypto";
import type { Answers } from "@teachline/domain/form/form";

const MARK_BYTES = 8;
const SEAL_SIZE = 100;

/** What a code, or a submission without one, leaves on one form. Marks on two forms cannot be matched. */
export function markOf(formId: number, secret: string): Buffer {
  return hash("sha256", `mark ${formId} ${secret}`, "buffer").subarray(0, MARK_BYTES);
}

/** Where the mark is in a sorted run of marks, or would go. */
export function findMark(spent: Buffer, mark: Buffer): { offset: number; found: boolean } {
  let [low, high] = [0, spent.length / MARK_BYTES];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = mark.compare(spent, middle * MARK_BYTES, (middle + 1) * MARK_BYTES);
    if (order === 0) return { offset: middle * MARK_BYTES, found: true };
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return { offset: low * MARK_BYTES, found: false };
}

export function readBallots(text: string): Answers[] {
  return text ? text.split("\n").map((line) => JSON.parse(line)) : [];
}

export class BallotBox {
  private readonly lines: string[];
  added = 0;

  constructor(
    readonly formId: number,
    readonly verified: boolean,
    public spent: Buffer = Buffer.alloc(0),
    answers = "",
  ) {
    this.lines = answers ? answers.split("\n") : [];
  }

  get count(): number {
    return this.spent.length / MARK_BYTES;
  }

  has(mark: Buffer): boolean {
    return findMark(this.spent, mark).found;
  }

  add(mark: Buffer, answers: Answers): void {
    const { offset } = findMark(this.spent, mark);
    this.spent = Buffer.concat([this.spent.subarray(0, offset), mark, this.spent.subarray(offset)]);
    this.lines.push(JSON.stringify(answers));
    this.added += 1;
  }

  /** The text to store. Random hundreds are set aside, always leaving a hundred among which the next answer hides. */
  pack(): { answers: string; sealed: string[] } {
    const { lines } = this;
    const sealed: string[] = [];
    while (lines.length >= 2 * SEAL_SIZE) {
      const drawn = Array.from({ length: SEAL_SIZE }, () => lines.splice(randomInt(lines.length), 1)[0]);
      sealed.push(drawn.sort().join("\n"));
    }
    return { answers: lines.sort().join("\n"), sealed };
  }
}
