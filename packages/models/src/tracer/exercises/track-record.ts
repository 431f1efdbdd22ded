import type { HeardSitting, Pooled } from "../../scoring/sittings";
import { POINTS_PER_LOGIT } from "./exercise-tracer";

/** What was known just before one answer. Only `score` is of the answer itself. */
export type RecordedAnswer = {
  score: number;
  /** The tracer's log-odds. */
  logit: number;
  keyword: number;
  /** 0 at first, and then the previous answer's keyword and whether it was right, as one index. */
  previous: number;
  /** [RECORD_FEATURES] Each is of about size 1. */
  features: Float32Array;
};

export const RECORD_FEATURES = 20;

/** How much of the sum of surprises each answer keeps: the learner's at four scales of time, and a keyword's. */
const KEPT = { learner: [0, 0.5, 0.8, 0.95], keyword: 0.6 };
const LONGEST_STREAK = 5;
const LEAST_CHANCE = 1e-6;

const NEW_KEYWORD = { right: 0, wrong: 0, rightRun: 0, wrongRun: 0, recent: 0, surprise: 0, first: 0, lastAt: -1 };

/** A surprise is a score less the chance that the tracer gave it. */
export function trackRecord(history: HeardSitting[], chances: Float32Array): RecordedAnswer[] {
  const ofKeywords = new Map<number, typeof NEW_KEYWORD>();
  let recent = KEPT.learner.map(() => 0);
  let [allSurprise, last] = [0, { keyword: -1, score: 0.5, run: 0 }];
  return history.map(({ rows }, at) => {
    const { target, value, difficulty = 0 } = rows[0] as Pooled;
    const [keyword, score] = [target.index, value / 100];
    const chance = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, chances[at] as number));
    const logit = Math.log(chance / (1 - chance));
    const own = ofKeywords.get(keyword) ?? NEW_KEYWORD;
    const [isNew, run] = [own.lastAt < 0, keyword === last.keyword ? last.run : 0];
    const features = Float32Array.of(
      logit / 2,
      difficulty / POINTS_PER_LOGIT,
      2 * last.score - 1,
      ...recent.map((sum, scale) => sum / Math.max(1, scale)),
      allSurprise / Math.sqrt(at + 5),
      Math.log1p(at) / 3,
      Number(run > 0),
      Math.log1p(run) / 2,
      Number(isNew),
      Math.log1p(own.right) / 2,
      Math.log1p(own.wrong) / 2,
      Math.min(own.rightRun, LONGEST_STREAK) / 3,
      Math.min(own.wrongRun, LONGEST_STREAK) / 3,
      isNew ? 0 : Math.log(at - own.lastAt) / 3,
      own.recent,
      own.surprise / Math.sqrt(own.right + own.wrong + 2),
      own.first,
    );
    const previous = at === 0 ? 0 : 1 + 2 * last.keyword + Math.round(last.score);

    const surprise = score - chance;
    ofKeywords.set(keyword, {
      right: own.right + score,
      wrong: own.wrong + 1 - score,
      rightRun: (own.rightRun + 1) * score,
      wrongRun: (own.wrongRun + 1) * (1 - score),
      recent: KEPT.keyword * own.recent + surprise,
      surprise: own.surprise + surprise,
      first: isNew ? 2 * score - 1 : own.first,
      lastAt: at,
    });
    recent = KEPT.learner.map((kept, scale) => kept * (recent[scale] as number) + surprise);
    allSurprise += surprise;
    last = { keyword, score, run: run + 1 };
    return { score, logit, keyword, previous, features };
  });
}
