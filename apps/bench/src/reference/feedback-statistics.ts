import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Form, Section } from "@teachline/domain/form/form";
import { groupBy } from "@teachline/domain/group-by";
import { describeRatings } from "@teachline/services/feedback-report/describe-ratings";
import { addTallies } from "@teachline/services/feedback-report/sum-tallies";
import { tallyFeedback } from "@teachline/services/feedback-report/tally";
import { type Sample, sampleFromSums } from "@teachline/stats/moments";
import { quantileOfCounts } from "@teachline/stats/quantiles";
import { fitRandomEffects, shrink } from "@teachline/stats/shrinkage";
import { welch } from "@teachline/stats/student-t";
import { mean, quantile, sum } from "simple-statistics";
import { assertMatchesR, type Comparison, readNumbers } from "./compare-with-r";

type Quantiles = { probs: number[]; type7: number[] };
type WelchReference = { t: number; df: number; p: number; ci95: [number, number] };

/** Alpha, quantiles, Welch's t and shrunken means against R's psych and lme4, from the raw ratings. */
export async function checkFeedbackStatistics(folder: string): Promise<void> {
  assertMatchesR("alpha, quantiles and Welch's t on Turkiye", await compareTurkiye(folder));
  assertMatchesR("shrunken means, quantiles and Welch's t on InstEval", await compareInstEval(folder));
}

/** Alpha goes the way of a report: each class is tallied, and the tallies are added. */
async function compareTurkiye(folder: string): Promise<Comparison[]> {
  const reference = JSON.parse(await readFile(join(folder, "psychometrics", "turkiye.json"), "utf8"));
  const rows = await readNumbers(folder, "turkiye", "turkiye-student-evaluation_generic.csv.gz");
  const sectionOf = (id: string): Section => ({
    id,
    title: {},
    items: (reference[id].items as string[]).map((id) => ({
      id,
      type: "rating",
      text: {},
      scale: { min: 1, max: 5, labels: [] },
    })),
  });
  const form: Form = { languages: ["en"], title: {}, sections: ["alpha_course", "alpha_instructor"].map(sectionOf) };
  const classes = groupBy(rows, (row) => row.class);
  const tallies = [...classes.values()].map((own) => tallyFeedback(form, own));
  const { alpha, indicators, uniformShare } = describeRatings(form, addTallies(tallies));

  const items: string[] = reference.alpha_all.items;
  const totalOf = (row: Record<string, number>): number => sum(items.map((item) => row[item] as number));
  const quantilesOf = (name: string, some: typeof rows, expected: Quantiles): Comparison[] => {
    const counts = Array<number>(5 * items.length + 1).fill(0);
    for (const row of some) (counts[totalOf(row)] as number) += 1;
    return compareQuantiles(name, expected, (p) => (quantileOfCounts(counts, p) ?? Number.NaN) / items.length);
  };
  const scoresOf = (instructor: number): number[] =>
    rows.filter((row) => row.instr === instructor).map((row) => totalOf(row) / items.length);
  return [
    ["Alpha", alpha, reference.alpha_all.alpha],
    ...indicators.map(({ id, alpha }): Comparison => [id, alpha, reference[id].alpha]),
    ["Forms with one answer throughout", (uniformShare ?? 0) * rows.length, reference.straight_line_rows],
    ...quantilesOf("All classes", rows, reference.quantiles),
    ...[...classes].flatMap(([id, own]) => quantilesOf(`Class ${id}`, own, reference.by_class[String(id)])),
    ...compareWelch("Instructors 1 and 2", scoresOf(1), scoresOf(2), reference.welch_instr1_instr2),
    ...compareWelch("Instructors 1 and 3", scoresOf(1), scoresOf(3), reference.welch_instr1_instr3),
  ];
}

export function readInstEval(folder: string): Promise<Record<"s" | "d" | "dept" | "service" | "y", number>[]> {
  return readNumbers(folder, "insteval", "InstEval.csv.gz");
}

async function compareInstEval(folder: string): Promise<Comparison[]> {
  const reference = JSON.parse(await readFile(join(folder, "psychometrics", "insteval.json"), "utf8"));
  const blups = await readNumbers<"d" | "shrunk" | "cond_sd">(folder, "psychometrics", "insteval-lecturer-blups.csv");
  const rows = await readInstEval(folder);
  const lecturers = new Map([...groupBy(rows, ({ d }) => d)].map(([d, own]) => [d, sampleOf(own.map(({ y }) => y))]));
  const fit = fitRandomEffects([...lecturers.values()]);
  assert(fit && blups.length === lecturers.size);
  const means = [...lecturers.values()].map((lecturer) => lecturer.mean);
  const ratingsOf = (service: number): number[] => rows.filter((row) => row.service === service).map(({ y }) => y);
  const { intercept, variances } = reference.lmer_lecturer;
  return [
    ["The intercept", fit.mean, intercept],
    ["The variance between lecturers", fit.between, variances.d],
    ["The residual variance", fit.within, variances.Residual],
    ...blups.flatMap(({ d, shrunk, cond_sd }): Comparison[] => {
      const own = lecturers.get(d) as Sample;
      const { mean, variance } = shrink(
        { mean: own.mean, variance: fit.within / own.count },
        { mean: fit.mean, variance: fit.between },
      );
      return [
        [`The shrunken mean of lecturer ${d}`, mean, shrunk],
        [`Its deviation for lecturer ${d}`, Math.sqrt(variance), cond_sd],
      ];
    }),
    ["The mean of the lecturers' means", mean(means), reference.quantiles_of_lecturer_means.mean],
    ...compareQuantiles("Lecturers' means", reference.quantiles_of_lecturer_means, (p) => quantile(means, p)),
    ...compareWelch("Service lectures", ratingsOf(0), ratingsOf(1), reference.welch_service0_service1),
  ];
}

function sampleOf(values: number[]): Sample {
  return sampleFromSums(values.length, sum(values), sum(values.map((value) => value * value)));
}

function compareQuantiles(
  name: string,
  { probs, type7 }: Quantiles,
  at: (probability: number) => number,
): Comparison[] {
  return probs.map((probability, place) => [
    `${name}: the quantile at ${probability}`,
    at(probability),
    type7[place] as number,
  ]);
}

function compareWelch(name: string, a: number[], b: number[], { t, df, p, ci95 }: WelchReference): Comparison[] {
  const ours = welch(sampleOf(a), sampleOf(b));
  return [
    [`${name}: t`, ours?.t, t],
    [`${name}: the degrees of freedom`, ours?.df, df],
    [`${name}: the logarithm of p`, ours && Math.log(ours.p), Math.log(p)],
    [`${name}: the interval's low end`, ours?.low, ci95[0]],
    [`${name}: the interval's high end`, ours?.high, ci95[1]],
  ];
}
