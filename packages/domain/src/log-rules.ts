import { ACTIVITY_RULES, PASSIVE_RULES } from "./log-rules/activity-rules";
import { NAME_RULES, TOOL_RULES } from "./log-rules/catalogue-rules";
import type { LogRule } from "./log-rules/log-rule";
import { holds, readAction, readPhrase } from "./log-rules/words";

export type { LogRule };

/** What was done says more than where: "Moodle: quiz created" is about quizzes, so tool names come last. */
export const DEFAULT_LOG_RULES: LogRule[] = [...PASSIVE_RULES, ...NAME_RULES, ...ACTIVITY_RULES, ...TOOL_RULES];

const REMEMBERED_ACTIONS = 10_000;

/**
 * Gives the ids of the keywords that an action shows, by the first rule that fits, or none.
 * Letter case, separators, camelCase, word order and simple English inflection make no difference.
 */
export function createLogMatcher(rules: readonly LogRule[]): (action: string) => string[] {
  const readRules = rules
    .filter(({ when }) => when.length > 0)
    .map(({ when, keywords }) => ({ when: when.map((phrases) => phrases.map(readPhrase)), keywords }));
  // A log of a million rows has a few hundred different actions.
  const remembered = new Map<string, string[]>();

  function match(text: string): string[] {
    const action = readAction(text);
    const rule = readRules.find(({ when }) => when.every((phrases) => phrases.some((phrase) => holds(action, phrase))));
    return rule?.keywords ?? [];
  }

  return (text) => {
    const keywords = remembered.get(text) ?? match(text);
    if (remembered.size < REMEMBERED_ACTIONS) remembered.set(text, keywords);
    return [...keywords];
  };
}
