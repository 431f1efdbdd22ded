import { linkedGroups } from "@teachline/stats/linked-groups";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planVisits } from "./plan-visits";

const LESSONS = [
  { course: "Welding", class: "A" },
  { course: "Welding", class: "B" },
  { course: "Drawing", class: "A" },
];
const teacher = (id, more = {}) => ({ id, lessons: LESSONS, barredIds: [], earlierObserverIds: [], ...more });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const idle = (count) => upTo(count).map((id) => ({ id, load: 0 }));
const problem = (more) => ({ existing: [], quota: 1, cap: 1000, doubleShare: 0, seed: 1, ...more });
const given = (plan, id) => plan.placements.filter(({ observerId }) => observerId === id).length;
const visitsIn = (plan) => [...new Set(plan.placements.map(({ visit }) => visit))];

test("any plan keeps the bars, the cap and the quota, repeats with its seed, and leaves a second run nothing to add", () => {
  const ids = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 4 });
  const problems = fc.record({
    teachers: fc
      .array(fc.record({ barredIds: ids, earlierObserverIds: ids, lessons: fc.subarray(LESSONS) }), { maxLength: 12 })
      .map((all) => all.map((one, index) => teacher(index + 1, one))),
    observers: fc
      .array(fc.nat(4), { maxLength: 5 })
      .map((loads) => loads.map((load, index) => ({ id: index + 1, load }))),
    quota: fc.integer({ min: 1, max: 3 }),
    cap: fc.integer({ min: 1, max: 15 }),
    doubleShare: fc.constantFrom(0, 0.2, 0.5, 1),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(problems.map(problem), (asked) => {
      const plan = planVisits(asked);
      const visits = visitsIn(plan);
      expect(planVisits(asked)).toEqual(plan);
      for (const { id, barredIds } of asked.teachers) {
        const own = visits.filter(({ teacherId }) => teacherId === id);
        expect(own.length + (plan.unplaced.find(({ teacherId }) => teacherId === id)?.visits ?? 0)).toBe(asked.quota);
        for (const { observerIds } of own) {
          expect([...new Set(observerIds)].filter((one) => one !== id && !barredIds.includes(one))).toEqual(
            observerIds,
          );
        }
      }
      const observers = asked.observers.map(({ id, load }) => ({ id, load: load + given(plan, id) }));
      for (const { id, load } of observers) if (given(plan, id)) expect(load).toBeLessThanOrEqual(asked.cap);
      expect(planVisits({ ...asked, observers, existing: visits, seed: 2 }).placements).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a college's term is shared evenly, visits different courses, and links every observer through varied pairs", () => {
  const teachers = upTo(600).map((id) => teacher(id));
  const plan = planVisits(problem({ teachers, observers: idle(40), quota: 2, doubleShare: 0.1 }));
  const loads = upTo(40).map((id) => given(plan, id));
  expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(2);
  const visits = visitsIn(plan);
  expect(new Set(visits.map(({ teacherId, course }) => `${teacherId} ${course}`)).size).toBe(1200);
  const pairs = visits.map(({ observerIds }) => observerIds).filter((observerIds) => observerIds.length === 2);
  expect([pairs.length, new Set(pairs.map((pair) => pair.toSorted().join())).size]).toEqual([120, 120]);
  const links = linkedGroups();
  for (const [a, b] of pairs) links.link(a, b);
  expect(new Set(upTo(40).map(links.groupOf)).size).toBe(1);
});

test("an observer who is new to the teacher is preferred, unless they are much busier", () => {
  const teachers = [teacher(9, { earlierObserverIds: [1, 2] })];
  const chosen = (load, seed) =>
    planVisits(problem({ teachers, observers: [...idle(2), { id: 3, load }], seed })).placements[0].observerId;
  for (const seed of upTo(10)) expect([chosen(1, seed) === 3, chosen(5, seed) === 3]).toEqual([true, false]);
});

test("it says what it could not place and why, and gives everyone a first visit before anyone a second", () => {
  const teachers = [teacher(1), teacher(2, { lessons: [] }), teacher(3), teacher(4)];
  const plan = planVisits(problem({ teachers, observers: idle(1), quota: 2, cap: 2, doubleShare: 0.5 }));
  expect(plan.doublesShort).toBe(1);
  expect(plan.unplaced.toSorted((a, b) => a.teacherId - b.teacherId)).toEqual([
    { teacherId: 1, visits: 2, obstacle: "barred" },
    { teacherId: 2, visits: 2, obstacle: "no-lessons" },
    { teacherId: 3, visits: 1, obstacle: "full" },
    { teacherId: 4, visits: 1, obstacle: "full" },
  ]);
});

test("a lesson that has been scored gets no second observer", () => {
  const plan = (scored) => {
    const existing = [{ ...LESSONS[0], id: "visit", teacherId: 9, observerIds: [1], scored }];
    return planVisits(problem({ teachers: [teacher(9)], observers: idle(2), existing, doubleShare: 1 }));
  };
  expect(plan(false).placements).toMatchObject([{ visit: { id: "visit" }, observerId: 2, second: true }]);
  expect(plan(true)).toMatchObject({ placements: [], doublesShort: 1 });
});
