import type { Inputs, Outputs } from "@/api/trpc";

export type Report = Outputs["feedbackReport"]["read"];
export type Figures = NonNullable<Report["figures"]>;
export type Score = NonNullable<Figures["overall"]>;
export type ScopeInput = Inputs["feedbackReport"]["read"];

export type RollUp = Outputs["feedbackReport"]["rollUp"];

export const ROLL_UP_KINDS = ["units", "teachers", "courses"] as const;

export const GRADES = [0, 1, 2, 3, 4] as const;

export function bandRange({ band }: Score): string {
  return `${band}–${band + 20}`;
}

/** For a download: a share in percent, to a tenth. */
export function inPercent(share: number | null): number | null {
  return share === null ? null : Math.round(share * 1000) / 10;
}

export function scoreCells(score: Score | null): (string | number | null)[] {
  return score ? [score.value, score.low, score.high, bandRange(score)] : [null, null, null, null];
}

/** Each step of a drill-down is an address of its own, so that Back leads out again. */
export function reportPath({ campaignId, unitId, teacherId, course, unverified }: ScopeInput): string {
  const named = { campaign: campaignId, unit: unitId, teacher: teacherId, course, unverified: unverified && 1 };
  const given = Object.entries(named).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/feedback?${new URLSearchParams(given)}`;
}
