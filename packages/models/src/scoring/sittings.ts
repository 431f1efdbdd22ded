import { dayNumber } from "@teachline/domain/calendar";
import { type Evidence, type Sitting, SOURCES } from "@teachline/domain/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { allowanceFor } from "../tracer/raters";
import { type Target, targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";

/**
 * All that one sitting says of one target: `count` ratings with this mean, on the scale of the average observer, or
 * this many actions in all. Pooling loses nothing, and bounds the work that one sitting can cause. `mention` is the
 * greatest of an interview's, and 0 for any other source. `difficulty` is the points by which an exercise is
 * harder than its keyword's usual.
 */
export type Pooled = { target: Target; value: number; count: number; mention: number; difficulty?: number };

/** `use` is [keywords]. It stands for the logs before this sitting where they have been dropped to save memory. */
export type HeardSitting = Sitting & { dayNumber: number; rows: Pooled[]; use?: Float32Array };

/**
 * One teacher's evidence as sittings, in an order that does not depend on how it arrived. A version knows only the
 * keywords that it froze, so rows about any other are passed over.
 */
export function toSittings(tracer: Tracer, evidence: readonly Evidence[]): HeardSitting[] {
  const { byId, keywords } = targetsOf(tracer);
  const sittings: HeardSitting[] = [];
  let sitting: HeardSitting | undefined;
  for (const row of evidence.toSorted(canonically)) {
    const { day, source, rater, value } = row;
    if (sitting?.day !== day || sitting.source !== source || sitting.rater !== rater) {
      sitting = { day, source, rater, dayNumber: dayNumber(day), rows: [] };
      if (!Number.isInteger(sitting.dayNumber) || !SOURCES.includes(source)) throw unusable(row);
      sittings.push(sitting);
    }
    if (!Number.isFinite(value)) throw unusable(row);
    const target = byId.get(row.target);
    if (!target || (source === "log" && (value <= 0 || target.index >= keywords.length))) continue;
    if (sitting.rows.at(-1)?.target !== target) sitting.rows.push({ target, value: 0, count: 0, mention: 0 });
    const pooled = sitting.rows.at(-1) as Pooled;
    if (source === "interview" && row.mention && target.index < keywords.length) {
      pooled.mention = Math.max(pooled.mention, Math.min(1, row.mention));
    }
    pooled.count++;
    pooled.value += source === "log" ? value : (value + allowanceFor(tracer, row) - pooled.value) / pooled.count;
  }
  return sittings;
}

export function hasRatings(sitting: HeardSitting): boolean {
  return sitting.source !== "log" && sitting.rows.length > 0;
}

export function ratingCount(sittings: readonly HeardSitting[]): number {
  return sittings.reduce((count, sitting) => count + (hasRatings(sitting) ? sitting.rows.length : 0), 0);
}

function canonically(a: Evidence, b: Evidence): number {
  return (
    byCodeUnits(a.day, b.day) ||
    byCodeUnits(a.source, b.source) ||
    byCodeUnits(a.rater, b.rater) ||
    byCodeUnits(a.target, b.target) ||
    a.value - b.value
  );
}

function byCodeUnits(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

function unusable({ day, source, target, value }: Evidence): Refusal {
  const row = `${day}, ${source}, ${target}, ${value}`;
  return new Refusal("invalid", {
    en: `Evidence needs a real date, a known source and a number, and this has not: ${row}.`,
    zh: `证据必须有有效日期、已知来源和数值，此条不符合：${row}。`,
  });
}
