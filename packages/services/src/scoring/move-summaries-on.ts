import { settings } from "@teachline/db/schema/institution";
import { lt } from "drizzle-orm";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { enqueueEveryone } from "./enqueue";

/**
 * The nightly job: queues every teacher so that their monthly summaries reach today and their checkpoint moves on.
 * Only the first call on a new day does anything, so it needs no schedule and makes up for any downtime.
 */
export async function moveSummariesOn(context: Context): Promise<void> {
  const { today } = await readSettings(context);
  await context.db.transaction(async (tx) => {
    const moved = await tx.update(settings).set({ summarisedOn: today }).where(lt(settings.summarisedOn, today));
    if (moved.rowCount) await enqueueEveryone(tx, today);
  });
}
