import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import { groupBy } from "@teachline/domain/group-by";
import { sumBy } from "@teachline/domain/sum-by";
import { addTallies } from "./sum-tallies";

/** Whom a result or a form is about. A sum over a unit has no teacher and no course. */
export type Filed = { teacherId: number | null; unitId: number; course: string | null };

export type Result = Filed & { counted: boolean; responses: number; unverified: number; tally: FeedbackTally };
export type Asked = Filed & { expected: number; verified: number };

/** `ratedTeacherIds` are those of its results that have an overall score. */
export type UnitResult = Result & { ratedTeacherIds: number[] };

/** `forms` is empty for a campaign that was imported. */
export type Rows = { results: Result[]; forms: Asked[] };

/** The same rows three times, so that a report reads the fewest that cover it. */
export type Filing = {
  byTeacher: Map<number | null, Rows>;
  byCourse: Map<string | null, Rows>;
  /** Added up for each unit under which any are filed, the results that count apart from the others. */
  byUnit: { results: UnitResult[]; forms: Asked[] };
};

export const NO_ROWS: Rows = { results: [], forms: [] };

export function fileRows(rows: Rows): Filing {
  const forms = [...groupBy(rows.forms, ({ unitId }) => unitId)].map(([unitId, own]) => ({
    teacherId: null,
    unitId,
    course: null,
    expected: sumBy(own, ({ expected }) => expected),
    verified: sumBy(own, ({ verified }) => verified),
  }));
  return {
    byTeacher: splitRows(rows, ({ teacherId }) => teacherId),
    byCourse: splitRows(rows, ({ course }) => course),
    byUnit: { results: sumByUnit(rows.results), forms },
  };
}

export function splitRows<Key>({ results, forms }: Rows, keyOf: (row: Filed) => Key): Map<Key, Rows> {
  const parts = new Map<Key, Rows>();
  function partFor(row: Filed): Rows {
    const key = keyOf(row);
    const part = parts.get(key) ?? { results: [], forms: [] };
    parts.set(key, part);
    return part;
  }
  for (const result of results) partFor(result).results.push(result);
  for (const form of forms) partFor(form).forms.push(form);
  return parts;
}

export function sumByUnit(results: Result[]): UnitResult[] {
  return [...groupBy(results, ({ unitId, counted }) => `${unitId} ${counted}`).values()].map((own) =>
    addResults(own[0].unitId, own),
  );
}

/** Of results that all count, or that all do not. */
export function addResults(unitId: number, results: Result[]): UnitResult {
  const rated = results.flatMap(({ teacherId, tally }) =>
    teacherId !== null && tally.overall[0] > 0 ? teacherId : [],
  );
  return {
    teacherId: null,
    unitId,
    course: null,
    counted: results.every(({ counted }) => counted),
    responses: sumBy(results, ({ responses }) => responses),
    unverified: sumBy(results, ({ unverified }) => unverified),
    tally: addTallies(talliesOf(results)),
    ratedTeacherIds: [...new Set(rated)],
  };
}

export function talliesOf(results: Result[]): FeedbackTally[] {
  return results.map(({ tally }) => tally);
}
