import assert from "node:assert/strict";
import { writeTerm } from "@teachline/stats/qca/fit";
import { literalsOf } from "@teachline/stats/qca/measure-model";
import { bitOf, type Cube, contains, easyCubes } from "@teachline/stats/qca/minimise/cube";
import { Deadline } from "@teachline/stats/qca/minimise/deadline";
import { primesAvoiding, primesWithin } from "@teachline/stats/qca/minimise/prime-implicants";
import { rowsWith, unexpectedStates } from "@teachline/stats/qca/solve";
import type { Analysis } from "@teachline/stats/qca/types";
import type { Recorded } from "./recorded";

function cubeOf(term: string, { conditions }: Analysis): Cube {
  const literals = term.split("*");
  const bits = (...signs: string[]): number =>
    conditions.reduce(
      (sum, { name }, at) =>
        signs.some((sign) => literals.includes(sign + name)) ? sum | bitOf(at, conditions.length) : sum,
      0,
    );
  return { mask: bits("", "~"), value: bits("") };
}

/** The steps on the way to R's models: its prime implicants, and the remainders that it counts as easy. */
export function checkTerms(what: string, { expected, input }: Recorded, analysis: Analysis): void {
  const all = 2 ** analysis.conditions.length - 1;
  const [positives, negatives] = [rowsWith("positive", analysis), rowsWith("negative", analysis)];
  const deadline = Deadline.after(analysis.limits.timeMs);
  const written = (cubes: Cube[]): string[] => cubes.map((cube) => writeTerm(literalsOf(cube, analysis.conditions)));
  const rowCube = (value: number): Cube => ({ mask: all, value });
  const complex = written(primesWithin(positives.map(rowCube), deadline));
  assert.deepEqual(new Set(complex), new Set(expected.complex.prime_implicants), `${what}: complex prime implicants`);

  for (const solution of [expected.parsimonious, expected.parsimonious_all_irredundant]) {
    if (!solution?.prime_implicants) continue;
    // R stops lengthening terms once that no longer shortens the solution.
    const depth = Math.max(...solution.prime_implicants.map((term) => term.split("*").length));
    const ours = written(primesAvoiding(positives, negatives, all, deadline)).filter(
      (term) => term.split("*").length <= depth,
    );
    assert.deepEqual(new Set(ours), new Set(solution.prime_implicants), `${what}: prime implicants`);
  }

  for (const branch of expected.intermediate?.branches ?? []) {
    const cubes = (terms: string[]): Cube[] => terms.map((term) => cubeOf(term, analysis));
    const easy = easyCubes(cubes(branch.complex), cubes(branch.parsimonious), unexpectedStates(analysis, input));
    const rows = Array.from({ length: all + 1 }, (_, row) => row).filter(
      (row) => !positives.includes(row) && easy.some((cube) => contains(cube, rowCube(row))),
    );
    const theirs = [branch.easy_counterfactual_rows].flat().map((row) => row - 1);
    assert.deepEqual(new Set(rows), new Set(theirs), `${what}: easy counterfactuals`);
  }
}
