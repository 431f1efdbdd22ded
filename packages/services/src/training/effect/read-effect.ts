import { addDays, type Day, earlier, later } from "@teachline/domain/calendar";
import { frameworkById } from "@teachline/domain/frameworks";
import { type ComparedTeacher, type DimensionEffect, effectEvaluator } from "@teachline/models/effect/evaluate-effect";
import { type Effect, MIN_PER_SIDE } from "@teachline/stats/effect";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { findUnitInDetail } from "../../access/visibility";
import type { Context } from "../../context";
import { frameworkId, id, nameText } from "../../inputs";
import { readSettings } from "../../installation/read-settings";
import { loadModel } from "../../model/load-model";
import { loadEntries, noSuchTraining } from "../catalogue";
import { byUnit } from "../inputs";
import { WINDOW_DAYS, windowEnd } from "./form-groups";
import { loadStudy, MIN_WAIT_DAYS } from "./load-study";

/** `of` is a course's id, or a programme's name. */
export const readEffectInput = byUnit.extend({ of: z.union([id, nameText]), framework: frameworkId });

/** Mean observed scores of those who were observed both times. `rate` is (after − before) / before. */
export type Improvement = { teachers: number; before: number; after: number; rate: number | null };

type Side = {
  /** With a level at enrolment and an observed score afterwards; and, of those, with someone alike on the other side. */
  measured: number;
  compared: number;
  improvement: Improvement | null;
  /** In order of level, and without names. */
  points: { level: number; outcome: number; compared: boolean }[];
};

export type Verdict = "gain" | "loss" | "unclear" | "too-early" | "too-few" | "not-comparable";
export type DimensionReport = { id: string; verdict: Verdict; effect: Effect | null; participants: Side; others: Side };

export type EffectReport = {
  /** Teachers who completed it: those evaluated, and those who finished too recently. */
  participants: number;
  waiting: number;
  /** When the first of the latter will be included. */
  nextOn: Day | null;
  leftOut: number;
  windowDays: number;
  minPerSide: number;
  /** From the first run's end to the close of the last window. While it is open, figures can still change. */
  window: { from: Day; to: Day; open: boolean } | null;
  dimensions: DimensionReport[];
};

export async function readEffect(
  context: Context,
  actor: Actor,
  input: z.infer<typeof readEffectInput>,
): Promise<EffectReport> {
  await findUnitInDetail(context.db, actor, input.unitId);
  const entries = (await loadEntries(context.db)).filter(
    (one) => one.kind === "course" && [one.id, one.programme].includes(input.of),
  );
  if (entries.length === 0) throw noSuchTraining();
  const { today, modelId } = await readSettings(context);
  const dimensionIds = frameworkById(input.framework).dimensions.map(({ id }) => id);
  const asked = { unitId: input.unitId, entries, dimensionIds, today };
  const { groups, waiting, teachers, leftOut } = await loadStudy(context, actor, asked);
  const { tracer } = (await loadModel(context, modelId)).model;
  const evaluate = effectEvaluator(tracer, teachers);
  const to = groups.map(windowEnd).reduce(later, "");
  const window = to
    ? { from: addDays(groups.map(({ endsOn }) => endsOn).reduce(earlier), 1), to, open: to >= today }
    : null;
  return {
    participants: teachers.filter(({ treated }) => treated).length,
    waiting: waiting.flatMap((group) => group.participants).length,
    nextOn: waiting.map(({ endsOn }) => addDays(endsOn, MIN_WAIT_DAYS)).sort()[0] ?? null,
    leftOut,
    windowDays: WINDOW_DAYS,
    minPerSide: MIN_PER_SIDE,
    window,
    dimensions: (window ? dimensionIds : []).map((id) => {
      const found = evaluate(id);
      const count = (treated: boolean): number => teachers.filter((one) => one.treated === treated).length;
      const moreMayCome = Boolean(window?.open) && Math.min(count(true), count(false)) >= MIN_PER_SIDE;
      return {
        id,
        verdict: judge(found, moreMayCome),
        effect: found.effect,
        participants: side(found, true),
        others: side(found, false),
      };
    }),
  };
}

function judge(found: DimensionEffect, moreMayCome: boolean): Verdict {
  if (!found.effect) return found.reason === "too-few" && moreMayCome ? "too-early" : found.reason;
  return found.effect.low > 0 ? "gain" : found.effect.high < 0 ? "loss" : "unclear";
}

function side(found: DimensionEffect, treated: boolean): Side {
  const measured = found.measured.filter((one) => one.treated === treated);
  const compared = new Set(found.compared.filter((one) => one.treated === treated));
  return {
    measured: measured.length,
    compared: compared.size,
    improvement: improvementOf(treated ? measured : [...compared]),
    points: (measured.length < MIN_PER_SIDE ? [] : measured)
      .map((one) => ({
        level: Math.round(one.baseline),
        outcome: Math.round(one.outcome),
        compared: compared.has(one),
      }))
      .sort((a, b) => a.level - b.level || a.outcome - b.outcome),
  };
}

function improvementOf(teachers: ComparedTeacher[]): Improvement | null {
  const both = teachers.filter(({ observedBefore }) => observedBefore !== null);
  if (both.length < MIN_PER_SIDE) return null;
  const before = both.reduce((sum, one) => sum + (one.observedBefore ?? 0), 0) / both.length;
  const after = both.reduce((sum, one) => sum + one.outcome, 0) / both.length;
  return { teachers: both.length, before, after, rate: before > 0 ? (after - before) / before : null };
}
