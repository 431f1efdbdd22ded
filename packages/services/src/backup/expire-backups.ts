import { rm, stat } from "node:fs/promises";
import { backups } from "@teachline/db/schema/backups";
import { people } from "@teachline/db/schema/people";
import { MS_PER_DAY } from "@teachline/domain/calendar";
import { and, eq, gt, isNull, ne } from "drizzle-orm";
import type { Context } from "../context";
import { type BackupFolder, listFolder } from "./backup-folder";
import { readSchedule } from "./schedule";

/** A draft that has not grown for this long has lost its writer. */
const ABANDONED_MS = 3600_000;

/**
 * Deletes this installation's automatic backups from this server's folder once they are too old. While the schedule
 * is on, the newest stays until a later one has succeeded, so that a run of failures does not leave none.
 *
 * A database that was lost or restored may have a shorter period than the one that these files were kept for, and they
 * are then needed most. So an empty one deletes none, and any other waits a whole period first.
 */
export async function expireBackups(context: Context, folder: BackupFolder): Promise<void> {
  const { db } = context;
  const nowMs = context.now().getTime();
  const { keepDays, everyDays, since } = await readSchedule(context);
  const own = (await listFolder(folder)).filter((one) => one.own);
  const whole = own.filter(({ draft }) => !draft);

  for (const { file } of own.filter(({ draft }) => draft)) {
    const written = await stat(file).catch(() => null);
    if (written && nowMs - written.mtimeMs > ABANDONED_MS) await rm(file, { force: true });
  }
  for (const { file, takenAt } of whole) {
    if (nowMs - Math.max(takenAt.getTime(), since.getTime()) <= keepDays * MS_PER_DAY) break;
    if ((await db.select({ id: people.id }).from(people).limit(1)).length === 0) break;
    if (everyDays > 0 && file === whole.at(-1)?.file) {
      // Another server may hold it. A name gives the time only to the second.
      const isLater = gt(backups.startedAt, new Date(takenAt.getTime() + 1000));
      const isKept = and(isNull(backups.failure), isNull(backups.removedAt), ne(backups.kind, "command"));
      if ((await db.$count(backups, and(isLater, isKept))) === 0) break;
    }
    await rm(file, { force: true });
    await db.update(backups).set({ removedAt: context.now() }).where(eq(backups.file, file));
  }
}
