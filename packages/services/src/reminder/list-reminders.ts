import { reminders } from "@teachline/db/schema/reminders";
import type { Localized } from "@teachline/domain/locale";
import { and, desc, eq, isNull, lt } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import type { Context } from "../context";
import { id } from "../inputs";

const PAGE_SIZE = 20;

/** `cursor` is the `nextCursor` of the page before. */
export const listRemindersInput = z.object({ cursor: id.nullish() });

export type ListedReminder = { id: number; text: Localized; path: string; createdAt: Date; readAt: Date | null };

/** The actor's own, newest first. */
export async function listReminders(
  { db }: Context,
  actor: Person,
  { cursor }: z.infer<typeof listRemindersInput>,
): Promise<{ reminders: ListedReminder[]; nextCursor: number | null }> {
  const { id: reminderId, text, path, createdAt, readAt } = reminders;
  const found = await db
    .select({ id: reminderId, text, path, createdAt, readAt })
    .from(reminders)
    .where(and(eq(reminders.personId, actor.id), cursor ? lt(reminderId, cursor) : undefined))
    .orderBy(desc(reminderId))
    .limit(PAGE_SIZE + 1);
  const shown = found.slice(0, PAGE_SIZE);
  return { reminders: shown, nextCursor: found.length > PAGE_SIZE ? (shown.at(-1)?.id ?? null) : null };
}

export function countUnread({ db }: Context, actor: Person): Promise<number> {
  return db.$count(reminders, and(eq(reminders.personId, actor.id), isNull(reminders.readAt)));
}
