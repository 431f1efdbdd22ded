import type { Day } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { MIN_GROUP_SIZE } from "@teachline/domain/student-protocol";
import type { Term } from "@teachline/domain/terms";
import type { Random } from "@teachline/stats/random";
import { chooseHeldOutTerm, MIN_TEACHERS } from "../training/held-out-term";
import type { TeacherExamples } from "./collect-examples";
import type { Example } from "./examples";
import { FEATURE_NAMES } from "./features";

const VALIDATION_SHARE = 0.25;
const MAX_TRAINING_ROWS = 30_000;

export type Split = {
  term: Term;
  /** From the terms before `term`, about different teachers. */
  training: Example[];
  validation: Example[];
  /** For each teacher, the forecasts of `term` on its eve. */
  heldOut: TeacherExamples[];
  /** How many earlier rows were left out as exact repeats. */
  repeats: number;
};

/** Holds out the latest term that can decide a win, or says what is missing. */
export function splitExamples(
  teachers: TeacherExamples[],
  learnedThrough: Day | undefined,
  random: Random,
): Split | { reason: Localized } {
  const having = (wanted: (example: Example) => boolean): TeacherExamples[] =>
    teachers
      .map(({ teacher, examples }) => ({ teacher, examples: examples.filter(wanted) }))
      .filter(({ examples }) => examples.length > 0);
  const terms = new Map(teachers.flatMap(({ examples }) => examples).map(({ term }) => [term.start, term]));
  const counts = [...terms.values()].map((term) => {
    const heldOut = having((example) => example.onEve && example.term.start === term.start);
    return { term, teachers: heldOut.length, heldOut };
  });
  const latest = chooseHeldOutTerm(counts, learnedThrough);
  if ("reason" in latest) return latest;
  const earlier = random.shuffle(having(({ term }) => term.end < latest.term.start)).map(({ examples }) => examples);
  if (earlier.length < MIN_TEACHERS) return { reason: tooFewToLearn(earlier.length, latest.term) };

  const validationCount = Math.ceil(earlier.length * VALIDATION_SHARE);
  blankRareFeatures(earlier.slice(validationCount));
  const training = withoutRepeats(earlier.slice(validationCount).flat());
  const validation = withoutRepeats(earlier.slice(0, validationCount).flat());
  const sample = (part: Example[]): Example[] => random.shuffle(part).slice(0, MAX_TRAINING_ROWS);
  return {
    term: latest.term,
    heldOut: latest.heldOut,
    repeats: earlier.flat().length - training.length - validation.length,
    training: sample(training),
    validation: sample(validation),
  };
}

/**
 * A feature's mean is shown to every teacher and its range is stored. Were it known of only a few, those would be their
 * own self-ratings, so it counts as unknown, and the network ignores it.
 */
function blankRareFeatures(teachers: Example[][]): void {
  for (const index of FEATURE_NAMES.keys()) {
    const knownOf = teachers.filter((examples) => examples.some(({ features }) => !Number.isNaN(features[index])));
    if (knownOf.length < MIN_GROUP_SIZE) for (const { features } of knownOf.flat()) features[index] = Number.NaN;
  }
}

/** Rows with the same features and outcome, as when nothing was heard between a term's middle and its end. */
function withoutRepeats(examples: Example[]): Example[] {
  const keyOf = ({ features, observed }: Example): string =>
    `${Buffer.from(features.buffer, features.byteOffset, features.byteLength).toString("base64")} ${observed}`;
  return [...new Map(examples.map((example) => [keyOf(example), example])).values()];
}

function tooFewToLearn(count: number, { start }: Term): Localized {
  return {
    en: `The term from ${start} is kept for testing. Before it, ${count} teachers who already had a level were observed, and training needs ${MIN_TEACHERS}. One more term of observations will do.`,
    zh: `自 ${start} 起的学期留作检验。此前只有 ${count} 位已有水平的教师接受过观察，而训练需要 ${MIN_TEACHERS} 位。再积累一个学期的观察即可。`,
  };
}
