import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";

/** A condition on a row of `courses`. A key stops working when its teacher leaves, as nobody could read the answers. */
export const isTaught: SQL = sql`exists (select from memberships where person_id = courses.teacher_id and until_day is null)`;

export function unknownKey(): Refusal {
  return new Refusal("not-found", {
    en: "No course has this code. Check it, or ask your teacher for the current one.",
    zh: "找不到此课程码对应的课程。请核对，或向老师索取最新的课程码。",
  });
}
