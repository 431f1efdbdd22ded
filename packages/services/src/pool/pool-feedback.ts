import { MIN_GROUP_SIZE } from "@teachline/domain/student-protocol";
import type { ReportUnit } from "../access/feedback";
import { addResults, type Result, sumByUnit, type UnitResult } from "../feedback-report/filing";
import type { CampaignResults } from "../feedback-report/load-results";
import { poolByUnit } from "./pool-by-unit";

const ITEM_TALLIES = ["ratings", "sections", "choices", "numbers"] as const;

/** By the ids of its teachers. Whoever reads, the pools are the same but for those that would hold the reader. */
const knownPools = new WeakMap<CampaignResults, Map<string, UnitResult>>();

/**
 * A campaign's results as a head who may not see individuals is given them: teachers' are added up under their pool's
 * unit and lose their course. The reader's own, and those outside any pool, are dropped. Results about a unit stay.
 */
export function poolFeedback(
  all: CampaignResults,
  units: Map<number, ReportUnit>,
  readerId: number | null,
): CampaignResults {
  const teachers: { teacherId: number; results: Result[]; path: number[] }[] = [];
  for (const [teacherId, own] of all.byTeacher) {
    // A result without an overall score adds nothing to a mean, and so must not make up a pool's number.
    const results = own.results.filter(({ counted, tally }) => counted && tally.overall[0] > 0);
    if (teacherId === null || teacherId === readerId || results.length === 0) continue;
    // Whoever has results under several units belongs to the narrowest unit that holds them all.
    const path = results
      .map(({ unitId }) => units.get(unitId)?.path ?? [])
      .reduce((shared, next) => (shared === next ? shared : shared.filter((id) => next.includes(id))));
    teachers.push({ teacherId, results, path });
  }
  const known = knownPools.get(all) ?? new Map<string, UnitResult>();
  knownPools.set(all, known);
  const pooled = poolByUnit(teachers).map(({ path, teachers }) => {
    const key = `${path.at(-1)} ${teachers.map(({ teacherId }) => teacherId)}`;
    const pool =
      known.get(key) ??
      addPool(
        path.at(-1) as number,
        teachers.flatMap(({ results }) => results),
      );
    known.set(key, pool);
    return pool;
  });
  const aboutUnits = sumByUnit(all.byTeacher.get(null)?.results ?? []);
  return {
    ...all,
    byTeacher: new Map(),
    byCourse: new Map(),
    byUnit: { results: [...aboutUnits, ...pooled], forms: all.byUnit.forms },
  };
}

/** A question that few teachers' students answered would be a figure of those few. So may a group of students be. */
function addPool(unitId: number, results: Result[]): UnitResult {
  const { tally, ...pool } = addResults(unitId, results);
  const kept = ITEM_TALLIES.map((kind) => {
    const teachersWith = (id: string): Set<number | null> =>
      new Set(results.filter((one) => Object.hasOwn(one.tally[kind], id)).map(({ teacherId }) => teacherId));
    const common = Object.entries(tally[kind]).filter(([id]) => teachersWith(id).size >= MIN_GROUP_SIZE);
    return [kind, Object.fromEntries(common)];
  });
  return { ...pool, tally: { ...tally, ...Object.fromEntries(kept), groups: {} } };
}
