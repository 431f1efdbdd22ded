import { MASK_FLAGS } from "@teachline/domain/comment-flags";
import { sql } from "drizzle-orm";

// Each is a condition on a row of `feedback_comments`.

/** The only ones that may be released unread. */
export const isClear = sql`(status = 'waiting' and tagged_by is not null and flags = '{}' and proposed = '[]')`;

/** Nothing is known against it that its masks do not settle. */
export const hasOnlyMasks = sql`(status = 'waiting' and tagged_by is not null and proposed <> '[]'
  and flags <@ ${sql.param([...MASK_FLAGS])}::text[])`;
