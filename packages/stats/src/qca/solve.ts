import { literalsOf, type Measured, modelMeasurer, simplestFirst } from "./measure-model";
import { bitOf, type Cube, coreOf, cubesKey, easyCubes } from "./minimise/cube";
import type { Deadline } from "./minimise/deadline";
import { minimise } from "./minimise/minimise";
import { primesAvoiding, primesWithin } from "./minimise/prime-implicants";
import { limitsOf } from "./settings";
import type {
  Analysis,
  Branch,
  IntermediateModel,
  QcaInput,
  Solution,
  SolutionName,
  Tabulation,
  TruthRow,
} from "./types";

type Found = Solution<Measured>;
type Search = (primes: (deadline: Deadline) => Cube[], deadline: Deadline) => Found;
type Sourced = Measured & Pick<IntermediateModel, "source">;

export function rowsWith(status: TruthRow["status"], { truthTable }: Tabulation): number[] {
  return truthTable.filter((row) => row.status === status).map((row) => Number.parseInt(row.configuration, 2));
}

/** The three solutions differ in the remainders that a term may cover: none, any, or the easy ones. */
export function solve(table: Tabulation, input: QcaInput, deadline: Deadline): Pick<Analysis, SolutionName> {
  const [positives, negatives] = [rowsWith("positive", table), rowsWith("negative", table)];
  const all = 2 ** table.conditions.length - 1;
  const observed = positives.map((value) => ({ mask: all, value }));
  const [measure, maxModels] = [modelMeasurer(table), limitsOf(input).models];

  const search: Search = (primes, until) => {
    const options = { maxModels, irredundant: input.irredundant ?? false, deadline: until.share(0.9) };
    const { models: covers, unproven, ...ending } = minimise(primes, positives, options);
    const models: Measured[] = [];
    for (const cubes of covers) if (models.length === 0 || !until.passed) models.push(measure(cubes));
    return {
      ...(models.length < covers.length ? { status: "more-models", limit: "time" } : ending),
      models: models.sort(simplestFirst),
      unproven: unproven && measure(unproven).model,
    };
  };

  // Each takes a share of the time that is left, so that a hard one does not starve the next.
  const complex = search((until) => primesWithin(observed, until), deadline.share(0.45));
  const parsimonious = search((until) => primesAvoiding(positives, negatives, all, until), deadline.share(0.85));
  const unexpected = unexpectedStates(table, input);
  const intermediate = between(complex, parsimonious, { maxModels, deadline }, (long, short) => {
    const easy = easyCubes(long, short, unexpected);
    return { key: cubesKey(easy), run: () => search((until) => primesWithin([...easy, ...observed], until), deadline) };
  });

  function withCore({ cubes, model, source }: Sourced): IntermediateModel {
    const short = (parsimonious.models[source.parsimonious] as Measured).cubes;
    const terms = model.terms.map((term, index) => {
      const core = literalsOf(coreOf(cubes[index] as Cube, short), table.conditions);
      return { ...term, core: core.map(({ condition }) => condition) };
    });
    return { ...model, terms, source };
  }
  const plain = (found: Found): Solution => ({ ...found, models: found.models.map(({ model }) => model) });
  return {
    complex: plain(complex),
    parsimonious: plain(parsimonious),
    intermediate: { ...intermediate, models: intermediate.models.map(withCore) },
  };
}

/** The conditions that have an expectation, each in the state that goes against it. */
export function unexpectedStates({ conditions }: Tabulation, { expectations = {} }: QcaInput): Cube {
  const cube = { mask: 0, value: 0 };
  for (const [position, { name }] of conditions.entries()) {
    if (!Object.hasOwn(expectations, name)) continue;
    cube.mask |= bitOf(position, conditions.length);
    if (expectations[name] === "absent") cube.value |= bitOf(position, conditions.length);
  }
  return cube;
}

/** The models of every pair of a complex and a parsimonious model. Pairs with the same key are searched once. */
function between(
  complex: Found,
  parsimonious: Found,
  { maxModels, deadline }: { maxModels: number; deadline: Deadline },
  plan: (long: Cube[], short: Cube[]) => { key: string; run: () => Found },
): Solution<Sourced> & { branches: Branch[] } {
  const models: Sourced[] = [];
  const positions = new Map<string, number>();
  const branches = new Map<string, Branch>();
  const end = (status: Solution["status"], limit: Solution["limit"]): ReturnType<typeof between> => ({
    status: models.length > 0 ? status : "stopped",
    limit,
    models,
    unproven: null,
    branches: [...branches.values()],
  });
  for (const [shortAt, short] of parsimonious.models.entries()) {
    for (const [longAt, long] of complex.models.entries()) {
      if (deadline.passed) return end("partial-list", "time");
      const source = { complex: longAt, parsimonious: shortAt };
      const { key, run } = plan(long.cubes, short.cubes);
      if (branches.get(key)?.pairs.push(source)) continue;

      const branch: Branch = { pairs: [source], models: [] };
      branches.set(key, branch);
      const found = run();
      for (const measured of found.models) {
        const modelKey = cubesKey(measured.cubes);
        const position = positions.get(modelKey) ?? models.length;
        if (position === maxModels) return end("more-models", "models");
        positions.set(modelKey, position);
        models[position] ??= { ...measured, source };
        branch.models.push(position);
      }
      if (found.limit) return end(found.status === "more-models" ? "more-models" : "partial-list", found.limit);
    }
  }
  const cutShort = [complex, parsimonious].find(({ status }) => status === "stopped")?.limit;
  const limit = cutShort ?? complex.limit ?? parsimonious.limit;
  return end(limit ? "partial-list" : "complete", limit);
}
