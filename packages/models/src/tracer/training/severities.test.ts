import { seededRandom } from "@teachline/stats/random";
import { estimateSeverities } from "@teachline/stats/severity";
import { expect, test } from "vitest";
import { toSittings } from "../../scoring/sittings";
import { MODEL, sitting } from "../../testing/histories";
import { addComparisons } from "./comparisons";
import { fitSeverities } from "./severities";

const { tracer } = MODEL;
function fit(teachers) {
  const comparisons = { raters: new Map(), cells: [] };
  for (const evidence of teachers) addComparisons(tracer, comparisons, toSittings(tracer, evidence));
  return fitSeverities(tracer, comparisons);
}
const seen = (rater, value, days = 0, target = "tool-use") => sitting(days, "observation", rater, [target], value);
const many = (count, draw) => Array.from({ length: count }, draw);

test("observers of a weak unit are not taken for harsh", async () => {
  const { severities } = await fit([
    ...many(100, () => [...seen("A", 25), ...seen("B", 15)]),
    ...many(100, () => [...seen("C", 80), ...seen("D", 80)]),
    ...many(100, () => seen("alone", 5)),
  ]);
  expect(Object.keys(severities)).toEqual(["A", "B", "C", "D"]);
  for (const [rater, severity] of Object.entries({ A: -5, B: 5, C: 0, D: 0 })) {
    expect(severities[rater]).toBeCloseTo(severity, 0);
  }
});

test("nor are those who rate a weak dimension, or who came before the teachers grew", async () => {
  const random = seededRandom(3);
  const { severities } = await fit(
    many(200, () => {
      const [early, late] = [random.integer(365), 365 + random.integer(365)];
      const grown = (rater, days) => seen(rater, 40 + days / 50, days);
      return [...grown("early", early), ...grown("late", late), ...seen("design", 5, 0, "teaching-design")];
    }),
  );
  expect(severities.design).toBeUndefined();
  // Comparing the two raters' means would give 3.6.
  expect(Math.abs(severities.early)).toBeLessThan(1);
});

test("one shared teacher says little, and leaves most of the doubt", async () => {
  const { severities, raterDoubts } = await fit([[...seen("A", 70), ...seen("B", 50)]]);
  expect(severities.B).toBeGreaterThan(0);
  expect(severities.B).toBeLessThan(4);
  expect(raterDoubts.B).toBeGreaterThan(0.9);
});

test("on lessons scored twice it agrees with the exact estimate of the agreement page", async () => {
  const random = seededRandom(4);
  const raters = many(12, (_, index) => ({ rater: `R${index}`, severity: random.normal(0, 8) }));
  const lessons = many(400, () => {
    const level = random.normal(50, 12);
    const pair = random.shuffle(raters).slice(0, 2);
    return pair.map(({ rater, severity }) => ({ rater, score: random.normal(level - severity, 10) }));
  });
  const { severities } = await fit(lessons.map((lesson) => lesson.flatMap(({ rater, score }) => seen(rater, score))));
  for (const { rater, severity } of estimateSeverities(lessons, 8.5))
    expect(severities[rater]).toBeCloseTo(severity, 0);
});
