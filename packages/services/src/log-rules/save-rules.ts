import { STAGES } from "@teachline/domain/form/form";
import { KEYWORDS } from "@teachline/domain/keywords";
import { rulesOf } from "@teachline/domain/log-rules/entries";
import { BUNDLES, RULE_LIMITS, type RuleEntry } from "@teachline/domain/log-rules/log-rule";
import { hasWords } from "@teachline/domain/log-rules/words";
import { Refusal } from "@teachline/domain/refusal";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { lockModel } from "../model/lock-model";
import { replaceRules, revisionOf } from "./replace-rules";

const off = z.boolean().optional();
const phrases = z.array(freeText(RULE_LIMITS.phraseLength)).min(1).max(RULE_LIMITS.phrases);
const rule = z.strictObject({
  when: z.array(phrases).min(1).max(RULE_LIMITS.lists),
  keywords: z.array(freeText(100)).max(RULE_LIMITS.keywords),
  stage: z.enum(STAGES).optional(),
  off,
});

export const rulesInput = z.object({
  /** Of the rules that were edited, as `readRules` gave it. */
  revision: z.string().max(64),
  entries: z.array(z.union([rule, z.strictObject({ bundle: z.enum(BUNDLES), off })])).max(RULE_LIMITS.entries),
});

/** Stores the rules as a new model version, and has all log evidence derived again in the background. */
export async function saveRules(context: Context, actor: Actor, input: z.infer<typeof rulesInput>): Promise<void> {
  requireRole(actor, "administrator");
  checkEntries(input.entries);
  const rules = input.entries.flatMap(rulesOf);
  await context.db.transaction(async (tx) => {
    const locked = await lockModel(context, tx);
    // A retry of a save that went through finds its own rules in use.
    if (![input.revision, revisionOf(rules)].includes(revisionOf(locked.model.logRules))) {
      throw new Refusal("conflict", {
        en: "Someone else has changed the rules since you began, so nothing was saved. Discard your changes to see theirs.",
        zh: "在您编辑期间，其他人已修改了规则，本次未保存。放弃您的修改即可查看最新规则。",
      });
    }
    await replaceRules(tx, actor, locked, rules);
  });
}

function checkEntries(entries: RuleEntry[]): void {
  for (const [index, entry] of entries.entries()) {
    const refuse = (en: string, zh: string): never => {
      throw new Refusal("invalid", { en: `Rule ${index + 1}: ${en}`, zh: `第 ${index + 1} 条规则：${zh}` });
    };
    if ("bundle" in entry) {
      const first = entries.findIndex((other) => "bundle" in other && other.bundle === entry.bundle);
      if (first < index) refuse("these catalogue rules are already in the list.", "这组目录规则已在列表中。");
      continue;
    }
    for (const phrase of entry.when.flat()) {
      if (!hasWords(phrase))
        refuse(`“${phrase}” has no letters or digits to look for.`, `“${phrase}”中没有可查找的文字或数字。`);
    }
    for (const [place, id] of entry.keywords.entries()) {
      if (!KEYWORDS.some((keyword) => keyword.id === id))
        refuse(`there is no keyword “${id}”.`, `没有“${id}”这个关键词。`);
      if (entry.keywords.indexOf(id) < place) refuse(`“${id}” is listed twice.`, `“${id}”重复列出。`);
    }
  }
}
