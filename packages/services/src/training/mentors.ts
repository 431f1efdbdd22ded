import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { trainingMentors } from "@teachline/db/schema/training";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { ownTeacherId } from "../access/training";
import { isObservable } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { keywordIds } from "./inputs";

export type Mentor = { id: number; name: string; unit: string; keyword: string };

/** Every offer of a current teacher, those of the reader's own unit first. Levels play no part in who is named. */
export function loadMentors(db: Database, readerId: number): Promise<Mentor[]> {
  return select<Mentor>(
    db,
    sql`select people.id, people.name, units.name as unit, keyword
        from training_mentors join people on people.id = teacher_id and ${isObservable}
          join memberships on person_id = people.id and until_day is null join units on units.id = unit_id
        order by unit_id in (select unit_id from memberships where person_id = ${readerId} and until_day is null) desc,
          md5(people.id || ' ' || ${readerId}::int)`,
  );
}

export const offerMentoringInput = z.object({ keywords: keywordIds });

export async function offerMentoring(
  { db }: Context,
  actor: Actor,
  { keywords }: z.infer<typeof offerMentoringInput>,
): Promise<void> {
  const teacherId = ownTeacherId(actor);
  await db.transaction(async (tx) => {
    await tx.delete(trainingMentors).where(eq(trainingMentors.teacherId, teacherId));
    const offers = keywords.map((keyword) => ({ teacherId, keyword }));
    if (offers.length > 0) await tx.insert(trainingMentors).values(offers).onConflictDoNothing();
    await recordAudit(tx, actor, "training.mentor", { subjectId: teacherId, detail: { keywords } });
  });
}
