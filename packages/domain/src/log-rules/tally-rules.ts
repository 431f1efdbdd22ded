import { STAGES, type Stage } from "../form/form";
import { createRuleFinder } from "../log-rules";
import { sumBy } from "../sum-by";
import { rulesOf } from "./entries";
import type { LogRule, RuleEntry } from "./log-rule";

export type ActionCount = { action: string; count: number };

export type RuleTally = {
  /** Gives the rule that takes an action, with the position of its entry. */
  find: (action: string) => (LogRule & { position: number }) | null;
  /** For each entry, the actions that it takes. */
  taken: ActionCount[][];
  unmatched: ActionCount[];
  /** Actions that show a keyword. "none" is for work that belongs to no one stage. */
  byStage: Record<Stage | "none", number>;
};

export function totalOf(actions: readonly ActionCount[]): number {
  return sumBy(actions, ({ count }) => count);
}

/** What a list of rules makes of the stored actions, which keep their order. */
export function tallyRules(entries: readonly RuleEntry[], actions: readonly ActionCount[]): RuleTally {
  const find = createRuleFinder(
    entries.flatMap((entry, position) => rulesOf(entry).map((rule) => ({ ...rule, position }))),
  );
  const byStage = Object.fromEntries([...STAGES, "none"].map((stage) => [stage, 0])) as RuleTally["byStage"];
  const tally: RuleTally = { find, taken: entries.map(() => []), unmatched: [], byStage };
  for (const one of actions) {
    const rule = find(one.action);
    (rule ? tally.taken[rule.position] : tally.unmatched)?.push(one);
    if (rule?.keywords.length) byStage[rule.stage ?? "none"] += one.count;
  }
  return tally;
}
