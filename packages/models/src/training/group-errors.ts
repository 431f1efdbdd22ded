import { MIN_GROUP_SIZE } from "@teachline/domain/student-protocol";
import { coverageOf, type Interval, meanOverTeachers, type Prediction, rmseOf } from "./backtest";

/** `signedError` is predicted less observed, so above zero the model flatters the group. */
export type GroupError = { name: string; teachers: number; rmse: number; signedError: Interval; coverage: number };

/** `hiddenGroups` had too few teachers. Not even their names are kept. */
export type GroupErrors = { groups: GroupError[]; hiddenGroups: number };

/** One model's errors in each group, in name order. A teacher with no group is left out. */
export function groupErrors(
  predictions: Prediction[],
  model: "candidate" | "inUse",
  groupOf: (teacher: number) => string | undefined,
  seed: number,
): GroupErrors {
  const byGroup = new Map<string, Prediction[]>();
  for (const row of predictions) {
    const name = groupOf(row.teacher);
    if (name) (byGroup.get(name) ?? (byGroup.set(name, []).get(name) as Prediction[])).push(row);
  }
  const groups = [...byGroup].flatMap(([name, rows]) => {
    const teachers = new Set(rows.map(({ teacher }) => teacher)).size;
    if (teachers < MIN_GROUP_SIZE) return [];
    const signedError = meanOverTeachers(rows, (row) => row[model] - row.observed, seed);
    return [{ name, teachers, rmse: rmseOf(rows, model), signedError, coverage: coverageOf(rows, model) }];
  });
  return {
    groups: groups.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    hiddenGroups: byGroup.size - groups.length,
  };
}
