import type { Keyword } from "@teachline/domain/keyword";
import type { Estimate, KeywordScore } from "@teachline/domain/scoring";
import { type EntryKind, STRONG_FROM, type TrainingLevel, WEAK_BELOW } from "@teachline/domain/training";

/** `available`: a resource, or a course with a free seat. */
export type Offer = { id: number; kind: EntryKind; level: TrainingLevel; keywords: string[]; available: boolean };

export type Situation = {
  keywords: (KeywordScore & Pick<Keyword, "dimension" | "importance">)[];
  /** By dimension: the points that it is forecast to move by next term. */
  outlook: Record<string, number>;
  offers: Offer[];
  /** What the teacher has completed or is enrolled in. */
  taken: { entryId: number; underWay: boolean }[];
  /** The keywords that a colleague offers to mentor. */
  mentored: string[];
  /** Keywords and dimensions. */
  goals: string[];
};

export type Recommendation = {
  reason: "weak" | "next-step" | "strong" | "unknown";
  action: "training" | "mentor" | "assessment";
  keyword: string;
  estimate: Estimate | null;
  entryId: number | null;
  forGoal: boolean;
  /** Where the forecast for the keyword's dimension points, if it is enough to mention. */
  heading: "up" | "down" | null;
};

const MAX_TO_IMPROVE = 3;
const GOAL_WEIGHT = 2;
const NOTABLE_POINTS = 2;
/** A weak keyword whose basic training is done moves on to the next level. */
const LEVELS_FOR: Record<Exclude<Recommendation["reason"], "unknown">, TrainingLevel[]> = {
  weak: ["basic", "intermediate"],
  "next-step": ["intermediate"],
  strong: ["advanced"],
};

/** A keyword that nobody has rated is judged only if its whole interval says the same. */
function judge({ basis, estimate }: KeywordScore): Recommendation["reason"] {
  if (!estimate) return "unknown";
  const [least, most] = basis === "rated" ? [estimate.level, estimate.level] : [estimate.low, estimate.high];
  if (most < WEAK_BELOW) return "weak";
  if (least >= STRONG_FROM) return "strong";
  return basis === "rated" ? "next-step" : "unknown";
}

/**
 * Up to three things to improve, one strength to build on and one unknown to settle. Keywords are taken in order of
 * importance × (100 − the level forecast for next term), which a goal doubles; weak ones and goals go first.
 */
export function recommend({ keywords, outlook, offers, taken, mentored, goals }: Situation): Recommendation[] {
  const ranked = keywords
    .map((keyword) => {
      const { id, dimension, importance, estimate } = keyword;
      const [reason, shift] = [judge(keyword), outlook[dimension] ?? 0];
      const forGoal = goals.includes(id) || goals.includes(dimension);
      const expected = (estimate?.level ?? 0) + shift;
      const weight = reason === "unknown" ? 1 : reason === "strong" ? expected : 100 - expected;
      const heading = Math.abs(shift) < NOTABLE_POINTS ? null : shift > 0 ? ("up" as const) : ("down" as const);
      return {
        about: { reason, keyword: id, estimate, forGoal, heading },
        urgent: reason === "weak" || goals.includes(id),
        priority: importance * weight * (forGoal ? GOAL_WEIGHT : 1),
      };
    })
    .sort((a, b) => Number(b.urgent) - Number(a.urgent) || b.priority - a.priority)
    .map(({ about }) => about);

  const used = new Set(taken.map(({ entryId }) => entryId));
  const underWay = offers.filter(({ id }) => taken.some((one) => one.entryId === id && one.underWay));
  const covered = new Set(underWay.flatMap((offer) => offer.keywords));

  function training(about: (typeof ranked)[number]): Recommendation[] {
    if (about.reason === "unknown" || covered.has(about.keyword)) return [];
    const levels = LEVELS_FOR[about.reason];
    const [offer] = offers
      .filter((one) => !used.has(one.id) && levels.includes(one.level) && one.keywords.includes(about.keyword))
      .sort((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level) || Number(b.available) - Number(a.available));
    if (!offer) return [];
    used.add(offer.id);
    for (const keyword of offer.keywords) covered.add(keyword);
    return [{ ...about, action: "training", entryId: offer.id }];
  }

  function first(count: number, ...reasons: Recommendation["reason"][]): Recommendation[] {
    const found: Recommendation[] = [];
    for (const about of ranked)
      if (found.length < count && reasons.includes(about.reason)) found.push(...training(about));
    return found;
  }

  const toMentor = ranked.find(({ reason, keyword }) => reason === "weak" && mentored.includes(keyword));
  const toAssess = ranked.find(({ reason }) => reason === "unknown");
  return [
    ...first(MAX_TO_IMPROVE - (toMentor ? 1 : 0), "weak", "next-step"),
    ...(toMentor ? [{ ...toMentor, action: "mentor" as const, entryId: null }] : []),
    ...first(1, "strong"),
    ...(toAssess ? [{ ...toAssess, action: "assessment" as const, entryId: null, estimate: null, heading: null }] : []),
  ];
}
