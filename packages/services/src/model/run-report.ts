import { hashModel } from "@teachline/models/model";
import { withoutLeans } from "@teachline/models/tracer/leans";
import type { Responsiveness } from "@teachline/models/tracer/responsiveness";
import type { Tracer } from "@teachline/models/tracer/tracer";
import type { Backtest } from "@teachline/models/training/backtest";
import { type GroupError, type GroupErrors, groupErrors } from "@teachline/models/training/group-errors";
import type { Trial, Untested } from "@teachline/models/training/train-model";
import type { RatedTeacher } from "./read-history";

export type PartReport =
  | Untested
  | {
      outcome: "won" | "lost";
      backtest: Backtest;
      /** The errors of the model that the run left in use. The grouping with no attribute is by unit. */
      everyone: GroupError | undefined;
      groupings: (GroupErrors & { attribute: string | null })[];
    };

export type RunReport = {
  tracer: PartReport;
  forecaster: PartReport;
  /** Of the tracers in use before and after, by `tracerHash`. */
  responsiveness: Record<string, Responsiveness>;
};

/** Versions that differ only in their forecaster, their log rules or their measured leans share it. */
export function tracerHash(tracer: Tracer): string {
  return hashModel(JSON.stringify(withoutLeans(tracer)));
}

/** Keeps nothing about one teacher. `teachers` are in the order in which the training read them. */
export function reportTrial(trial: Trial, teachers: RatedTeacher[], seed: number): PartReport {
  if ("reason" in trial) return { outcome: trial.outcome, reason: trial.reason };
  const { outcome, backtest, predictions } = trial;
  const model = outcome === "won" ? "candidate" : "inUse";
  const [everyone] = groupErrors(predictions, model, () => "everyone", seed).groups;
  const attributes = [...new Set(teachers.flatMap((teacher) => Object.keys(teacher.attributes)))].sort();
  const groupings = [null, ...attributes].map((attribute) => {
    const groups = teachers.map((teacher) =>
      attribute === null ? (teacher.unit ?? undefined) : new Map(Object.entries(teacher.attributes)).get(attribute),
    );
    return { attribute, ...groupErrors(predictions, model, (teacher) => groups[teacher], seed) };
  });
  return { outcome, backtest, everyone, groupings };
}
