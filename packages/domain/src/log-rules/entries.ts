import { ACTIVITY_RULES, LEARNER_RULES, PASSIVE_RULES, STAGED_RULES } from "./activity-rules";
import { BUNDLE_RULES } from "./catalogue-rules";
import { withUsualStage } from "./keyword-stages";
import type { LogRule, RuleEntry } from "./log-rule";

/** What was done says more than where: "Moodle: quiz created" is about quizzes, so tool names come last. */
export const DEFAULT_ENTRIES: RuleEntry[] = [
  ...[...PASSIVE_RULES, ...LEARNER_RULES, ...STAGED_RULES].map(withUsualStage),
  { bundle: "names" },
  ...ACTIVITY_RULES.map(withUsualStage),
  { bundle: "tools" },
];

/** The rules that an entry stands for. Equal rules give equal JSON, which a model's hash relies on. */
export function rulesOf(entry: RuleEntry): LogRule[] {
  const bundled = "bundle" in entry;
  return (bundled ? BUNDLE_RULES[entry.bundle] : [entry]).map(({ when, keywords, stage }) => ({
    when,
    keywords,
    ...(stage && keywords.length > 0 && { stage }),
    ...(entry.off && { off: true }),
    ...(bundled && { bundle: entry.bundle }),
  }));
}

/** The reverse of `rulesOf`, for a whole list. */
export function entriesOf(rules: readonly LogRule[]): RuleEntry[] {
  return rules.flatMap(({ bundle, ...rule }, index): RuleEntry[] => {
    if (!bundle) return [rule];
    return rules[index - 1]?.bundle === bundle ? [] : [{ bundle, ...(rule.off && { off: true }) }];
  });
}
