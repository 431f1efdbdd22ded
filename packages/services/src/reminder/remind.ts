import type { Database } from "@teachline/db/connect";
import { batch, writeTogether } from "@teachline/db/query";
import type { Localized } from "@teachline/domain/locale";
import { type SQL, sql } from "drizzle-orm";
import { notifyRooms } from "../live/announce";

/** `text` may be mailed, so it holds no rating. `path` is a page of the app. */
export type Reminder = { personId: number; text: Localized; path: string; mail?: boolean };

/** Call it in the transaction of the thing that it tells of. */
export async function remind(tx: Database, reminders: Reminder[]): Promise<void> {
  if (reminders.length === 0) return;
  await writeTogether(tx, [insertReminders(reminders)], notifyReminded(reminders));
}

export function insertReminders(reminders: Reminder[]): SQL {
  return sql`insert into reminders (person_id, text, path, mail_at)
        select person_id, text, path, case when mail then now() end from ${batch(reminders, {
          person_id: ["int", (one) => one.personId],
          text: ["jsonb", (one) => JSON.stringify(one.text)],
          path: ["text", (one) => one.path],
          mail: ["boolean", (one) => one.mail ?? false],
        })}`;
}

export function notifyReminded(reminders: Reminder[]): SQL {
  return notifyRooms(reminders.map(({ personId }) => `person:${personId}` as const));
}
