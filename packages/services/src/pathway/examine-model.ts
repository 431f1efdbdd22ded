import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import { opposite } from "@teachline/stats/qca/analyse";
import { findProblems, membershipsOf } from "@teachline/stats/qca/check-input";
import type { ModelCases } from "@teachline/stats/qca/describe-path";
import { complement } from "@teachline/stats/qca/fit";
import type { PathDistance } from "@teachline/stats/qca/nearest-path";
import type { Robustness } from "@teachline/stats/qca/robustness";
import { SOLUTIONS } from "@teachline/stats/qca/types";
import { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { orRefuse } from "../qca/word-problems";
import { openQuestion } from "./pose-question";
import { sideInput } from "./read-truth-table";
import type { Paths, Sets } from "./runner/jobs";
import { quickJobs, searches } from "./runner/lanes";

const MAX_PLOTS = 24;
const NEAREST_COUNT = 3;
const position = z.int().min(0).max(PATHWAY_LIMITS.cases);

/** A model is named by its terms, such as `c1*~c2`, and not by its place in a list that another search might change. */
const modelInput = sideInput.extend({ terms: z.array(z.string().max(1500)).min(1).max(PATHWAY_LIMITS.cases) });

export const plotPathsInput = modelInput.extend({ from: position, count: z.int().min(1).max(MAX_PLOTS) });
/** `position` counts the cases that are analysed. */
export const nearestPathsInput = modelInput.extend({ position });
export const robustnessInput = modelInput.extend({ solution: z.enum(SOLUTIONS) });

export async function plotPaths(
  context: Context,
  actor: Actor,
  asked: z.infer<typeof plotPathsInput>,
  signal?: AbortSignal,
): Promise<ModelCases> {
  const { from, count } = asked;
  const job = { ...(await openModel(context, actor, asked)), from, to: from + count };
  return quickJobs.run("describe", job, actor, signal);
}

export async function findNearestPaths(
  context: Context,
  actor: Actor,
  asked: z.infer<typeof nearestPathsInput>,
  signal?: AbortSignal,
): Promise<PathDistance[]> {
  const { sets, model } = await openModel(context, actor, asked);
  if (asked.position >= sets.outcome.memberships.length)
    throw new Refusal("invalid", { en: "This analysis has no such case.", zh: "这项分析中没有该案例。" });
  const job = { sets, model, position: asked.position };
  return (await quickJobs.run("nearest", job, actor, signal)).slice(0, NEAREST_COUNT);
}

/** Null if the time limit did not allow the model to be found again. */
export async function checkRobustness(
  context: Context,
  actor: Actor,
  asked: z.infer<typeof robustnessInput>,
  signal?: AbortSignal,
): Promise<Robustness | null> {
  const { input, nameOf } = await openQuestion(context, actor, asked);
  const job = { input: asked.negated ? opposite(input) : input, solution: asked.solution, terms: asked.terms };
  return orRefuse(await searches.run("shake", job, actor, signal), nameOf);
}

async function openModel(
  context: Context,
  actor: Actor,
  asked: z.infer<typeof modelInput>,
): Promise<{ sets: Sets; model: Paths }> {
  const { input, nameOf } = await openQuestion(context, actor, asked);
  const problems = findProblems(input);
  if (problems.length > 0) orRefuse({ ok: false, problems }, nameOf);
  const terms = asked.terms.map((term) => ({
    literals: (term === "1" ? [] : term.split("*")).map((literal) => ({
      condition: literal.replace(/^~/, ""),
      present: !literal.startsWith("~"),
    })),
  }));
  if (terms.some(({ literals }) => literals.some(({ condition }) => !asked.settings.conditions.includes(condition)))) {
    throw new Refusal("invalid", {
      en: "A path names a condition that is not in this analysis.",
      zh: "路径中含有不属于这项分析的条件。",
    });
  }
  const memberships = membershipsOf(input.outcome);
  return {
    sets: {
      outcome: { name: input.outcome.name, memberships: asked.negated ? complement(memberships) : memberships },
      conditions: input.conditions.map((variable) => ({ name: variable.name, memberships: membershipsOf(variable) })),
    },
    model: { terms },
  };
}
