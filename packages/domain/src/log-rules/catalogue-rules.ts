import type { Keyword } from "../keyword";
import { KEYWORDS } from "../keywords";
import { withUsualStage } from "./keyword-stages";
import type { Bundle, LogRule } from "./log-rule";

/** A rule for each phrase. The longest come first, so that "joint lesson planning" is not taken for "lesson plan". */
function rulesFor(phrasesOf: (keyword: Keyword) => string[]): LogRule[] {
  const owners = new Map<string, string>();
  for (const keyword of KEYWORDS) {
    for (const phrase of phrasesOf(keyword)) if (!owners.has(phrase)) owners.set(phrase, keyword.id);
  }
  return [...owners]
    .sort(([a], [b]) => b.length - a.length)
    .map(([phrase, id]) => withUsualStage({ when: [[phrase]], keywords: [id] }));
}

const NAME_RULES: LogRule[] = rulesFor(({ id, name, synonyms }) => [
  id,
  ...Object.values(name),
  ...Object.values(synonyms).flat(),
]);

/** Opening Moodle does not show all that Moodle is good for, so a tool counts for the first keyword that lists it. */
const TOOL_RULES: LogRule[] = rulesFor(({ tools }) => tools);

export const BUNDLE_RULES: Record<Bundle, LogRule[]> = { names: NAME_RULES, tools: TOOL_RULES };
