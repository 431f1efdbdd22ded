import { DEFAULT_ENTRIES, rulesOf } from "./log-rules/entries";
import type { LogRule } from "./log-rules/log-rule";
import { holds, readAction, readPhrase } from "./log-rules/words";

export type { LogRule };

export const DEFAULT_LOG_RULES: LogRule[] = DEFAULT_ENTRIES.flatMap(rulesOf);

const REMEMBERED_ACTIONS = 10_000;

/**
 * Gives the first rule that is on and fits an action.
 * Letter case, separators, camelCase, word order and simple English inflection make no difference.
 */
export function createRuleFinder<Rule extends LogRule>(rules: readonly Rule[]): (action: string) => Rule | null {
  const readRules = rules
    .filter(({ when, off }) => when.length > 0 && !off)
    .map((rule) => ({ rule, when: rule.when.map((phrases) => phrases.map(readPhrase)) }));
  // A log of a million rows has a few hundred different actions.
  const remembered = new Map<string, Rule | null>();

  return (text) => {
    const known = remembered.get(text);
    if (known !== undefined) return known;
    const action = readAction(text);
    const found = readRules.find(({ when }) => when.every((phrases) => phrases.some((one) => holds(action, one))));
    if (remembered.size < REMEMBERED_ACTIONS) remembered.set(text, found?.rule ?? null);
    return found?.rule ?? null;
  };
}

/** Gives the ids of the keywords that an action shows, or none. */
export function createLogMatcher(rules: readonly LogRule[]): (action: string) => string[] {
  const find = createRuleFinder(rules);
  return (action) => [...(find(action)?.keywords ?? [])];
}
