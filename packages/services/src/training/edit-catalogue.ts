import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { trainingEnrolments, trainingEntries, trainingRuns } from "@teachline/db/schema/training";
import { LOCALES } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { ENTRY_KINDS, isWebLink, TRAINING_LEVELS, TRAINING_LIMITS } from "@teachline/domain/training";
import { and, eq, ne } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { freeText, id, nameText } from "../inputs";
import { findEntry } from "./catalogue";
import { creditHours, keywordIds } from "./inputs";

const wording = (maxLength: number) => z.record(z.enum(LOCALES), freeText(maxLength));

export const saveEntryInput = z.object({
  id: id.optional(),
  code: freeText(100).min(1).toLowerCase(),
  kind: z.enum(ENTRY_KINDS),
  level: z.enum(TRAINING_LEVELS),
  title: wording(200),
  outline: wording(TRAINING_LIMITS.outline),
  keywords: keywordIds,
  hours: creditHours,
  link: freeText(TRAINING_LIMITS.link).nullable(),
  programme: nameText.nullable(),
});
type Input = z.infer<typeof saveEntryInput>;

export const KIND_IN_USE = {
  en: "This entry has runs or learners, so it cannot change between a course and a resource. Archive it and add another.",
  zh: "该条目已有班次或学习记录，不能在课程与自学资源之间转换。请将其停用后另建条目。",
};

export async function saveEntry({ db }: Context, actor: Actor, { id, ...entry }: Input): Promise<{ id: number }> {
  requireRole(actor, "administrator");
  check(entry);
  return db.transaction(async (tx) => {
    if (await tx.$count(trainingEntries, and(eq(trainingEntries.code, entry.code), ne(trainingEntries.id, id ?? 0)))) {
      throw new Refusal("conflict", {
        en: `Another entry has the code “${entry.code}”.`,
        zh: `编号“${entry.code}”已被其他条目使用。`,
      });
    }
    const stored = id ? await findEntry(tx, id) : null;
    // Files and the starter set know an entry by its code.
    if (stored && stored.code !== entry.code) {
      throw new Refusal("conflict", { en: "An entry keeps its code.", zh: "条目的编号不能修改。" });
    }
    if (stored && stored.kind !== entry.kind && (await isInUse(tx, stored.id)))
      throw new Refusal("conflict", KIND_IN_USE);
    const write = id
      ? tx.update(trainingEntries).set(entry).where(eq(trainingEntries.id, id))
      : tx.insert(trainingEntries).values(entry);
    const saved = only(await write.returning());
    await recordAudit(tx, actor, "training.entry.save", { detail: { entryId: saved.id } });
    return { id: saved.id };
  });
}

export async function isInUse(tx: Database, entryId: number): Promise<boolean> {
  const runs = await tx.$count(trainingRuns, eq(trainingRuns.entryId, entryId));
  return runs + (await tx.$count(trainingEnrolments, eq(trainingEnrolments.entryId, entryId))) > 0;
}

function check({ title, keywords, link }: Input): void {
  if (!Object.values(title).some(Boolean)) {
    throw new Refusal("invalid", { en: "Give a title in at least one language.", zh: "请至少用一种语言填写名称。" });
  }
  if (keywords.length === 0)
    throw new Refusal("invalid", { en: "Choose at least one keyword.", zh: "请至少选择一个关键词。" });
  if (link !== null && !isWebLink(link)) {
    throw new Refusal("invalid", {
      en: "A link must be a web address that starts with http:// or https://.",
      zh: "链接须是以 http:// 或 https:// 开头的网址。",
    });
  }
}

export const archiveEntryInput = z.object({ id, archived: z.boolean() });

/** An archived entry is no longer offered. Its runs, hours and reports stay. */
export async function archiveEntry(
  { db }: Context,
  actor: Actor,
  { id, archived }: z.infer<typeof archiveEntryInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  await db.transaction(async (tx) => {
    await findEntry(tx, id);
    await tx.update(trainingEntries).set({ archived }).where(eq(trainingEntries.id, id));
    await recordAudit(tx, actor, "training.entry.archive", { detail: { entryId: id, archived } });
  });
}
