import { expect } from "vitest";

/** Every figure that is derived from the evidence: today's scores, a past day's, and the monthly summaries. */
export async function derivedFigures(college) {
  return {
    today: await college.scores({ framework: "digcompedu" }),
    past: await college.scores({ asOf: "2026-03-15" }),
    months: await college.rows(
      `select staff_id, month, sittings, to_json(levels) as levels, to_json(last_days) as last_days
       from monthly_levels join people on people.id = teacher_id order by 1, 2`,
    ),
    points: await college.rows(
      "select staff_id, day, position, source, rater from points join people on people.id = teacher_id order by 1, 2, 3",
    ),
  };
}

/** Equal, with numbers within 0.01. */
export function expectSameFigures(actual, expected) {
  // `closeTo` with no digits allows half a unit either way, so numbers are compared in fiftieths.
  const scaled = (figures, wrap) =>
    JSON.parse(JSON.stringify(figures), (_, value) => (typeof value === "number" ? wrap(value * 50) : value));
  expect(scaled(actual, Number)).toEqual(scaled(expected, (value) => expect.closeTo(value, 0)));
}
