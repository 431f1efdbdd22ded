import fc from "fast-check";
import { expect, test } from "vitest";
import { mutated, TIME } from "../testing/feed-samples";
import { FeedRefusal } from "./feed-refusal";
import { readPlainEvents } from "./read-plain-events";

const EVENT = { staff_id: "007", time: TIME, action: "quiz created", id: 1 };

test("an id belongs to one teacher, as a number or as text, and may come once in a message", () => {
  expect(readPlainEvents([EVENT, { ...EVENT, staff_id: "7" }])).toHaveLength(2);
  expect(() => readPlainEvents([EVENT, { ...EVENT, id: "1" }])).toThrow("Items 1 and 2 of the batch have the same id.");
  expect(() => readPlainEvents({ ...EVENT, staff_id: 7 })).toThrow("Event 1: staff_id must be text");
});

test("an instant is the same in every zone", () => {
  const instant = fc.date({ min: new Date("1990-01-02"), max: new Date("2100-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(instant, fc.integer({ min: -12, max: 14 }), (date, hours) => {
      const offset = `${hours < 0 ? "-" : "+"}${String(Math.abs(hours)).padStart(2, "0")}:00`;
      const time = new Date(date.getTime() + hours * 3_600_000).toISOString().replace("Z", offset);
      const [event] = readPlainEvents({ ...EVENT, time });
      expect(event.time.wallMs - event.time.offsetMs).toBe(date.getTime());
      expect(event.fingerprint).toBe(readPlainEvents({ ...EVENT, time: date.toISOString() })[0].fingerprint);
    }),
    { seed: 405 },
  );
});

test("any value is refused, or gives text that the database can hold", () => {
  fc.assert(
    fc.property(fc.nat(), fc.oneof(fc.jsonValue(), fc.constantFrom("a\0", "a\ud800")), (place, value) => {
      try {
        expect(readPlainEvents(mutated(EVENT, place, value))[0].act.action).toMatch(/^[^\0\p{Surrogate}]+$/u);
      } catch (error) {
        expect(error).toBeInstanceOf(FeedRefusal);
      }
    }),
    { seed: 406, numRuns: 500 },
  );
});
