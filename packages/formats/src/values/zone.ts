import { tzOffset } from "@date-fns/tz";
import { MS_PER_DAY } from "@teachline/domain/calendar";
import { shown, Unsettled } from "../faults";
import { memoize } from "./memoize";
import { MS_PER_MINUTE } from "./parse-time";

export type Zone = {
  wallAt(instantMs: number): number;
  /** A time that the clocks showed twice is the first; one that they skipped moves forward by the gap. */
  instantAt(wallMs: number): number;
};

/** Converts between instants and wall times, asking `Intl` (which is slow) about once for each day. */
export function zoneNamed(timeZone: string): Zone {
  const lookUp = (instantMs: number) => Math.round(tzOffset(timeZone, new Date(instantMs)) * MS_PER_MINUTE);
  if (Number.isNaN(lookUp(0))) {
    throw new Unsettled(
      { choice: "timeZone" },
      `"${shown(timeZone)}" is not a time zone.`,
      `“${shown(timeZone)}”不是有效的时区。`,
    );
  }
  const atStartOf = memoize((day: number) => lookUp(day * MS_PER_DAY));
  const offsetAt = (instantMs: number): number => {
    const day = Math.floor(instantMs / MS_PER_DAY);
    const offset = atStartOf(day);
    return offset === atStartOf(day + 1) ? offset : lookUp(instantMs);
  };
  return {
    wallAt: (instantMs) => instantMs + offsetAt(instantMs),
    instantAt(wallMs) {
      const day = Math.floor(wallMs / MS_PER_DAY);
      const before = atStartOf(day - 1);
      const after = atStartOf(day + 2);
      const keepsOld = before === after || offsetAt(wallMs - before) === before || offsetAt(wallMs - after) !== after;
      return wallMs - (keepsOld ? before : after);
    },
  };
}
