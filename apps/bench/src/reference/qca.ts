import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { orRefuse } from "@teachline/services/qca/word-problems";
import { analyse } from "@teachline/stats/qca/analyse";
import { calibrate } from "@teachline/stats/qca/calibrate";
import { writeTerm } from "@teachline/stats/qca/fit";
import type { Analysis, Model, Solution } from "@teachline/stats/qca/types";
import { checkTerms } from "../qca/check-terms";
import { type Recorded, type RModel, readRecorded, readTable, variableOf } from "../qca/recorded";
import { assertMatchesR, type Comparison } from "./compare-with-r";

const R_CURVES = { logistic: "logistic_idm_0.95", "log-odds": "logistic_logodds_3", linear: "linear" } as const;
const R_OUT = { positive: "1", negative: "0", remainder: "?" };

type RCalibration = { variable: string; exclusion: number; crossover: number; inclusion: number } & Record<
  (typeof R_CURVES)[keyof typeof R_CURVES],
  number[]
>;

/** Everything that R's QCA package recorded: the same sets of terms and models, and the same figures. */
export async function checkQca(folder: string): Promise<void> {
  const recorded = await readRecorded(folder);
  assert(recorded.length > 0, "The folder holds no recorded analyses.");
  const comparisons = [...(await compareCalibration(folder)), ...recorded.flatMap(compareAnalysis)];
  assertMatchesR(`${recorded.length} QCA analyses`, comparisons);
}

async function compareCalibration(folder: string): Promise<Comparison[]> {
  const file = JSON.parse(await readFile(join(folder, "qca", "lipset-raw.calibration.json"), "utf8"));
  const table = await readTable(join(folder, "qca", file.data));
  return (file.calibrations as RCalibration[]).flatMap((expected) => {
    const anchors = { out: expected.exclusion, crossover: expected.crossover, in: expected.inclusion };
    const { name, values } = variableOf(table, expected.variable);
    return (Object.keys(R_CURVES) as (keyof typeof R_CURVES)[]).flatMap((curve) =>
      expected[R_CURVES[curve]].map(
        (theirs, at): Comparison => [`${name} ${curve} ${at}`, calibrate(values[at] as number, anchors, curve), theirs],
      ),
    );
  });
}

function compareAnalysis(recorded: Recorded): Comparison[] {
  const { path, expected, input } = recorded;
  const what = `${basename(path)}, ${expected.outcome} at ${expected.incl_cut}/${expected.pri_cut}`;
  const analysis = orRefuse(analyse(input));
  checkTerms(what, recorded, analysis);
  const comparisons = compareTables(what, recorded, analysis);
  const compareWhole = (name: string, ours: Solution, theirs?: RModel[]): void => {
    if (!theirs) return;
    assert.equal(ours.status, "complete", `${what}: ${name}`);
    comparisons.push(...compareModels(`${what}: ${name}`, ours.models, theirs));
  };
  const { complex, parsimonious, intermediate } = analysis;
  compareWhole("complex", complex, expected.complex.models);
  compareWhole("parsimonious", parsimonious, expected.parsimonious.models);
  const irredundant = expected.parsimonious_all_irredundant?.models;
  if (irredundant)
    compareWhole("irredundant", orRefuse(analyse({ ...input, irredundant: true })).parsimonious, irredundant);

  const branches = expected.intermediate?.branches;
  const everyModel = branches?.flatMap(({ models }) => models);
  compareWhole("intermediate", intermediate, everyModel);
  for (const branch of branches ?? []) {
    const at = ({ models }: Solution, terms: string[]): number => models.map(modelKey).indexOf(termsKey(terms));
    const [long, short] = [at(complex, branch.complex), at(parsimonious, branch.parsimonious)];
    const found = intermediate.branches.find(({ pairs }) =>
      pairs.some((pair) => pair.complex === long && pair.parsimonious === short),
    );
    const ours = intermediate.models.filter((_, position) => found?.models.includes(position));
    assert.deepEqual(new Set(ours.map(modelKey)), new Set(branch.models.map(modelKey)), `${what}: a branch`);
  }

  const first = expected.parsimonious_first_minimum?.terms;
  if (first) {
    const { models } = orRefuse(analyse({ ...input, expectations: {}, limits: { models: 100_000 } })).parsimonious;
    assert(models.map(modelKey).includes(termsKey(first)), `${what}: R's first minimum is not among our models.`);
  }
  return comparisons;
}

function compareTables(what: string, { file, expected }: Recorded, analysis: Analysis): Comparison[] {
  assert.deepEqual(
    analysis.truthTable.map((row) => [
      row.configuration,
      row.cases.length,
      R_OUT[row.status],
      row.cases.map((at) => analysis.cases[at]).join(),
    ]),
    expected.truth_table.map((row) => [row.config, row.n, row.OUT, row.cases]),
    `${what}: truth table`,
  );
  return [
    ...expected.truth_table.flatMap((theirs, at): Comparison[] => [
      [`${what}: consistency of ${theirs.config}`, analysis.truthTable[at]?.consistency, theirs.incl],
      [`${what}: PRI of ${theirs.config}`, analysis.truthTable[at]?.pri, theirs.PRI],
    ]),
    ...file.necessity.flatMap((theirs): Comparison[] => {
      const row = analysis.necessity.find((literal) => writeTerm([literal]) === theirs.condition);
      const ours = theirs.outcome.startsWith("~") ? row?.forNegation : row?.forOutcome;
      const name = `${what}: necessity of ${theirs.condition} for ${theirs.outcome}`;
      return [
        [`${name}, consistency`, ours?.consistency, theirs.consistency],
        [`${name}, coverage`, ours?.coverage, theirs.coverage],
        [`${name}, relevance`, ours?.relevance, theirs.RoN],
      ];
    }),
  ];
}

function compareModels(what: string, models: Model[], expected: RModel[]): Comparison[] {
  assert.deepEqual(models.map(modelKey).sort(), [...new Set(expected.map(modelKey))].sort(), what);
  return expected.flatMap((theirs): Comparison[] => {
    const ours = models.find((model) => modelKey(model) === modelKey(theirs));
    return [
      [`${what}, consistency`, ours?.consistency, theirs.consistency],
      [`${what}, PRI`, ours?.pri, theirs.PRI],
      [`${what}, coverage`, ours?.coverage, theirs.coverage],
      ...theirs.terms.flatMap(({ term, consistency, PRI, raw_coverage, unique_coverage }): Comparison[] => {
        const found = ours?.terms.find((other) => other.term === term);
        return [
          [`${what}, consistency of ${term}`, found?.consistency, consistency],
          [`${what}, PRI of ${term}`, found?.pri, PRI],
          [`${what}, raw coverage of ${term}`, found?.rawCoverage, raw_coverage],
          // R gives none for a model's only term, all of whose coverage is its own.
          [`${what}, unique coverage of ${term}`, found?.uniqueCoverage, unique_coverage ?? raw_coverage],
        ];
      }),
    ];
  });
}

function termsKey(terms: string[]): string {
  return terms.toSorted().join(" + ");
}

function modelKey({ terms }: { terms: { term: string }[] }): string {
  return termsKey(terms.map(({ term }) => term));
}
