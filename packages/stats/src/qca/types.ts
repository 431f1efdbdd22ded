// Everything here is plain JSON data, so that it can cross threads and be stored.

/** Raw values that count as fully out of the set, as neither in nor out, and as fully in. They rise or fall. */
export type Anchors = { out: number; crossover: number; in: number };

/** Membership at the outer anchors: 0.05 and 0.95; log odds of ±3 (0.047 and 0.953); or 0 and 1. */
export const CURVES = ["logistic", "log-odds", "linear"] as const;
export type Curve = (typeof CURVES)[number];

/** One value for each case. Without anchors the values are memberships already, from 0 to 1. */
export type Variable = { name: string; values: (number | null)[]; anchors?: Anchors; curve?: Curve };

/** A combination passes with at least `frequency` cases, and at least this consistency and PRI. */
export type CutOffs = { consistency: number; pri: number; frequency: number };

/** `models` bounds each solution's list, and `timeMs` the whole analysis. */
export type Limits = { timeMs: number; models: number };

export type Expectation = "present" | "absent";

export type QcaInput = {
  cases: string[];
  outcome: Variable;
  conditions: Variable[];
  /** Explains the outcome's absence. */
  negate?: boolean;
  cutOffs?: Partial<CutOffs>;
  /** By condition, the state that should go with what is explained: under `negate`, with the outcome's absence. */
  expectations?: Record<string, Expectation>;
  limits?: Partial<Limits>;
  /** Lists every model from which no term can be dropped, and not only those with the fewest terms. */
  irredundant?: boolean;
};

/** Why there can be no analysis. `cases` are names. */
export type Problem =
  | { kind: "case-count"; count: number; min: number; max: number }
  | { kind: "condition-count"; count: number; max: number }
  | { kind: "repeated-column"; column: string }
  | { kind: "unknown-expectation"; column: string }
  | { kind: "bad-setting"; setting: keyof CutOffs | keyof Limits }
  | { kind: "bad-anchors"; column: string; anchors: Anchors }
  | { kind: "missing"; column: string; cases: string[] }
  | { kind: "uncalibrated"; column: string; case: string; value: number; suggested: Anchors | null }
  | { kind: "constant"; column: string; value: number; isOutcome: boolean }
  | { kind: "crossover"; column: string; cases: string[]; anchors: Anchors | null }
  | { kind: "too-few-in-rows"; frequency: number; largest: number }
  | { kind: "no-row-passes"; outcome: string; cutOffs: CutOffs; best: Fit & { cases: string[] } };

/** The analysis stands, but its reader should know. */
export type Warning =
  | { kind: "outcome-at-crossover"; column: string; cases: string[] }
  | { kind: "one-sided"; column: string; side: "in" | "out" }
  | { kind: "every-row-passes"; outcome: string };

export type Checked<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

export type FuzzySet = { name: string; memberships: number[] };
export type Literal = { condition: string; present: boolean };
export type Fit = { consistency: number; pri: number };

export type NecessityFit = { consistency: number; coverage: number; relevance: number };
export type Necessity = Literal & { forOutcome: NecessityFit; forNegation: NecessityFit };

/** A combination that has cases. One with too few is a remainder, like those with none. */
export type TruthRow = Fit & {
  /** A digit for each condition, such as `0110`. */
  configuration: string;
  /** Positions in `cases`. */
  cases: number[];
  status: "positive" | "negative" | "remainder";
};

export type Tabulation = {
  cases: string[];
  /** What is explained: under `negate` it is named `~Y`, and its memberships are 1 - Y. */
  outcome: FuzzySet;
  negated: boolean;
  conditions: FuzzySet[];
  cutOffs: CutOffs;
  /** For each condition, present and then absent. `forOutcome` is for Y and `forNegation` for ~Y, whichever is explained. */
  necessity: Necessity[];
  truthTable: TruthRow[];
  warnings: Warning[];
};

/** A path. `term` reads `A*~B`, or `1` if it asks for nothing. */
export type Term = Fit & { term: string; literals: Literal[]; rawCoverage: number; uniqueCoverage: number };

/** Terms come in falling order of raw coverage. */
export type Model = Fit & { terms: Term[]; coverage: number };

export type IntermediateModel = Fit & {
  /** `core` names the conditions that the term has from its source's parsimonious model. The rest are peripheral. */
  terms: (Term & { core: string[] })[];
  coverage: number;
  /** The first pair that gives this model. */
  source: ModelPair;
};

/** Positions in the two solutions' lists. */
export type ModelPair = { complex: number; parsimonious: number };

/** Pairs that make the same assumptions, and the positions of the intermediate models that each of them gives. */
export type Branch = { pairs: ModelPair[]; models: number[] };

/**
 * - `complete`: every minimal model is listed.
 * - `more-models`: those listed are proven minimal, and there are more than the limit lets it list.
 * - `partial-list`: those listed are proven minimal, and there may be others.
 * - `stopped`: nothing is proven, and `models` is empty.
 */
export type SearchStatus = "complete" | "more-models" | "partial-list" | "stopped";

export type Solution<Kind = Model> = {
  status: SearchStatus;
  /** Which limit was reached, unless the status is `complete`. `terms` is `MAX_PRIME_IMPLICANTS`. */
  limit: "time" | "models" | "terms" | null;
  models: Kind[];
  /** The shortest model that a stopped search had found. Shorter ones may exist. */
  unproven: Model | null;
};

export const SOLUTIONS = ["complex", "parsimonious", "intermediate"] as const;
export type SolutionName = (typeof SOLUTIONS)[number];

export type Analysis = Tabulation & {
  limits: Limits;
  complex: Solution;
  parsimonious: Solution;
  intermediate: Solution<IntermediateModel> & { branches: Branch[] };
};
