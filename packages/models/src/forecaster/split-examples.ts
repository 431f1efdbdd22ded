import type { Day } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import type { Term } from "@teachline/domain/terms";
import type { Random } from "@teachline/stats/random";
import type { Example } from "./examples";

/** Fewer make a bootstrap over teachers meaningless. */
export const MIN_TEACHERS = 30;
const VALIDATION_SHARE = 0.25;
const MAX_TRAINING_ROWS = 30_000;

export type Split = {
  term: Term;
  /** From the terms before `term`, about different teachers. */
  training: Example[];
  validation: Example[];
  /** For each teacher, the forecasts of `term` on its eve. */
  heldOut: Example[][];
};

/** Holds out the latest term that can decide a win, or says what is missing. */
export function splitExamples(
  teachers: Example[][],
  learnedThrough: Day | undefined,
  random: Random,
): Split | { reason: Localized } {
  const having = (wanted: (example: Example) => boolean): Example[][] =>
    teachers.map((examples) => examples.filter(wanted)).filter((examples) => examples.length > 0);
  const terms = [...new Map(teachers.flat().map(({ term }) => [term.start, term])).values()]
    .sort((a, b) => (a.start < b.start ? -1 : 1))
    .map((term) => ({ term, heldOut: having((example) => example.onEve && example.term.start === term.start) }));

  // A term that has barely begun holds only the few who were seen first, so it waits for half of the one before.
  const latest = terms.findLast(
    ({ heldOut }, index) => heldOut.length >= Math.max(MIN_TEACHERS, (terms[index - 1]?.heldOut.length ?? 0) / 2),
  );
  if (!latest) return { reason: tooFewToTest(Math.max(0, ...terms.map(({ heldOut }) => heldOut.length))) };
  if (learnedThrough && latest.term.start <= learnedThrough) return { reason: alreadySeen(learnedThrough) };
  const earlier = random.shuffle(having(({ term }) => term.end < latest.term.start));
  if (earlier.length < MIN_TEACHERS) return { reason: tooFewToLearn(earlier.length, latest.term) };

  const validationCount = Math.ceil(earlier.length * VALIDATION_SHARE);
  const sample = (part: Example[][]): Example[] => random.shuffle(part.flat()).slice(0, MAX_TRAINING_ROWS);
  return {
    ...latest,
    training: sample(earlier.slice(validationCount)),
    validation: sample(earlier.slice(0, validationCount)),
  };
}

function tooFewToTest(most: number): Localized {
  return {
    en:
      `Training needs two terms in which ${MIN_TEACHERS} teachers who already had a level were observed: ` +
      "one to learn from and a later one to test on. " +
      `The fullest term so far has ${most}, so it lacks ${MIN_TEACHERS - most}.`,
    zh: `训练需要两个学期，每学期至少有 ${MIN_TEACHERS} 位已有水平的教师接受过观察：前一个用于学习，后一个用于检验。目前人数最多的学期有 ${most} 位，还差 ${MIN_TEACHERS - most} 位。`,
  };
}

function tooFewToLearn(count: number, { start }: Term): Localized {
  return {
    en: `The term from ${start} is kept for testing. Before it, ${count} teachers who already had a level were observed, and training needs ${MIN_TEACHERS}. One more term of observations will do.`,
    zh: `自 ${start} 起的学期留作检验。此前只有 ${count} 位已有水平的教师接受过观察，而训练需要 ${MIN_TEACHERS} 位。再积累一个学期的观察即可。`,
  };
}

function alreadySeen(day: Day): Localized {
  return {
    en: `The forecaster in use learned from ratings up to ${day}. A fair test needs a later term in which at least ${MIN_TEACHERS} teachers were observed.`,
    zh: `正在使用的预测模型已学习过截至 ${day} 的评分。公平的检验需要一个更晚的学期，且其中至少有 ${MIN_TEACHERS} 位教师接受过观察。`,
  };
}
