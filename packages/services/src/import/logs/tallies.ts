import type { Ignored } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import type { ActionCount } from "@teachline/domain/log-rules/tally-rules";
import type { LogMatcher } from "../../evidence/derive-log-evidence";

const MAX_ACTIONS_COUNTED = 10_000;
const MAX_UNMATCHED_LISTED = 20;

export class ActionTally {
  private readonly counts = new Map<string, number>();

  add(action: string, times: number): void {
    const count = this.counts.get(action) ?? 0;
    if (count > 0 || this.counts.size < MAX_ACTIONS_COUNTED) this.counts.set(action, count + times);
  }

  /** The most frequent of those that show no keyword. */
  without(keywordsOf: LogMatcher): ActionCount[] {
    return [...this.counts]
      .filter(([action]) => keywordsOf(action).length === 0)
      .map(([action, count]) => ({ action, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_UNMATCHED_LISTED);
  }
}

export class IgnoredTally {
  private readonly counts = new Map<Localized, number>();

  add(reason: Localized): void {
    this.counts.set(reason, (this.counts.get(reason) ?? 0) + 1);
  }

  list(): Ignored[] {
    return [...this.counts].map(([reason, count]) => ({ reason, count }));
  }
}
