import { mean } from "simple-statistics";

type Counted = { state: string; responses: number; shareRight: number | null };

/** Means over the activities that have been opened, each counting alike; null where there is nothing to average. */
export function stageFigures(
  activities: Counted[],
  classSize: number,
): { run: number; participation: number | null; shareRight: number | null } {
  const meanOrNull = (values: number[]): number | null => (values.length > 0 ? mean(values) : null);
  const run = activities.filter(({ state }) => state !== "draft");
  return {
    run: run.length,
    participation: meanOrNull(run.map(({ responses }) => participation(responses, classSize))),
    shareRight: meanOrNull(run.flatMap(({ shareRight }) => shareRight ?? [])),
  };
}

/** Nobody signs in, so there can be more responses than students. */
export function participation(responses: number, classSize: number): number {
  return Math.min(1, responses / Math.max(1, classSize));
}
