import { reminders } from "@teachline/db/schema/reminders";
import { and, eq, isNull, lte } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import type { Context } from "../context";
import { id } from "../inputs";
import { announceRooms } from "../live/announce";

/** One reminder, or all up to the newest that the reader has seen: one that arrives meanwhile stays unread. */
export const markReadInput = z.union([z.object({ id }), z.object({ upToId: id })]);

export async function markRead(context: Context, actor: Person, input: z.infer<typeof markReadInput>): Promise<void> {
  const chosen = "id" in input ? eq(reminders.id, input.id) : lte(reminders.id, input.upToId);
  const marked = await context.db
    .update(reminders)
    .set({ readAt: context.now() })
    .where(and(eq(reminders.personId, actor.id), isNull(reminders.readAt), chosen));
  if (marked.rowCount) await announceRooms(context.db, [`person:${actor.id}`]);
}
