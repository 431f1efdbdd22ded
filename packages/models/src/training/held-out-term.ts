import type { Day } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import type { Term } from "@teachline/domain/terms";

/** Fewer make a bootstrap over teachers meaningless. */
export const MIN_TEACHERS = 30;

/** How many teachers who already had a level were observed in a term. */
export type TermCount = { term: Term; teachers: number };

/**
 * The latest term that can decide a win, or what is missing. `learnedThrough` is the last day that the model in use
 * learned from.
 */
export function chooseHeldOutTerm<Count extends TermCount>(
  counts: Count[],
  learnedThrough: Day | undefined,
): Count | { reason: Localized } {
  const terms = counts.toSorted((a, b) => (a.term.start < b.term.start ? -1 : 1));
  // A term that has barely begun holds only the few who were seen first, so it waits for half of the one before.
  const latest = terms.findLast(
    ({ teachers }, index) => teachers >= Math.max(MIN_TEACHERS, (terms[index - 1]?.teachers ?? 0) / 2),
  );
  if (!latest) return { reason: tooFewToTest(Math.max(0, ...terms.map(({ teachers }) => teachers))) };
  if (learnedThrough && latest.term.start <= learnedThrough) return { reason: alreadySeen(learnedThrough) };
  return latest;
}

export function tooFewToTest(most: number): Localized {
  return {
    en:
      `Training needs two terms in which ${MIN_TEACHERS} teachers who already had a level were observed: ` +
      "one to learn from and a later one to test on. " +
      `The fullest term so far has ${most}, so it lacks ${MIN_TEACHERS - most}.`,
    zh: `训练需要两个学期，每学期至少有 ${MIN_TEACHERS} 位已有水平的教师接受过观察：前一个用于学习，后一个用于检验。目前人数最多的学期有 ${most} 位，还差 ${MIN_TEACHERS - most} 位。`,
  };
}

function alreadySeen(day: Day): Localized {
  return {
    en: `The model in use learned from ratings up to ${day}. A fair test needs a later term in which at least ${MIN_TEACHERS} teachers were observed.`,
    zh: `正在使用的模型已学习过截至 ${day} 的评分。公平的检验需要一个更晚的学期，且其中至少有 ${MIN_TEACHERS} 位教师接受过观察。`,
  };
}
