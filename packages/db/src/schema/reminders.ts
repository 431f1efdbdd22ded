import type { Localized } from "@teachline/domain/locale";
import { index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";
import { personReference } from "./people";

/** Something that a person is told in the app and, if it is due for mail and SMTP is set up, by mail. */
export const reminders = pgTable(
  "reminders",
  {
    id: identity(),
    personId: personReference(),
    text: jsonb().$type<Localized>().notNull(),
    /** The page that it leads to. */
    path: text().notNull(),
    createdAt: now(),
    readAt: instant(),
    /** When to try mailing it; null if it is not for mail, or once it is sent. */
    mailAt: instant(),
  },
  (table) => [index("reminders_person").on(table.personId, table.id)],
);
