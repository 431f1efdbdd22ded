import { SOURCES, toLevel } from "@teachline/domain/evidence";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import { createLogMatcher, DEFAULT_LOG_RULES } from "@teachline/domain/log-rules";
import { termOf } from "@teachline/domain/terms";
import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { LOG_ACTIONS } from "./logs";
import { CEILING_TRAITS, HIGH_TRAITS, LOW_TRAITS, MIDDLE_TRAITS, simulateCollege } from "./simulate-college";
import { correlation, covariance, groups, spread } from "./testing/summaries";

const period = { seed: 1, from: "2024-01-01", to: "2025-12-31" };
const sittingOf = ({ staffId, day, source, rater }) => [staffId, day, source, rater].join();
const near = (actual, expected, tolerance) => expect(Math.abs(actual - expected)).toBeLessThan(tolerance);
const college = simulateCollege({ ...period, teachers: 2000 });
const truths = ({ people, truth }, target, day = period.from) =>
  people.map(({ staffId }) => truth(staffId, target, day));

test("one seed gives one college, and another seed another", () => {
  const run = (seed) => simulateCollege({ ...period, seed, teachers: 10, sources: [...SOURCES] });
  expect(JSON.stringify(run(1))).toBe(JSON.stringify(run(1)));
  expect(run(2).ratings).not.toEqual(run(1).ratings);
});

test("asking for more sources changes neither the truth nor the other ratings", () => {
  const few = simulateCollege({ ...period, teachers: 10, sources: ["observation"] });
  const all = simulateCollege({ ...period, teachers: 10, sources: [...SOURCES] });
  expect(all.ratings.filter(({ source }) => source === "observation")).toEqual(few.ratings);
  expect(truths(all, "tool-use")).toEqual(truths(few, "tool-use"));
  expect(new Set(all.ratings.map(({ source }) => source)).size).toBe(5);
});

test.each([
  [10, 5, LOW_TRAITS],
  [12.5, 7.5, MIDDLE_TRAITS],
  [15, 10, HIGH_TRAITS],
])("teachers differ by %d points and their dimensions by %d more", (teachers, dimensions, traits) => {
  const drawn = simulateCollege({ ...period, teachers: 3000, traits, sources: [] });
  const [tools, design] = [truths(drawn, "tool-use"), truths(drawn, "teaching-design")];
  near(Math.sqrt(covariance(tools, design)), teachers, 0.7);
  near(spread(tools.map((level, index) => level - design[index])) / Math.SQRT2, dimensions, 0.5);
});

test("keywords vary a little, and a dimension of any framework is their weighted mean", () => {
  const tools = truths(college, "tool-use");
  near(spread(truths(college, "interactive-polling").map((level, index) => level - tools[index])), 4, 0.4);
  for (const { id, weights } of DIMENSIONS) {
    const parts = Object.entries(weights).map(
      ([keyword, weight]) => weight * college.truth("T001", keyword, period.to),
    );
    expect(college.truth("T001", id, period.to)).toBeCloseTo(mean(parts) * parts.length, 9);
  }
});

test("teachers gain a few points a year, and a few of them jump", () => {
  const before = truths(college, "tool-use");
  const gains = truths(college, "tool-use", "2025-01-01").map((level, index) => level - before[index]);
  near(mean(gains), 3.7, 0.3);
  near(mean(gains.map((gain) => Number(gain > 8))), 0.06, 0.02);
});

test("each term brings one self-assessment and one to three observations of a few keywords, on five points", () => {
  const terms = groups(college.ratings, ({ staffId, source, day }) =>
    [staffId, source, termOf(day, [1, 7]).start].join(),
  );
  expect(terms).toHaveLength(2000 * 2 * 4);
  const sittings = (source) =>
    terms.filter(([first]) => first.source === source).map((term) => groups(term, sittingOf));
  const lengths = (lists) => new Set(lists.map((list) => list.length));
  expect(lengths(sittings("self"))).toEqual(new Set([1]));
  expect(lengths(sittings("self").flat())).toEqual(new Set([6]));
  expect(lengths(sittings("observation"))).toEqual(new Set([1, 2, 3]));
  expect(lengths(sittings("observation").flat())).toEqual(new Set([3, 4, 5]));
  expect(new Set(college.ratings.map(({ score }) => score))).toEqual(new Set([1, 2, 3, 4, 5]));
  expect(college.logs).toEqual([]);
});

