import type { Sample } from "@teachline/stats/moments";
import type { ReportUnit } from "../access/feedback";
import { groupByEach } from "../report/group-by-each";
import type { Result } from "./filing";
import type { Scope } from "./open-scope";

/** With two teachers, either could subtract their own score from the unit's and have their colleague's. */
export const MIN_TEACHERS = 3;

export type UnitFigure = { unit: ReportUnit; sample: Sample; hasEnoughTeachers: boolean };

export type UnitFigures = {
  /** Of all the counted results in a unit and below it, whatever the scope. */
  of(unitId: number): UnitFigure | null;
  /** Of the unit that holds most of one teacher's results, if it has enough teachers. */
  around(own: Result[]): UnitFigure | null;
};

export function unitFigures({ all, units }: Pick<Scope, "all" | "units">): UnitFigures {
  const known = new Map<number, UnitFigure | null>();
  const within = groupByEach(
    all.byUnit.results.filter(({ counted }) => counted),
    ({ unitId }) => units.get(unitId)?.path ?? [],
  );

  function of(unitId: number): UnitFigure | null {
    if (!known.has(unitId)) {
      const results = within.get(unitId) ?? [];
      const [unit, sample] = [units.get(unitId), all.overall(results)];
      const teachers = new Set(results.flatMap(({ ratedTeacherIds }) => ratedTeacherIds.slice(0, MIN_TEACHERS)));
      known.set(unitId, unit && sample ? { unit, sample, hasEnoughTeachers: teachers.size >= MIN_TEACHERS } : null);
    }
    return known.get(unitId) ?? null;
  }

  function around(own: Result[]): UnitFigure | null {
    const figure = of(own.reduce((most, result) => (result.responses > most.responses ? result : most)).unitId);
    return figure?.hasEnoughTeachers ? figure : null;
  }

  return { of, around };
}
