import type { Stage } from "../form/form";

/** The two runs of rules that are made from the keyword catalogue. */
export const BUNDLES = ["names", "tools"] as const;
export type Bundle = (typeof BUNDLES)[number];

/** Says which keywords an action in a log shows. Rules are tried in order, and the first that fits decides. */
export type LogRule = {
  /**
   * The action must hold a phrase from each of these lists. A phrase is plain words, never a pattern, and is held
   * when all its words are there in any order.
   */
  when: string[][];
  /** Empty for actions that show nothing, such as signing in. */
  keywords: string[];
  /** Absent for work that belongs to no one stage of a course. */
  stage?: Stage;
  off?: boolean;
  bundle?: Bundle;
};

/** What an administrator edits: a rule, or a whole bundle, which is moved and switched off as one. */
export type RuleEntry = Omit<LogRule, "bundle"> | { bundle: Bundle; off?: boolean };

export const RULE_LIMITS = { entries: 1000, lists: 4, phrases: 100, phraseLength: 1000, keywords: 10 } as const;