describe("the errors that can be recovered from the ratings", () => {
  const error = ({ staffId, target, day, score, min, max }) =>
    toLevel(score, min, max) - college.truth(staffId, target, day);
  // The covariance of two ratings' errors is the variance of whatever they share.
  const shared = (pairs) =>
    covariance(
      pairs.map(([a]) => error(a)),
      pairs.map(([, b]) => error(b)),
    );
  const of = (source) => college.ratings.filter((rating) => rating.source === source);

  test("personal bias spreads by 8.5, a sitting by 5 and an item by 10 before rounding", () => {
    const bias = shared(
      groups(of("self"), ({ staffId }) => staffId).flatMap((own) =>
        own.slice(0, 12).map((rating, index) => [rating, own[index + 12]]),
      ),
    );
    const biasAndSitting = shared(
      groups(of("self"), sittingOf).flatMap((own) => own.slice(0, 3).map((rating, index) => [rating, own[index + 3]])),
    );
    near(Math.sqrt(bias), 8.5, 0.7);
    near(Math.sqrt(biasAndSitting - bias), 5, 0.7);
    // Rounding to steps of 25 adds a variance of 25² / 12.
    near(Math.sqrt(spread(of("self").map(error)) ** 2 - biasAndSitting - 25 ** 2 / 12), 10, 0.7);
  });

  test("observers' severity spreads by 8.5 about zero", () => {
    const leniencies = groups(of("observation"), ({ rater }) => rater).map((own) => mean(own.map(error)));
    near(spread(leniencies), 8.5, 1);
    near(mean(leniencies), 0, 0.5);
  });
});

test("observers are on the roster and never rate themselves, even in a college of two", () => {
  for (const { people, ratings } of [college, simulateCollege({ ...period, teachers: 2 })]) {
    const observers = people.filter(({ roles }) => roles.includes("observer")).map(({ staffId }) => staffId);
    const observed = ratings.filter(({ source }) => source === "observation");
    expect(new Set(observed.map(({ rater }) => rater))).toEqual(new Set(observers));
    expect(observed.filter(({ staffId, rater }) => staffId === rater)).toEqual([]);
  }
});

test("with ceiling effects about half the ratings are top marks, and no truth passes 100", () => {
  const strong = simulateCollege({ ...period, teachers: 300, traits: CEILING_TRAITS });
  near(mean(strong.ratings.map(({ score }) => Number(score === 5))), 0.5, 0.08);
  expect(Math.max(...truths(strong, "screencasting", period.to))).toBe(100);
});

describe("logs", () => {
  const logged = simulateCollege({ ...period, teachers: 400, sources: ["log"], logActionsPerWeek: 1 });

  test("come at about the rate asked for, and thin out in the holidays", () => {
    near(logged.logs.length / 400 / 104, 1, 0.15);
    const inFirstHalfOf = (month) =>
      logged.logs.filter(({ time }) => time.getUTCMonth() + 1 === month && time.getUTCDate() <= 14);
    expect(inFirstHalfOf(8).length).toBeLessThan(inFirstHalfOf(10).length / 4);
  });

  test("follow skill only loosely", () => {
    const byTeacher = groups(logged.logs, ({ staffId }) => staffId);
    const skills = byTeacher.map(([{ staffId }]) => logged.truth(staffId, "tool-use", "2025-01-01"));
    near(
      correlation(
        byTeacher.map((own) => Math.log(own.length)),
        skills,
      ),
      0.25,
      0.2,
    );
  });

  test("show the skill behind them by the default rules, or nothing where there is none", () => {
    const match = createLogMatcher(DEFAULT_LOG_RULES);
    expect(LOG_ACTIONS.map(({ action }) => match(action)[0])).toEqual(LOG_ACTIONS.map(({ skill }) => skill));
  });
});

test("impossible requests are refused by name", () => {
  expect(() => simulateCollege({ ...period, teachers: 1 })).toThrow("two or more teachers");
  expect(() => simulateCollege({ ...period, teachers: 5, to: "2023-01-01" })).toThrow("from 2024-01-01 to 2023-01-01");
  expect(() => college.truth("nobody", "tool-use", period.to)).toThrow("staff id nobody");
  expect(() => college.truth("T001", "juggling", period.to)).toThrow('"juggling"');
});
