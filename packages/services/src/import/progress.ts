import { importProgress } from "@teachline/db/schema/imports";
import type { ImportProgress } from "@teachline/domain/import-plan";
import { eq, lt, or, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";

const EVERY_MS = 400;

export const progressInput = z.object({ id: z.uuid() });

/** Null before the first report, which a quick import never makes, and after the end. */
export async function readProgress(
  { db }: Context,
  actor: Actor,
  { id }: z.infer<typeof progressInput>,
): Promise<ImportProgress | null> {
  requireRole(actor, "administrator");
  const [found] = await db.select().from(importProgress).where(eq(importProgress.id, id));
  return found?.progress ?? null;
}

/** Runs `work`, and keeps its latest report where `readProgress` finds it. A report that is lost costs nothing. */
export async function publishingProgress<Result>(
  { db }: Context,
  id: string,
  work: (onProgress: (progress: ImportProgress) => void) => Promise<Result>,
): Promise<Result> {
  let unsaved: ImportProgress | undefined;
  let saving: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    if (!unsaved || saving) return;
    const progress = unsaved;
    unsaved = undefined;
    saving = db
      .insert(importProgress)
      .values({ id, progress })
      .onConflictDoUpdate({ target: importProgress.id, set: { progress } })
      .catch(() => {})
      .finally(() => {
        saving = undefined;
      });
  }, EVERY_MS);
  try {
    return await work((progress) => {
      unsaved = progress;
    });
  } finally {
    clearInterval(timer);
    await saving;
    // Old rows are those of a server that was killed.
    const isOld = lt(importProgress.savedAt, sql`now() - interval '1 day'`);
    await db
      .delete(importProgress)
      .where(or(eq(importProgress.id, id), isOld))
      .catch(() => {});
  }
}
