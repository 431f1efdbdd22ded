import { addDays } from "@teachline/domain/calendar";
import { RATING_SOURCES, toLevel } from "@teachline/domain/evidence";
import { itemsOf } from "@teachline/domain/form/form";
import { LESSON_OBSERVATION, SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { ROLES } from "@teachline/domain/roles";
import { seededRandom } from "@teachline/stats/random";
import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { demoCollege, nextDemoEvent } from "./demo-college";
import { correlation, groups } from "./testing/summaries";

const levelOf = ({ score, min, max }) => toLevel(score, min, max);
const college = demoCollege("2026-10-15");
const { people, personas, world } = college;
const teachers = people.filter(({ roles }) => roles.includes("teacher"));
const person = (id) => people.find(({ staffId }) => staffId === id);
const truth = (staffId, day) =>
  mean(["tool-use", "resource-development", "teaching-design"].map((target) => college.truth(staffId, target, day)));
const gain = (staffId, from = world.from, to = world.to) => truth(staffId, to) - truth(staffId, from);

test("one date gives one college, and any date gives the same people", () => {
  expect(JSON.stringify(demoCollege("2026-10-15")) === JSON.stringify(college)).toBe(true);
  expect(demoCollege("2028-02-29").people).toEqual(people);
});

test("200 plainly simulated teachers work in eight departments of three faculties, each with one head", () => {
  expect(teachers).toHaveLength(200);
  expect(people.filter(({ name }) => !name.startsWith("Simulated "))).toEqual([]);
  expect(new Set(people.map(({ staffId }) => staffId)).size).toBe(people.length);
  const units = new Set(teachers.flatMap(({ department }) => [department, department.split(" > ")[0]]));
  expect(units.size).toBe(11);
  const led = people.filter(({ roles }) => roles.includes("head")).map(({ department }) => department);
  expect(led.sort()).toEqual([...units].sort());
});

test("each persona is a different person in that role, and the head leads the teacher's faculty", () => {
  for (const role of ROLES) expect(person(personas[role]).roles).toContain(role);
  expect(new Set(Object.values(personas)).size).toBe(4);
  expect(person(personas.teacher).department.split(" > ")[0]).toBe(person(personas.head).department);
});

test("the college gains five to seven points a year, and those who use the platform more gain more", () => {
  const yearlyGain = mean(teachers.map(({ staffId }) => gain(staffId))) / 2;
  expect(yearlyGain).toBeGreaterThan(5);
  expect(yearlyGain).toBeLessThan(7);
  const logs = groups(college.logs, ({ staffId }) => staffId);
  expect(
    correlation(
      logs.map((own) => own.length),
      logs.map(([{ staffId }]) => gain(staffId)),
    ),
  ).toBeGreaterThan(0.2);
});

test("one department jumps after its training", () => {
  const jumped = groups(teachers, ({ department }) => department).filter(
    (members) =>
      mean(members.map(({ staffId }) => gain(staffId, addDays(world.from, 350), addDays(world.from, 450)))) > 8,
  );
  expect(jumped.map(([{ department }]) => department)).toEqual(["Engineering > Automotive"]);
});

test("self-assessments and observations use the built-in instruments", () => {
  for (const [instrument, counts] of [
    [SELF_ASSESSMENT, [30]],
    [LESSON_OBSERVATION, [6, 7, 8, 9, 10]],
  ]) {
    const ratings = college.ratings.filter(({ source }) => source === instrument.kind);
    expect(new Set(ratings.map(({ target }) => target))).toEqual(new Set(itemsOf(instrument).map(({ id }) => id)));
    expect(new Set(groups(ratings, ({ staffId, day }) => staffId + day).map((own) => own.length))).toEqual(
      new Set(counts),
    );
  }
});

describe.each(["2027-01-02", "2027-04-20", "2027-08-10", "2028-11-30"])("on %s", (today) => {
  const { ratings, logs } = demoCollege(today);

  test("evidence of every source fills the two years up to yesterday", () => {
    expect(new Set(ratings.map(({ source }) => source))).toEqual(new Set(RATING_SOURCES));
    expect(new Set(ratings.map(({ day }) => day.slice(0, 7))).size).toBeGreaterThanOrEqual(24);
    expect(ratings.filter(({ day }) => day >= today || day < addDays(today, -730))).toEqual([]);
    expect(logs.filter(({ time }) => time >= new Date(today))).toEqual([]);
    expect(logs.length).toBeGreaterThan(20_000);
    expect(logs.length).toBeLessThan(40_000);
  });

  test("some teachers have thin evidence and some have none", () => {
    const sittings = groups(ratings, ({ staffId }) => staffId).map((own) => new Set(own.map(({ day }) => day)).size);
    expect(200 - sittings.length).toBeGreaterThanOrEqual(5);
    expect(sittings.filter((count) => count <= 4).length).toBeGreaterThanOrEqual(3);
  });

  test("the featured teacher's own ratings are many and visibly rise", () => {
    const own = ratings.filter(({ staffId }) => staffId === personas.teacher);
    const inYear = (isSecond) => mean(own.filter(({ day }) => day >= addDays(today, -365) === isSecond).map(levelOf));
    expect(new Set(own.map(({ day }) => day)).size).toBeGreaterThanOrEqual(14);
    expect(inYear(true) - inYear(false)).toBeGreaterThan(8);
  });
});

describe("live events", () => {
  const now = new Date("2026-10-15T20:00:00Z");
  const random = seededRandom(1);
  const events = Array.from({ length: 2000 }, () => nextDemoEvent(college, random, now, "Asia/Shanghai"));
  const ratings = events.flatMap((event) => event.ratings ?? []);
  const logs = events.flatMap((event) => event.logs ?? []);

  test("are mostly logs, and happen now by the college's clock", () => {
    expect(logs.length / events.length).toBeCloseTo(0.8, 1);
    expect(new Set(logs.map(({ time }) => time))).toEqual(new Set([now]));
    expect(new Set(ratings.map(({ day }) => day))).toEqual(new Set(["2026-10-16"]));
  });

  test("follow the truth, and leave the unrated unrated", () => {
    const truths = ratings.map(({ staffId, target, day }) => college.truth(staffId, target, day));
    expect(correlation(ratings.map(levelOf), truths)).toBeGreaterThan(0.6);
    const unrated = world.teachers.filter(({ participation }) => participation === 0).map(({ staffId }) => staffId);
    expect(ratings.filter(({ staffId, rater }) => unrated.includes(staffId) || staffId === rater)).toEqual([]);
  });
});
