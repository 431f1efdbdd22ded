import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalClock } from "../table/time-column";
import { parseTime } from "./parse-time";

const parse = (text) => parseTime(text, () => "day-first");
const upTo = (max, width = 2) => fc.nat(max).map((value) => String(value).padStart(width, "0"));

test("an ISO time reads as its other spellings do, and is refused when they are", () => {
  const fraction = fc.oneof(
    fc.constant(""),
    upTo(999, 3).map((digits) => `.${digits}`),
  );
  const offset = fc.constantFrom("", "Z", "+08:00", "-00:00", "-03:30", "+14:00", "+14:01", "+08:60");
  const parts = fc.tuple(upTo(2100, 4), upTo(13), upTo(32), upTo(25), upTo(61), upTo(61), fraction, offset);
  fc.assert(
    fc.property(parts, ([year, month, day, hour, minute, second, ms, zone]) => {
      const clock = `${hour}:${minute}:${second}${ms}${zone}`;
      expect(parse(`${year}-${month}-${day}T${clock}`)).toEqual(parse(`${year}/${month}/${day} ${clock}`));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a clock is spelt as JavaScript spells its instant", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: Date.UTC(2100, 0) }), (instantMs) => {
      const clock = canonicalClock({ instantMs, wallMs: 0, day: "", hasOffset: true });
      expect(clock).toBe(new Date(instantMs).toISOString());
      expect(parse(clock)).toEqual({ wallMs: instantMs, offsetMs: 0 });
    }),
    { seed: 1 },
  );
});
