import type { Localized } from "./locale";

export const MAX_NOTES_CHARS = 100_000;

/** A keyword that an interview's notes seem to speak of. It says nothing of how well the teacher does it. */
export type Suggestion = {
  keyword: string;
  /** Its TF-IDF weight in the notes, from 0 to 1. */
  weight: number;
  /** The catalogue's names, synonyms and tools that were found, strongest first. */
  phrases: string[];
  /** The first few that hold them. */
  sentences: string[];
};

/** What an interviewer rates a confirmed keyword on, from 1 to 5. It asks for examples, since talk alone is no skill. */
export const INTERVIEW_SCALE: { score: number; label: Localized; descriptor: Localized }[] = [
  {
    score: 1,
    label: { en: "Not yet", zh: "尚未使用" },
    descriptor: {
      en: "Has heard of it or plans to try it, but gives no example of their own.",
      zh: "听说过或打算尝试，但举不出自己的实例。",
    },
  },
  {
    score: 2,
    label: { en: "With help", zh: "需要帮助" },
    descriptor: {
      en: "Has tried it a few times, following someone else's steps.",
      zh: "照着别人的做法尝试过几次。",
    },
  },
  {
    score: 3,
    label: { en: "Routinely", zh: "独立常用" },
    descriptor: {
      en: "Does it unaided in ordinary teaching, and gives a recent example.",
      zh: "日常教学中能独立完成，并能举出近期的实例。",
    },
  },
  {
    score: 4,
    label: { en: "Adapts it", zh: "灵活调整" },
    descriptor: {
      en: "Fits it to the class, and explains what changed for the students.",
      zh: "能根据学情加以调整，并说明给学生带来的变化。",
    },
  },
  {
    score: 5,
    label: { en: "Leads others", zh: "示范引领" },
    descriptor: {
      en: "Improves it from results, and colleagues have taken up their way.",
      zh: "能依据效果持续改进，做法已被同事采用。",
    },
  },
];
