import type { Database } from "@teachline/db/connect";
import { batch } from "@teachline/db/query";
import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import { announceRooms } from "../live/announce";

/** `text` may be mailed, so it holds no rating. `path` is a page of the app. */
export type Reminder = { personId: number; text: Localized; path: string; mail?: boolean };

/** Call it in the transaction of the thing that it tells of. */
export async function remind(tx: Database, reminders: Reminder[]): Promise<void> {
  if (reminders.length === 0) return;
  await tx.execute(
    sql`insert into reminders (person_id, text, path, mail_at)
        select person_id, text, path, case when mail then now() end from ${batch(reminders, {
          person_id: ["int", (one) => one.personId],
          text: ["jsonb", (one) => JSON.stringify(one.text)],
          path: ["text", (one) => one.path],
          mail: ["boolean", (one) => one.mail ?? false],
        })}`,
  );
  await announceRooms(
    tx,
    reminders.map(({ personId }) => `person:${personId}` as const),
  );
}
