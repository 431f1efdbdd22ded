import { rulesOf } from "@teachline/domain/log-rules/entries";
import { type LogRule, RULE_LIMITS, type RuleEntry } from "@teachline/domain/log-rules/log-rule";

const SEPARATORS = /[,，、;；\n]/g;

export function splitPhrases(text: string): string[] {
  return text
    .split(SEPARATORS)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** A rule that takes this action and shows nothing. */
export function ruleFor(action: string): LogRule {
  const phrase = action.replace(SEPARATORS, " ").trim();
  const fitting =
    phrase.length > RULE_LIMITS.phraseLength ? phrase.slice(0, RULE_LIMITS.phraseLength).replace(/\s\S*$/, "") : phrase;
  return { when: [[fitting]], keywords: [] };
}

export function sameRules(a: readonly RuleEntry[], b: readonly RuleEntry[]): boolean {
  return a === b || JSON.stringify(a.flatMap(rulesOf)) === JSON.stringify(b.flatMap(rulesOf));
}
