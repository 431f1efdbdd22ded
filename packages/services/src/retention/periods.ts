import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { retentionPeriods } from "@teachline/db/schema/erasure";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import {
  isShorter,
  MAX_RETENTION_MONTHS,
  RETENTION_KINDS,
  type RetentionKind,
  type RetentionPeriods,
} from "@teachline/domain/retention";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { auditPass } from "./apply-retention";
import { firstDayKept, partsOf } from "./rules";

export const previewRetentionInput = z.object({
  periods: z.record(z.enum(RETENTION_KINDS), z.int().min(1).max(MAX_RETENTION_MONTHS).nullable()),
});
/** `confirmed` is needed if any period becomes shorter. */
export const saveRetentionInput = previewRetentionInput.extend({ confirmed: z.boolean().default(false) });

/** How much is dated before the first day that a shorter period keeps. */
export type Loss = { kind: RetentionKind; firstDay: Day; count: number };

async function loadPeriods(db: Database): Promise<RetentionPeriods> {
  const months = new Map((await db.select().from(retentionPeriods)).map((row) => [row.kind, row.months]));
  return Object.fromEntries(RETENTION_KINDS.map((kind) => [kind, months.get(kind) ?? null])) as RetentionPeriods;
}

export function readRetention(context: Context, actor: Actor): Promise<RetentionPeriods> {
  requireRole(actor, "administrator");
  return loadPeriods(context.db);
}

function shortened(present: RetentionPeriods, wanted: RetentionPeriods): RetentionKind[] {
  return RETENTION_KINDS.filter((kind) => isShorter(wanted[kind], present[kind]));
}

export async function previewRetention(
  context: Context,
  actor: Actor,
  { periods }: z.infer<typeof previewRetentionInput>,
): Promise<Loss[]> {
  requireRole(actor, "administrator");
  const { today, timeZone } = await readSettings(context);
  const losses: Loss[] = [];
  for (const kind of shortened(await loadPeriods(context.db), periods)) {
    const firstDay = firstDayKept(kind, periods[kind] as number, today);
    const counts = partsOf(kind, firstDay, timeZone)
      .filter((part) => !part.uncounted)
      .map(({ table, where }) => sql`(select count(*) from ${sql.identifier(table)} where ${where})`);
    const total = sql`select (${sql.join(counts, sql` + `)})::float8 as count`;
    losses.push({ kind, firstDay, ...only(await select<{ count: number }>(context.db, total)) });
  }
  return losses;
}

/** Deletes nothing itself: the chore begins within seconds. */
export async function saveRetention(
  context: Context,
  actor: Actor,
  { periods, confirmed }: z.infer<typeof saveRetentionInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    // Waits for a step under way, so that nothing goes by the old period once this has returned.
    await tx.execute(sql`lock table retention_periods in exclusive mode`);
    const present = await loadPeriods(tx);
    if (!confirmed && shortened(present, periods).length > 0) {
      throw new Refusal("conflict", {
        en: "A shorter period deletes data for good. Look at what would go, and confirm it.",
        zh: "缩短保留期限会永久删除数据。请先查看将被删除的内容，再确认。",
      });
    }
    const changed = RETENTION_KINDS.filter((kind) => periods[kind] !== present[kind]);
    for (const kind of changed) {
      const [unfinished] = await tx.delete(retentionPeriods).where(eq(retentionPeriods.kind, kind)).returning();
      if (unfinished) await auditPass(tx, unfinished);
      const months = periods[kind];
      if (months !== null) await tx.insert(retentionPeriods).values({ kind, months });
    }
    const detail = Object.fromEntries(changed.map((kind) => [kind, periods[kind]]));
    if (changed.length > 0) await recordAudit(tx, actor, "retention.update", { detail });
  });
}
